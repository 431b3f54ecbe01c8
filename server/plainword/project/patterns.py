"""Match paths against the patterns of `include`, `exclude` and `overrides`."""

import os
import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec


def matches(patterns: Sequence[str], path: Path, *, is_folder: bool = False) -> bool:
    """The patterns are absolute. Letter case does not count, so that every system agrees."""
    if not patterns:
        return False
    name = _comparable(os.path.abspath(path).replace(os.sep, "/"))
    return _compiled(tuple(patterns)).match_file(name + "/" * is_folder)


def compile_patterns(lines: Sequence[str]) -> "GitIgnoreSpec":
    """As in git, a pattern that makes no sense matches nothing."""
    from pathspec import GitIgnoreSpec  # noqa: PLC0415 - slow to import, and often not needed

    valid: list[Any] = []
    for line in lines:
        try:
            valid += GitIgnoreSpec.from_lines([line]).patterns
        except (ValueError, re.error):
            continue
    return GitIgnoreSpec(valid)


@lru_cache(maxsize=256)
def _compiled(patterns: tuple[str, ...]) -> "GitIgnoreSpec":
    return compile_patterns(list(map(_comparable, patterns)))


def _comparable(text: str) -> str:
    return unicodedata.normalize("NFC", text).lower()
