"""A baseline as it is stored: sorted JSON with a term on each line."""

import json
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from plainword.errors import PlainwordError
from plainword.project.baseline.sketches import HASH_BYTES, Sketch
from plainword.project.reading import read_text, revision_of
from plainword.storage.atomic import write_atomically
from plainword.text.lines import Lines

_VERSION = 1
_MARKER = re.compile(r'"plainword"\s*+:\s*+"baseline"')
_CONFLICT = re.compile(r"^<{7}", re.MULTILINE)
_SKETCH = re.compile(rf"(?:[0-9a-f]{{{2 * HASH_BYTES}}})*+")
_REMEDY = "restore it from version control, or write it again with --write-baseline"

Known = frozenset[tuple[str, str]]
"""Each a rule and a term."""


class Strictness(NamedTuple):
    """What decides which terms are marked."""

    model: str
    level: str


class Record(NamedTuple):
    """What is known of one page."""

    known: Known
    strictness: Strictness
    sketch: Sketch


class Baseline(NamedTuple):
    """A page's key is its path from the baseline's folder."""

    strictness: Strictness
    pages: Mapping[str, Record]


class DamagedBaselineError(PlainwordError):
    """The file was a baseline of ours, so it may be written over."""


def read_baseline(path: Path) -> Baseline:
    """Open a baseline."""
    revision_of(path, "make the baseline with --write-baseline")
    text = Lines(read_text(path)).unified
    if text.strip() and not _MARKER.search(text):
        raise PlainwordError(
            f"{path}:1: this is not a plainword baseline; name another file, or delete this one "
            "and use --write-baseline"
        )
    reader = _Reader(path, text)
    try:
        return reader.baseline(json.loads(text))
    except (ValueError, RecursionError) as error:
        if conflict := _CONFLICT.search(text):
            raise reader.damage("it has a merge conflict", conflict.start()) from error
        raise reader.damage("it is not valid JSON", getattr(error, "pos", 0)) from error


def write_baseline(path: Path, baseline: Baseline) -> None:
    """If this fails, the old file stays whole. A link stays a link, whatever its file is called."""
    pages = {
        key: _stored(baseline.pages[key], baseline.strictness) for key in sorted(baseline.pages)
    }
    content = {"plainword": "baseline", "version": _VERSION, **baseline.strictness._asdict()}
    text = json.dumps({**content, "pages": pages}, indent=2)
    write_atomically(
        Path(os.path.realpath(path)) if path.is_symlink() else path, f"{text}\n".encode()
    )


def _stored(record: Record, usual: Strictness) -> dict[str, Any]:
    stored: dict[str, Any] = record.strictness._asdict() if record.strictness != usual else {}
    for rule, term in sorted(record.known):
        stored.setdefault(rule, []).append(term)
    stored["sketch"] = b"".join(n.to_bytes(HASH_BYTES) for n in sorted(record.sketch)).hex()
    return stored


class _Reader:
    def __init__(self, path: Path, text: str) -> None:
        self._path = path
        self._text = text

    def baseline(self, content: Any) -> Baseline:
        version = content.get("version") if isinstance(content, dict) else None
        if type(version) is not int or version < 1:
            raise self.damage('"version" must be a whole number', self._find("version"))
        if version > _VERSION:
            raise PlainwordError(
                f"{self._place(self._find('version'))}: this baseline has format version "
                f"{version}, from a newer plainword; upgrade plainword"
            )
        for key, kind in (("model", str), ("level", str), ("pages", dict)):
            if not isinstance(content.get(key), kind):
                raise self.damage(f'"{key}" is missing or wrong', self._find(key))
        usual = Strictness(content["model"], content["level"])
        pages = content["pages"].items()
        return Baseline(usual, {key: self._record(key, stored, usual) for key, stored in pages})

    def damage(self, cause: str, offset: int) -> DamagedBaselineError:
        return DamagedBaselineError(f"{self._place(offset)}: damaged baseline: {cause}; {_REMEDY}")

    def _record(self, page: str, stored: Any, usual: Strictness) -> Record:
        if not isinstance(stored, dict):
            raise self.damage(f'the entry of "{page}" is wrong', self._find(page))
        texts = {**usual._asdict(), "sketch": ""}
        known: list[tuple[str, str]] = []
        for key, value in stored.items():
            if (
                key in texts
                and isinstance(value, str)
                and (key != "sketch" or _SKETCH.fullmatch(value))
            ):
                texts[key] = value
            elif (
                key not in texts
                and isinstance(value, list)
                and all(isinstance(x, str) for x in value)
            ):
                known += ((key, term) for term in value)
            else:
                raise self.damage(
                    f'"{key}" of "{page}" is wrong', self._find(key, self._find(page))
                )
        hashes = bytes.fromhex(texts.pop("sketch"))
        starts = range(0, len(hashes), HASH_BYTES)
        sketch = frozenset(int.from_bytes(hashes[at : at + HASH_BYTES]) for at in starts)
        return Record(frozenset(known), Strictness(**texts), sketch)

    def _find(self, key: str, start: int = 0) -> int:
        return max(start, self._text.find(json.dumps(key), start))

    def _place(self, offset: int) -> str:
        return f"{self._path}:{self._text.count(chr(10), 0, offset) + 1}"
