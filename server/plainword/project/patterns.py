"""Match paths against the patterns of `.gitignore`, `include`, `exclude` and `overrides`."""

import fnmatch
import glob
import os
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

_Step = Callable[[str], object] | None
"""Tests one name in a path. None stands for `**`."""

_TRAILING_SPACES = re.compile(r"(?<!\\)((?:\\\\)*+(?:\\ )?) ++\Z")
_WILDCARD = re.compile(r"[*?\[\\]")
_OWN_SIGNS = re.compile(r"\\(?P<escaped>.)|\[[!^]?+\]?+[^\]]*+\]|(?P<unclosed>[\[\\])")


class _Pattern(NamedTuple):
    steps: tuple[_Step, ...]
    is_negated: bool
    is_for_folders: bool


class Patterns:
    """Lines as in a `.gitignore`. One that makes no sense matches nothing, as in git."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._last_first = [*filter(None, map(_pattern, lines))][::-1]

    def verdict(self, names: Sequence[str], *, is_folder: bool) -> bool | None:
        """What the last line that matches says of this very path. Its folders are not asked.

        pathspec is not used, as it takes in all that is below a folder: `!*/` would undo `*` for
        every file, and `docs/**` would shut `docs` itself.
        """
        for steps, is_negated, is_for_folders in self._last_first:
            if (is_folder or not is_for_folders) and _fits(steps, names):
                return not is_negated
        return None


def matches(patterns: Sequence[str], path: Path, *, is_folder: bool = False) -> bool:
    """The patterns are absolute. Letter case does not count, so that every system agrees."""
    if not patterns:
        return False
    names = _comparable(os.path.abspath(path).replace(os.sep, "/")).split("/")
    return _nearest_verdict(tuple(patterns), tuple(filter(None, names)), is_folder)


@lru_cache(maxsize=1024)
def _nearest_verdict(patterns: tuple[str, ...], names: tuple[str, ...], is_folder: bool) -> bool:
    """What is said of a path, or else of the nearest folder above it."""
    verdict = _compiled(patterns).verdict(names, is_folder=is_folder)
    if verdict is None and names[1:]:
        return _nearest_verdict(patterns, names[:-1], True)
    return bool(verdict)


@lru_cache(maxsize=256)
def _compiled(patterns: tuple[str, ...]) -> Patterns:
    return Patterns(map(_comparable, patterns))


def _comparable(text: str) -> str:
    return unicodedata.normalize("NFC", text).lower()


def _pattern(line: str) -> _Pattern | None:
    written = _TRAILING_SPACES.sub(r"\1", line).removeprefix("!")
    body = written.removesuffix("/")
    if not body or line.startswith("#"):
        return None
    parts = body.removeprefix("/").split("/") if "/" in body else ["**", body]
    # At the end, `**` stands for one name or more.
    if parts[-1] == "**":
        parts.append("*")
    try:
        return _Pattern(tuple(map(_step, parts)), line.startswith("!"), written.endswith("/"))
    except (ValueError, re.error):
        return None


def _step(part: str) -> _Step:
    if part == "**":
        return None
    if not _WILDCARD.search(part):
        return part.__eq__
    # With many stars, other matchers take exponential time.
    return re.compile(fnmatch.translate(_OWN_SIGNS.sub(_for_fnmatch, part))).match


def _for_fnmatch(sign: re.Match[str]) -> str:
    """git's escapes and `[^a]`, as fnmatch writes them. One left open is refused, as in git."""
    if sign["unclosed"]:
        raise ValueError(sign.string)
    return glob.escape(sign["escaped"]) if sign["escaped"] else re.sub(r"^\[\^", "[!", sign[0])


def _fits(steps: tuple[_Step, ...], names: Sequence[str]) -> bool:
    # Most patterns fail on the last name.
    if not names or (steps[-1] and not steps[-1](names[-1])):
        return False
    reached: Sequence[int] = [0]
    for step in steps:
        if step is None:
            reached = range(reached[0], len(names) + 1)
        elif not (reached := [at + 1 for at in reached if at < len(names) and step(names[at])]):
            return False
    return reached[-1] == len(names)
