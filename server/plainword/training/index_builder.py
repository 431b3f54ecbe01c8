"""Build an index on every core, in memory that does not grow with the corpus."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from plainword.comparison.index import Summary, pack_index
from plainword.errors import PlainwordError
from plainword.storage.atomic import write_atomically
from plainword.training.corpus_text import Extract
from plainword.training.index_shards import PARTS, invert, merge, spill

SHARD_SIZE = 2_000_000
"""In characters."""

# In a large corpus a rarer stem is mostly a slip or a name, and its counts say nothing.
_LARGE_CORPUS = 100_000
_FEWEST_PARAGRAPHS = 5
# A part of Wikipedia takes far more memory than a shard does.
_MOST_MERGES_AT_ONCE = 6

Task = TypeVar("Task")
Result = TypeVar("Result")


def build_index(
    extracts: Iterable[Extract],
    output: Path,
    *,
    jobs: int | None = None,
    positions: bool = False,
    show_merging: Callable[[range], Iterable[int]] = iter,
) -> Summary:
    """Write the index. Its bytes do not depend on `jobs`; if anything fails, `output` is kept."""
    jobs = jobs or _cores()
    # Forking a process that has threads, as the progress bar's, can deadlock.
    context = multiprocessing.get_context("spawn")
    try:
        with (
            # Beside the output, since the system's temporary folder may be in memory.
            TemporaryDirectory(prefix=f".{output.name}.", dir=output.parent) as name,
            ProcessPoolExecutor(jobs, context, _follow_parent) as pool,
        ):
            folder, paragraphs, words = Path(name), 0, 0
            inverter = partial(invert, with_positions=positions)
            for shard in _in_order(pool, inverter, _shards(extracts), jobs + 1):
                spill(shard, paragraphs, folder)
                paragraphs += shard.paragraphs
                words += shard.words
            if not words:
                raise PlainwordError("the corpus has no words; give it Markdown or plain text")
            summary = Summary(paragraphs, words, positions)
            fewest = _FEWEST_PARAGRAPHS if paragraphs >= _LARGE_CORPUS else 1
            merger = partial(merge, folder, fewest_paragraphs=fewest)
            parts = _in_order(pool, merger, show_merging(range(PARTS)), _MOST_MERGES_AT_ONCE)
            write_atomically(output, pack_index(summary, (b for part in parts for b in part)))
    except BrokenExecutor as error:
        raise PlainwordError("a process was killed, perhaps for memory; lower --jobs") from error
    except OSError as error:
        raise PlainwordError(f"{output}: cannot write it: {error.strerror}") from error
    return summary


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _shards(extracts: Iterable[Extract]) -> Iterator[list[Extract]]:
    shard: list[Extract] = []
    size = 0
    for extract in extracts:
        shard.append(extract)
        size += len(extract.text)
        if size >= SHARD_SIZE:
            yield shard
            shard, size = [], 0
    yield shard


def _in_order(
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


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end when it does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=wait, daemon=True).start()
