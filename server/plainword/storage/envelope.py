"""The wrapper around every stored file: what it is, its format version and a checksum."""

import zlib
from collections.abc import Mapping
from typing import Any

import msgpack

from plainword.errors import PlainwordError


def pack(kind: str, version: int, content: Mapping[str, Any]) -> bytes:
    """Serialise `content` as a file of the given kind."""
    body: bytes = msgpack.packb(content)
    envelope = {"plainword": kind, "version": version, "crc32": zlib.crc32(body), "body": body}
    return bytes(msgpack.packb(envelope))


def unpack(data: bytes, name: str, kind: str, version: int) -> dict[str, Any]:
    """Open what `pack` wrote. `name` stands for the file in messages."""
    damaged = PlainwordError(f"{name}: damaged, or not a plainword {kind}")
    try:
        envelope = msgpack.unpackb(data)
        if envelope["plainword"] != kind:
            raise damaged
        if envelope["version"] > version:
            raise PlainwordError(
                f"{name}: {kind} format {envelope['version']} is newer than this plainword "
                f"reads ({version}); upgrade plainword"
            )
        # Tables unpack lazily, so damage has to be found now and not in the middle of a check.
        if zlib.crc32(envelope["body"]) != envelope["crc32"]:
            raise damaged
        return dict(msgpack.unpackb(envelope["body"]))
    except (ValueError, TypeError, KeyError, msgpack.UnpackException) as error:
        raise damaged from error
