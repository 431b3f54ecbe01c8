"""Know a page again under another name, by a sample of its pairs of words."""

import re
import zlib
from heapq import nsmallest
from itertools import pairwise

from plainword.text.lines import Lines

Sketch = frozenset[int]

HASH_BYTES = 3
_SIZE = 32
_WORD = re.compile(r"[^\W_]++")
_BLANK_LINE = re.compile(r"\n[ \t>]*+\n")


def word_pairs(source: str) -> set[int]:
    """A hash of each. They depend on neither line breaks nor the order of paragraphs."""
    return {
        zlib.crc32(f"{first} {second}".encode()) >> (32 - 8 * HASH_BYTES)
        for paragraph in _BLANK_LINE.split(Lines(source).unified.lower())
        for first, second in pairwise(["", *_WORD.findall(paragraph)])
    }


def sketch_of(pairs: set[int]) -> Sketch:
    """The smallest hashes, which a small edit seldom changes."""
    return frozenset(nsmallest(_SIZE, pairs))


def share_kept(sketch: Sketch, pairs: set[int] | Sketch) -> float:
    """About how much of the sketched page is in the page that has these pairs, from 0 to 1."""
    return len(sketch & pairs) / len(sketch) if sketch else 0
