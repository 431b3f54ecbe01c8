"""The settings that `plainword init` adds to a file, which may hold others already."""

import re
import tomllib
from typing import Any, NamedTuple

from plainword.errors import SettingsError
from plainword.settings import key_of

_OUR_TABLE = re.compile(
    r"""^[ \t]*+\[[ \t]*+tool[ \t]*+\.[ \t]*+["']?plainword["']?[ \t]*+\][^\n]*+\n?""", re.MULTILINE
)
_OUR_SUBTABLE = re.compile(r"^[ \t]*+\[\[?[ \t]*+tool\.plainword\.", re.MULTILINE)
# A remark that stands apart at the top, such as "#:schema", must stay first.
_OPENING_REMARKS = re.compile(r"(?:#:[^\n]*+\n|(?:#[^\n]*+\n)++(?=\s*?\n|\Z))*+\n*+")

IDEAS = """\
# Report these rules, but do not fail on them.
# warn = ["complex-word", "passive-voice"]

# Pages to skip, written as in a .gitignore.
# exclude = ["CHANGELOG.md", "drafts/"]

# Also check these files in a folder.
# formats = ["docx", "pdf", "html"]
"""


class SettingLine(NamedTuple):
    """One setting, with the remark that goes above it."""

    key: str
    value: str
    remark: str


def starting_lines(style: str, baseline: str) -> list[SettingLine]:
    """The values are in TOML."""
    return [
        SettingLine(
            "style", f'"{style}"', 'The standard whose rules and limits apply: "nhs" or "us".'
        ),
        SettingLine(
            "quiet-topics", "true", "Do not mark a page's own topic, or a condition that is a link."
        ),
        SettingLine(
            "glossary-links", '["/glossary"]', "A term that links here counts as explained."
        ),
        SettingLine(
            "baseline", f'"{baseline}"', "The findings in this file pass, so only new ones fail."
        ),
    ]


def keys_set_in(text: str) -> set[str]:
    """Of a valid settings file, or a `pyproject.toml` that has our table."""
    return set(map(key_of, _ours(tomllib.loads(text))))


def with_lines(text: str, lines: list[SettingLine]) -> str:
    """They go at the start of our table. At its end they could fall into a table that follows."""
    added = "".join(f"# {line.remark}\n{line.key} = {line.value}\n\n" for line in lines)
    if table := _OUR_TABLE.search(text):
        at, added = table.end(), "\n" * (not table[0].endswith("\n")) + added
    elif subtable := _OUR_SUBTABLE.search(text):
        at, added = subtable.start(), f"[tool.plainword]\n{added}"
    else:
        opening = _OPENING_REMARKS.match(text)
        at = opening.end() if opening else 0
    result = text[:at] + added + text[at:]
    _require_only_added(text, result, lines)
    return result if text[at:] else result.removesuffix("\n")


def _ours(content: dict[str, Any]) -> dict[str, Any]:
    ours: dict[str, Any] = content.get("tool", {}).get("plainword", content)
    return ours


def _require_only_added(before: str, after: str, lines: list[SettingLine]) -> None:
    """A table can also be written inline or with dotted keys, and is then left to its writer."""
    listed = [f"{line.key} = {line.value}" for line in lines]
    expected = tomllib.loads(before)
    _ours(expected).update(tomllib.loads("\n".join(listed)))
    try:
        is_right = tomllib.loads(after) == expected
    except tomllib.TOMLDecodeError:
        is_right = False
    if not is_right:
        raise SettingsError(
            f"it has no line that says [tool.plainword]; add these yourself: {'; '.join(listed)}"
        )
