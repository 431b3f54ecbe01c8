"""The wrapper around every stored file: what it is, its format version and a checksum."""

import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from os import SEEK_END
from typing import Any, BinaryIO

import msgpack

from plainword.errors import PlainwordError

SIGNS_OF_DAMAGE = (ValueError, TypeError, KeyError, AttributeError, msgpack.UnpackException)

_LONGEST_HEAD = 256
# To read a whole file and then unpack it would hold it twice, at the peak of memory.
_CHUNK = 1 << 16
# By the byte with which msgpack starts binary data.
_LENGTH_BYTES = {b"\xc4": 1, b"\xc5": 2, b"\xc6": 4}


def pack(kind: str, version: int, content: Mapping[str, Any]) -> bytes:
    """Serialise `content` as a file of the given kind."""
    body: bytes = msgpack.packb(content)
    envelope = {"plainword": kind, "version": version, "crc32": zlib.crc32(body), "body": body}
    return bytes(msgpack.packb(envelope))


def unpack(file: BinaryIO, name: str, kind: str, version: int) -> dict[str, Any]:
    """Open what `pack` wrote, a chunk at a time. `name` stands for the file in messages."""
    with naming_damage(name, kind):
        envelope, start, length = _head(file, name, kind, version)
        if file.seek(0, SEEK_END) != start + length:
            raise ValueError(length)
        file.seek(start)
        _require_checksum(envelope, iter(partial(file.read, _CHUNK), b""))
        file.seek(start)
        body = msgpack.Unpacker(file, read_size=min(_CHUNK, length), max_buffer_size=length or 1)
        return dict(body.unpack())


def _head(file: BinaryIO, name: str, kind: str, version: int) -> tuple[dict[str, Any], int, int]:
    """All but the body, which comes last; and that body's start and length."""
    head = msgpack.Unpacker(max_buffer_size=_LONGEST_HEAD)
    head.feed(file.read(_LONGEST_HEAD))
    envelope: dict[str, Any] = {}
    for _ in range(head.read_map_header()):
        if (key := head.unpack()) == "body":
            _require_format(envelope, name, kind, version)
            length = int.from_bytes(head.read_bytes(_LENGTH_BYTES[head.read_bytes(1)]))
            return envelope, head.tell(), length
        envelope[key] = head.unpack()
        if key == "version":
            _require_format(envelope, name, kind, version)
    raise KeyError("body")


def pack_parts(kind: str, version: int, count: int, parts: Iterable[bytes]) -> Iterator[bytes]:
    """Serialise a file that is too large to copy in memory, a part at a time."""
    packer, checksum = msgpack.Packer(), 0
    yield packer.pack_map_header(4)
    yield from map(packer.pack, ("plainword", kind, "version", version, "parts"))
    yield packer.pack_array_header(count)
    for part in parts:
        checksum = zlib.crc32(part, checksum)
        yield packer.pack(part)
    yield from map(packer.pack, ("crc32", checksum))


def unpack_parts(file: BinaryIO, name: str, kind: str, version: int) -> list[bytes]:
    """Read what `pack_parts` wrote."""
    with naming_damage(name, kind):
        unpacker = msgpack.Unpacker(file, max_array_len=1 << 20)
        envelope: dict[str, Any] = {}
        for _ in range(unpacker.read_map_header()):
            key = unpacker.unpack()
            envelope[key] = unpacker.unpack()
            if key == "version":
                _require_format(envelope, name, kind, version)
        _require_format(envelope, name, kind, version)
        _require_checksum(envelope, envelope["parts"])
        return list(envelope["parts"])


@contextmanager
def naming_damage(name: str, kind: str) -> Iterator[None]:
    """Turn what goes wrong while a file is unpacked into a message about that file."""
    try:
        yield
    except SIGNS_OF_DAMAGE as error:
        raise damaged(name, kind) from error


def damaged(name: str, kind: str) -> PlainwordError:
    """The message for a file that does not hold what it should."""
    return PlainwordError(f"{name}: damaged, or not a plainword {kind}")


def _require_format(envelope: Mapping[str, Any], name: str, kind: str, version: int) -> None:
    if envelope["plainword"] != kind:
        raise ValueError(kind)
    if envelope["version"] > version:
        raise PlainwordError(
            f"{name}: {kind} format {envelope['version']} is newer than this plainword "
            f"reads ({version}); upgrade plainword"
        )


def _require_checksum(envelope: Mapping[str, Any], parts: Iterable[bytes]) -> None:
    """Tables unpack lazily, so damage has to be found now and not in the middle of a check."""
    checksum = 0
    for part in parts:
        checksum = zlib.crc32(part, checksum)
    if checksum != envelope["crc32"]:
        raise ValueError(checksum)
