"""Work on several cores, with results in order.

`ProcessPoolExecutor` cannot be stopped: it waits for its tasks, and can hang if they are killed.
On Windows, Ctrl-C does not even wake whoever waits for it.
"""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from itertools import islice
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, Literal, Self, TypeVar

from plainword.errors import PlainwordError

Task = TypeVar("Task")
Result = TypeVar("Result")
_Work = Callable[[Any], Any]
_Outcome = tuple[Any, Exception | None]

_LARGEST_BATCH = 16
_BATCHES_AHEAD = 4
# Windows can wait on only so many things at once.
_MOST_ON_WINDOWS = 61


def cores() -> int:
    """How many this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def map_on_cores(
    work: Callable[[Task], Result], tasks: Sequence[Task], jobs: int
) -> Iterator[Result]:
    """As `map`. The caller must have started no thread, since a fork could then deadlock."""
    size = max(1, min(_LARGEST_BATCH, len(tasks) // (jobs * _BATCHES_AHEAD)))
    batches = (slice(start, start + size) for start in range(0, len(tasks), size))
    # A fork shares the models that are loaded, but only on Linux is it safe.
    with Workers(jobs, "fork" if sys.platform == "linux" else "spawn") as workers:
        for results in workers.map(partial(_do, work, tasks), batches, jobs * _BATCHES_AHEAD):
            yield from results


def _do(work: _Work, tasks: Sequence[Any], batch: slice) -> list[Any]:
    return list(map(work, tasks[batch]))


class Workers:
    """Processes that start as they are needed. To leave the `with` ends them at once."""

    def __init__(self, jobs: int, method: Literal["fork", "spawn"]) -> None:
        self._most = min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
        self._method = method
        self._processes: list[BaseProcess] = []
        self._work_of: dict[Connection, _Work | None] = {}
        """What each was last told to do. It may be large, so it is not sent with every task."""
        self._busy: dict[Connection, int] = {}
        """The number of the task that each is on."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for process in self._processes:
            process.kill()
        for process in self._processes:
            process.join()
        for pipe in self._work_of:
            pipe.close()

    def map(
        self, work: Callable[[Task], Result], tasks: Iterable[Task], ahead: int
    ) -> Iterator[Result]:
        """At most `ahead` tasks are handed out beyond the last result, which bounds memory."""
        unread, sent, given = iter(tasks), 0, 0
        done: dict[int, _Outcome] = {}
        upcoming = list(islice(unread, 1))
        while upcoming or given < sent:
            done.update(self._finished(timeout=0))
            if upcoming and sent - given < ahead and len(self._busy) < self._most:
                self._hand_out(work, upcoming.pop(), sent)
                sent += 1
                upcoming += islice(unread, 1)
            elif given in done:
                result, error = done.pop(given)
                if error:
                    raise error
                given += 1
                yield result
            else:
                done.update(self._finished(timeout=None))

    def _hand_out(self, work: _Work, task: object, number: int) -> None:
        pipe = next((p for p in self._work_of if p not in self._busy), None) or self._start(work)
        with _death_noticed():
            pipe.send((None if self._work_of[pipe] is work else work, task))
        self._work_of[pipe], self._busy[pipe] = work, number

    def _finished(self, timeout: float | None) -> dict[int, _Outcome]:
        ready: list[Any] = wait(list(self._busy), timeout) if self._busy else []
        with _death_noticed():
            return {self._busy.pop(pipe): pipe.recv() for pipe in ready}

    def _start(self, work: _Work) -> Connection:
        context: Any = multiprocessing.get_context(self._method)
        ends: tuple[Connection, Connection] = context.Pipe()
        ours, theirs = ends
        self._work_of[ours] = inherited = work if self._method == "fork" else None
        process = context.Process(target=_serve, args=(theirs, inherited), daemon=True)
        if self._method == "spawn" and os.name == "posix":
            # Left to the first worker's start, this would let go of the interrupts.
            resource_tracker.ensure_running()
        with theirs, _interrupts_held():
            process.start()
            self._processes.append(process)
        return ours


@contextmanager
def _death_noticed() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError) as error:
        raise PlainwordError("a process was killed, perhaps for memory; lower --jobs") from error


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A process that starts meanwhile inherits this, so Ctrl-C cannot reach it as it imports."""
    if sys.platform == "win32":
        from ctypes import windll  # noqa: PLC0415 - only Windows has it

        windll.kernel32.SetConsoleCtrlHandler(None, True)
        let_go = partial(windll.kernel32.SetConsoleCtrlHandler, None, False)
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        let_go = partial(signal.pthread_sigmask, signal.SIG_SETMASK, before)
    try:
        yield
    finally:
        let_go()


def _serve(pipe: Connection, work: _Work) -> None:
    """A worker's life. It leaves Ctrl-C to the parent, and ends when that does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            new_work, task = pipe.recv()
            work = new_work or work
            pipe.send(_outcome(work, task))


def _outcome(work: _Work, task: object) -> _Outcome:
    try:
        return work(task), None
    except Exception as error:  # noqa: BLE001 - the parent raises it
        error.add_note(traceback.format_exc())
        return None, error


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
