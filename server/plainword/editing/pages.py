"""Tell a page from the other files that an editor calls plain text."""

import os
from pathlib import Path

from plainword.project import dictionary
from plainword.project.reading import DATA_OF_SUFFIX
from plainword.settings import Settings

# A fix with a comma or a quote in it would break one of these.
_DATA = (".toml", ".csv", ".tsv", ".tab", ".ini", ".cfg", ".conf", ".env", ".lock", ".msgpack")
_NAMING_A_FILE = ("glossary", "baseline", "model", "index")


def is_page(path: Path | None, settings: Settings) -> bool:
    """Settings, a dictionary, a glossary and other data are not, whatever words they hold."""
    if path is None:
        return True
    suffix = path.suffix.lower()
    if suffix in _DATA or path.name in (dictionary.NAME, ".env"):
        return False
    if (data := DATA_OF_SUFFIX.get(suffix)) and not (settings.fields or data in settings.formats):
        return False
    named = [getattr(settings, key) for key in _NAMING_A_FILE]
    named += [v for table in settings.overrides for k, v in table.values if k in _NAMING_A_FILE]
    return not any(file and _is_same(file, path) for file in named)


def _is_same(file: str, path: Path) -> bool:
    try:
        return os.path.isabs(file) and path.samefile(file)  # noqa: PTH117
    except (OSError, ValueError):
        return False
