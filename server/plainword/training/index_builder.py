"""Build an index on every core, in memory that does not grow with the corpus."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from plainword.comparison.index import Summary, pack_index
from plainword.errors import PlainwordError
from plainword.storage.atomic import write_atomically
from plainword.training.corpus_text import Extract
from plainword.training.index_shards import PARTS, invert, merge, spill
from plainword.workers import Workers, cores

SHARD_SIZE = 2_000_000
"""In characters."""

# In a large corpus a rarer stem is mostly a slip or a name, and its counts say nothing.
_LARGE_CORPUS = 100_000
_FEWEST_PARAGRAPHS = 5
# A part of Wikipedia takes far more memory than a shard does.
_MOST_MERGES_AT_ONCE = 6


def build_index(
    extracts: Iterable[Extract],
    output: Path,
    *,
    jobs: int | None = None,
    positions: bool = False,
    show_merging: Callable[[range], Iterable[int]] = iter,
) -> Summary:
    """Write the index. Its bytes do not depend on `jobs`; if anything fails, `output` is kept."""
    jobs = jobs or cores()
    try:
        with (
            # Beside the output, since the system's temporary folder may be in memory.
            TemporaryDirectory(prefix=f".{output.name}.", dir=output.parent) as name,
            # Forking a process that has threads, as the progress bar's, can deadlock.
            Workers(jobs, "spawn") as workers,
        ):
            folder, paragraphs, words = Path(name), 0, 0
            inverter = partial(invert, with_positions=positions)
            for shard in workers.map(inverter, _shards(extracts), jobs + 1):
                spill(shard, paragraphs, folder)
                paragraphs += shard.paragraphs
                words += shard.words
            if not words:
                raise PlainwordError("the corpus has no words; give it Markdown or plain text")
            summary = Summary(paragraphs, words, positions)
            fewest = _FEWEST_PARAGRAPHS if paragraphs >= _LARGE_CORPUS else 1
            merger = partial(merge, folder, fewest_paragraphs=fewest)
            parts = workers.map(merger, show_merging(range(PARTS)), _MOST_MERGES_AT_ONCE)
            write_atomically(output, pack_index(summary, (b for part in parts for b in part)))
    except OSError as error:
        raise PlainwordError(f"{output}: cannot write it: {error.strerror}") from error
    return summary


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
