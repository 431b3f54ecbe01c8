"""Read a settings file."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from plainword.errors import SettingsError
from plainword.project.anchoring import anchored
from plainword.project.reading import read_text
from plainword.settings import Settings, override
from plainword.text.lines import Lines

NAMES = (".plainword.toml", "plainword.toml", "pyproject.toml")

_REMEDIES = {
    r"[=\[,]\s*[“”‘’]": 'use straight quotes (") in place of curly ones',
    r"[^\S \t\n]|[\u200b-\u200d\ufeff]": "retype the line: it has an unusual space in it",
    r"^\s*```": "remove the ``` lines",
    r"^[^=\[\]\"']+$": "a setting is written key = value, and a remark starts with #",
    "": """text needs quotes, as in level = "strict", and a path with \\ needs 'single' ones""",
}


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
        line = _line_of(["plainword"], text, 0)
        raise SettingsError(
            f"{path}{line}: tool.plainword must be a table, written [tool.plainword]"
        )
    settings, folder = Settings(), path.absolute().parent
    section = max(text.find("[tool.plainword"), 0)
    for key, value in values.items():
        for part, keys in _parts(key, value):
            try:
                override(settings, part)
            except SettingsError as error:
                raise SettingsError(f"{path}{_line_of(keys, text, section)}: {error}") from error
        settings = override(settings, {key: anchored(key, value, folder)})
    return settings


def _parts(key: str, value: Any) -> Iterator[tuple[dict[str, Any], list[str]]]:
    """What to try so that a fault is found on its own line, and the keys that lead to the line."""
    if key.strip().lower() == "overrides" and isinstance(value, list):
        for number, table in enumerate(value, 1):
            for name, setting in table.items() if isinstance(table, dict) else ():
                yield {key: [{"paths": ["*"], name: setting}]}, [*[key] * number, name]
            yield {key: [table]}, [key] * number
    elif key.strip().lower() == "phrases" and isinstance(value, list):
        yield from (({key: [table]}, [key] * number) for number, table in enumerate(value, 1))
    else:
        yield {key: value}, [key]


def _parse(text: str, path: Path) -> dict[str, Any]:
    import tomllib  # noqa: PLC0415 - most runs have no settings file

    try:
        return tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        found = re.search(r"at line (\d+)", str(error))
        number = int(found[1]) if found else text.rstrip().count("\n") + 1
        line = text.split("\n")[number - 1]
        remedy = next(remedy for sign, remedy in _REMEDIES.items() if re.search(sign, line))
        raise SettingsError(f"{path}:{number}: not valid TOML: {error}; {remedy}") from error


def _line_of(keys: list[str], text: str, start: int) -> str:
    """That of the last of these keys to be found, each after the one before."""
    line = ""
    for key in keys:
        pattern = rf"""^[ \t\["']*(?:(?:tool\.)?plainword\.)?{re.escape(key)}(?![\w-])"""
        if found := re.compile(pattern, re.MULTILINE).search(text, start):
            line, start = f":{text.count(chr(10), 0, found.start()) + 1}", found.end()
    return line
