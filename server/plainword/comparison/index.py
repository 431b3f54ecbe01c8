"""The co-occurrence index: for each stem, the paragraphs that hold it."""

import zlib
from array import array
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from itertools import chain
from typing import BinaryIO, NamedTuple

import msgpack
import numpy as np
from numpy.typing import NDArray
from pyroaring import BitMap

from plainword.storage import envelope
from plainword.storage.table import Table

BUCKETS = 4096

_KIND = "index"
_VERSION = 1
_KEPT_BITMAPS = 1024
_KEPT_COUNTS = 1 << 15

Numbers = NDArray[np.uint32]
Entry = tuple[int, bytes, bytes]
"""A stem's number of paragraphs, their gaps, and its position at each use if those are kept."""


class Summary(NamedTuple):
    """What an index was built from."""

    paragraphs: int
    words: int
    has_positions: bool


class Index:
    """Postings stay compressed, and a stem's bitmap is made when it is first asked for."""

    def __init__(self, file: BinaryIO, name: str) -> None:
        header, *buckets = envelope.unpack_parts(file, name, _KIND, _VERSION)
        self.summary = Summary(**msgpack.unpackb(header))
        self._table: Table[Entry] = Table(buckets)
        self.paragraphs = lru_cache(_KEPT_BITMAPS)(self._paragraphs)
        """The paragraphs that hold a stem. The bitmap is shared, and must not be changed."""
        self.count = lru_cache(_KEPT_COUNTS)(self._count)
        """How many paragraphs hold a stem."""

    def holding(self, stems: Collection[str]) -> BitMap:
        """The paragraphs that hold all of the stems."""
        return BitMap.intersection(*map(self.paragraphs, sorted(stems, key=self.count)))

    def count_within(self, stems: Collection[str], window: int) -> int:
        """How many paragraphs hold all of the stems within so many words.

        Without positions, the window is the whole paragraph.
        """
        found = self.holding(stems)
        if not self.summary.has_positions or len(stems) == 1 or not found:
            return len(found)
        if len(stems) > window:
            return 0
        wanted = np.frombuffer(found.to_array(), np.uint32)
        places = [self._places(stem, wanted) for stem in stems]
        starts = np.concatenate(places)
        for uses in places:
            following = np.append(uses, np.iinfo(np.int64).max)[np.searchsorted(uses, starts)]
            starts = starts[following - starts < window]
        return len(np.unique(starts >> 32))

    def _count(self, stem: str) -> int:
        entry = self._table.fetch(stem)
        return entry[0] if entry else 0

    def _paragraphs(self, stem: str) -> BitMap:
        if not (entry := self._table.fetch(stem)):
            return BitMap()
        return BitMap(array("I", _paragraph_of_each_use(entry).tobytes()))

    def _places(self, stem: str, paragraphs: Numbers) -> NDArray[np.int64]:
        """Each use in these paragraphs, as one rising number."""
        entry = self._table.fetch(stem) or entry_of(paragraphs[:0], paragraphs[:0])
        used_in = _paragraph_of_each_use(entry)
        places: NDArray[np.int64] = (used_in.astype(np.int64) << 32) + _unpacked(entry[2])
        return places[np.isin(used_in, paragraphs)]


def entry_of(paragraphs: Numbers, positions: Numbers) -> Entry:
    """`paragraphs` rise. With `positions` there is one of each for every use of the stem."""
    gaps = np.diff(paragraphs, prepend=np.uint32(0))
    count = 1 + int(np.count_nonzero(gaps[1:]))
    return count, _packed(gaps), _packed(positions) if len(positions) else b""


def pack_index(summary: Summary, buckets: Iterable[bytes]) -> Iterator[bytes]:
    """The file, in pieces. `buckets` are those of a `Table` of entries."""
    parts = chain([msgpack.packb(summary._asdict())], buckets)
    return envelope.pack_parts(_KIND, _VERSION, 1 + BUCKETS, parts)


def _paragraph_of_each_use(entry: Entry) -> Numbers:
    return np.cumsum(_unpacked(entry[1]), dtype=np.uint32)


def _packed(numbers: Numbers) -> bytes:
    """All the lowest bytes, then all the next ones: small numbers leave long runs of zeros."""
    planes = numbers.astype("<u4").view(np.uint8).reshape(-1, 4).T
    return zlib.compress(planes.tobytes(), wbits=-zlib.MAX_WBITS)


def _unpacked(data: bytes) -> Numbers:
    planes = np.frombuffer(zlib.decompress(data, -zlib.MAX_WBITS), np.uint8).reshape(4, -1)
    return np.stack(list(planes), axis=1).view("<u4").ravel()
