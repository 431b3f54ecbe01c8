"""Read a settings file."""

import re
from pathlib import Path
from typing import Any

from plainword.errors import SettingsError
from plainword.project.reading import read_text
from plainword.settings import Settings, anchored, override
from plainword.text.lines import Lines

NAMES = (".plainword.toml", "plainword.toml", "pyproject.toml")


_QUOTING = """; text needs quotes, as in level = "strict", and a path with \\ needs 'single' ones"""


def read_settings(path: Path) -> Settings | None:
    """The settings in a file; None if it is a `pyproject.toml` that holds none of ours."""
    text = Lines(read_text(path)).unified
    shared = path.name == "pyproject.toml"
    # Another tool's broken file is not ours to complain about.
    if shared and "plainword" not in text:
        return None
    content = _parse(text, path)
    tools = content.get("tool")
    values = tools.get("plainword") if isinstance(tools, dict) else None
    if values is None and shared:
        return None
    if values is None or (not shared and len(content) > 1):
        values = content
    if not isinstance(values, dict):
        raise SettingsError(f"{path}: tool.plainword must be a table, written [tool.plainword]")
    settings, folder = Settings(), path.absolute().parent
    for key, value in values.items():
        try:
            override(settings, {key: value})
        except SettingsError as error:
            raise SettingsError(f"{path}{_line_of(key, text)}: {error}") from error
        settings = override(settings, {key: anchored(key.strip().lower(), value, folder)})
    return settings


def _parse(text: str, path: Path) -> dict[str, Any]:
    import tomllib  # noqa: PLC0415 - most runs have no settings file

    try:
        return tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        curly = re.search(r"[=\[,]\s*[“”‘’]", text)
        remedy = '; use straight quotes (") in place of curly ones' if curly else _QUOTING
        raise SettingsError(f"{path}: not valid TOML: {error}{remedy}") from error


def _line_of(key: str, text: str) -> str:
    section = max(text.find("[tool.plainword"), 0)
    found = re.compile(rf"""^[ \t\["']*{re.escape(key)}(?![\w-])""", re.MULTILINE).search(
        text, section
    )
    return f":{text.count(chr(10), 0, found.start()) + 1}" if found else ""
