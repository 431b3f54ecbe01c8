"""The two steps of an index's build, each run in many processes: invert a shard, merge a part."""

from array import array
from collections import defaultdict
from collections.abc import Iterable
from itertools import count, pairwise
from pathlib import Path
from typing import NamedTuple

import msgpack
import numpy as np

from plainword.comparison.index import BUCKETS, Entry, entry_of
from plainword.comparison.stems import stem_of
from plainword.language.classes import FUNCTION_WORDS
from plainword.language.spelled import keys_in
from plainword.storage.table import bucket_of
from plainword.training.corpus_text import Extract, paragraphs_of

PARTS = 256
"""Stems are spread over so many parts, each of which is merged alone."""

_BUCKETS_IN_A_PART = BUCKETS // PARTS
_LONGEST_WORD = 45


class Shard(NamedTuple):
    """Some paragraphs, numbered from 0, and for each part the uses of its stems in them."""

    paragraphs: int
    words: int
    parts: list[bytes]


def invert(extracts: Iterable[Extract], with_positions: bool) -> Shard:
    """Sort the words of some text by stem."""
    numbering: defaultdict[str, int] = defaultdict(count().__next__)
    keys, sizes = array("I"), []
    for extract in extracts:
        for words in filter(None, map(keys_in, paragraphs_of(extract))):
            keys.extend(map(numbering.__getitem__, words))
            sizes.append(len(words))
    stem_by_key = {key: stem_of(key) for key in numbering if _is_indexed(key)}
    part_by_stem = {
        stem: bucket_of(stem, BUCKETS) // _BUCKETS_IN_A_PART for stem in stem_by_key.values()
    }
    stems = sorted(part_by_stem, key=part_by_stem.__getitem__)
    ranks = {stem: rank for rank, stem in enumerate(stems)}
    rank_of_key = np.array([ranks.get(stem_by_key.get(key, ""), -1) for key in numbering], np.int32)

    rank = rank_of_key[np.frombuffer(keys, np.uint32)]
    places = np.argsort(rank, kind="stable")[np.count_nonzero(rank < 0) :]
    paragraph = np.repeat(np.arange(len(sizes), dtype=np.uint32), sizes)[places]
    rank = rank[places]
    if with_positions:
        position = (places - np.cumsum([0, *sizes])[paragraph]).astype(np.uint32)
    else:
        is_new = (np.diff(rank, prepend=-1) != 0) | (np.diff(paragraph, prepend=0) != 0)
        rank, paragraph, position = rank[is_new], paragraph[is_new], paragraph[:0]

    uses = np.bincount(rank, minlength=len(stems)).astype(np.uint32)
    starts = np.append(0, np.cumsum(uses, dtype=np.int64))
    parts = []
    for first, stop in pairwise(np.searchsorted(sorted(part_by_stem.values()), range(PARTS + 1))):
        span = slice(starts[first], starts[stop])
        columns = (uses[first:stop], paragraph[span], position[span])
        parts.append(msgpack.packb([stems[first:stop], *(c.tobytes() for c in columns)]))
    return Shard(len(sizes), len(keys), parts)


def spill(shard: Shard, first_paragraph: int, folder: Path) -> None:
    """Add a shard to the file of each part."""
    for number, part in enumerate(shard.parts):
        with (folder / str(number)).open("ab") as file:
            file.write(msgpack.packb(first_paragraph) + part)


def merge(folder: Path, part: int, fewest_paragraphs: int) -> list[bytes]:
    """The finished buckets of one part."""
    paragraphs: defaultdict[str, bytearray] = defaultdict(bytearray)
    positions: defaultdict[str, bytearray] = defaultdict(bytearray)
    with (folder / str(part)).open("rb") as file:
        records = msgpack.Unpacker(file)
        for first_paragraph in records:
            stems, uses, numbers, places = next(records)
            numbers = (np.frombuffer(numbers, np.uint32) + np.uint32(first_paragraph)).tobytes()
            ends = (4 * np.cumsum(np.frombuffer(uses, np.uint32))).tolist()
            for stem, (start, end) in zip(stems, pairwise([0, *ends]), strict=True):
                paragraphs[stem] += numbers[start:end]
                positions[stem] += places[start:end]
    (folder / str(part)).unlink()
    buckets: list[dict[str, Entry]] = [{} for _ in range(_BUCKETS_IN_A_PART)]
    for stem in sorted(paragraphs):
        used_in = np.frombuffer(paragraphs[stem], np.uint32)
        if len(used_in) >= fewest_paragraphs:
            entry = entry_of(used_in, np.frombuffer(positions[stem], np.uint32))
            if entry[0] >= fewest_paragraphs:
                buckets[bucket_of(stem, BUCKETS) % _BUCKETS_IN_A_PART][stem] = entry
    return list(map(msgpack.packb, buckets))


def _is_indexed(key: str) -> bool:
    return key[:1].isalpha() and key not in FUNCTION_WORDS and 1 < len(key) <= _LONGEST_WORD
