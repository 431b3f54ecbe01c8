"""Make the paths and patterns in settings absolute."""

import os
import re
from pathlib import Path
from typing import Any

from plainword.settings import SHIPPED_MODELS, key_of

_PATHS = ("model", "glossary", "index", "baseline", "deep-models")
_PATTERNS = ("include", "exclude", "paths", "page-folders")
_WILDCARD = re.compile(r"[*?\[\]\\]")


def anchored(written_key: str, value: Any, folder: Path) -> Any:
    """A valid value. If it names files, its paths are then taken from `folder`."""
    key = key_of(written_key, ["paths"])
    if key == "overrides":
        return [{k: anchored(k, v, folder) for k, v in table.items()} for table in value]
    if key in _PATTERNS:
        top = Path(os.path.abspath(folder))
        return [_absolute(pattern.strip(), top) for pattern in value if pattern.strip()]
    if key not in _PATHS or not value or (key == "model" and str(value).lower() in SHIPPED_MODELS):
        return value
    return str(folder / str(value).replace("\\", "/"))


def _absolute(written: str, folder: Path) -> str:
    """A pattern as a `.gitignore` in `folder` would mean it, though with either slash."""
    pattern = written.replace("\\", "/").removeprefix("!")
    is_at_any_depth = "/" not in pattern.rstrip("/") and pattern.rstrip("/") not in (".", "..")
    if Path(pattern).is_absolute() and Path(pattern).is_relative_to(folder):
        pattern = pattern[len(folder.as_posix()) :]
    steps = pattern.split("/")
    while steps and steps[0] in ("", ".", ".."):
        folder = folder.parent if steps.pop(0) == ".." else folder
    literal = _WILDCARD.sub(r"\\\g<0>", folder.as_posix().strip("/"))
    parts = (literal, "**" * is_at_any_depth, "/".join(steps) or "**")
    return f"{'!' * written.startswith('!')}/{'/'.join(filter(None, parts))}"
