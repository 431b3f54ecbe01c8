"""Work on several cores, with results in order."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

from plainword.errors import PlainwordError

Task = TypeVar("Task")
Result = TypeVar("Result")

KILLED = "a process was killed, perhaps for memory; lower --jobs"

_LARGEST_BATCH = 16
_BATCHES_AHEAD = 4
_assignment: tuple[Callable[[Any], Any], Sequence[Any]]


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
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    pool = ProcessPoolExecutor(min(jobs, len(tasks)), context, _take_on, (work, tasks))
    try:
        for results in in_order(pool, _do, batches, jobs * _BATCHES_AHEAD):
            yield from results
    except BrokenExecutor as error:
        raise PlainwordError(KILLED) from error
    finally:
        pool.shutdown(cancel_futures=True)


def _take_on(work: Callable[[Any], Any], tasks: Sequence[Any]) -> None:
    global _assignment  # noqa: PLW0603 - it is sent to each process once, not with each batch
    _assignment = work, tasks
    follow_parent()


def _do(batch: slice) -> list[Any]:
    work, tasks = _assignment
    return list(map(work, tasks[batch]))


def in_order(
    pool: Executor, work: Callable[[Task], Result], tasks: Iterable[Task], ahead: int
) -> Iterator[Result]:
    """`Executor.map` would read all of the tasks into memory first."""
    waiting: deque[Future[Result]] = deque()
    for task in tasks:
        with _interrupts_held():
            waiting.append(pool.submit(work, task))
        if len(waiting) >= ahead:
            yield waiting.popleft().result()
    while waiting:
        yield waiting.popleft().result()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A process that starts meanwhile inherits this, so Ctrl-C cannot reach it as it imports."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end when it does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=wait, daemon=True).start()
