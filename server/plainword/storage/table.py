"""A large map from text to values that opens at once, because it unpacks on demand."""

import zlib
from collections.abc import Mapping, Sequence
from typing import Any, BinaryIO, Generic, TypeVar

import msgpack

from plainword.memo import memoized
from plainword.storage import envelope

Value = TypeVar("Value")

_VERSION = 1


class Table(Generic[Value]):
    """Keys are spread over msgpack buckets by CRC-32; a look-up unpacks only its own."""

    def __init__(self, buckets: Sequence[bytes]) -> None:
        self.buckets = buckets
        self.get = memoized(self.fetch)
        """As `fetch`, and it keeps what it found."""

    @classmethod
    def of(cls, items: Mapping[str, Value], per_bucket: int = 16) -> "Table[Value]":
        """Equal items give equal bytes. Small buckets are quick to unpack, but slow to open."""
        buckets: list[dict[str, Value]] = [{} for _ in range(len(items) // per_bucket + 1)]
        for key in sorted(items):
            buckets[bucket_of(key, len(buckets))][key] = items[key]
        return cls([msgpack.packb(bucket) for bucket in buckets])

    def fetch(self, key: str) -> Value | None:
        """The value under `key`, if there is one."""
        encoded = key.encode(errors="replace")
        bucket = self.buckets[zlib.crc32(encoded) % len(self.buckets)]
        # Most keys that are asked for are absent, and searching is far quicker than unpacking.
        return msgpack.unpackb(bucket, use_list=False).get(key) if encoded in bucket else None


def bucket_of(key: str, buckets: int) -> int:
    """Which of so many buckets holds a key."""
    return zlib.crc32(key.encode(errors="replace")) % buckets


def pack_tables(kind: str, tables: Mapping[str, Table[Any]]) -> bytes:
    """Serialise some named tables as one file."""
    return envelope.pack(kind, _VERSION, {name: table.buckets for name, table in tables.items()})


def unpack_tables(file: BinaryIO, name: str, kind: str) -> dict[str, Table[Any]]:
    """Open what `pack_tables` wrote. `name` stands for the file in messages."""
    content = envelope.unpack(file, name, kind, _VERSION)
    return {table: Table(buckets) for table, buckets in content.items()}
