"""Check the value of one setting, and give it in its one clean form."""

import os
import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from plainword.errors import SettingsError
from plainword.phrase_patterns import read_pattern
from plainword.standards import ALL_RULES, PHRASE_RULES

FORMATS = {"docx": "Word", "pdf": "PDF", "html": "HTML"}
"""The kinds of file that a folder gives only if asked, and what people call them."""
DATA_FORMATS = {"json": "JSON", "yaml": "YAML"}
"""The same for the kinds whose text is in the `fields` that the settings name."""
SELECTOR_PART = re.compile(r"""([.#\[]?)([\w-]++)(?:=["']?([^\]"']*+)["']?)?\]?""")
"""A name, a `.class`, an `#id` or an `[attribute=value]`."""


class TeamPhrases(NamedTuple):
    """What a team adds to a rule: phrases to `mark`, and phrases in which it is to be `quiet`."""

    rule: str
    mark: tuple[str, ...] = ()
    quiet: tuple[str, ...] = ()
    say: str = ""
    fix: str = ""


def team_phrases_of(tables: object) -> tuple[TeamPhrases, ...]:
    """The tables under `[[phrases]]`."""
    if not isinstance(tables, list | tuple) or not all(
        isinstance(table, TeamPhrases | Mapping) for table in tables
    ):
        raise SettingsError("phrases must be tables, each under a line that says [[phrases]]")
    return tuple(_phrases(t._asdict() if isinstance(t, TeamPhrases) else t) for t in tables)


def _phrases(table: Mapping[str, Any]) -> TeamPhrases:
    values = {one_of("key of phrases", key, TeamPhrases._fields): table[key] for key in table}
    if str(values.get("rule")).strip().lower() not in PHRASE_RULES:
        raise SettingsError(f"phrases need a rule, one of: {', '.join(PHRASE_RULES)}")
    mark, quiet = (texts_of(key, values.get(key, ())) for key in ("mark", "quiet"))
    if not (mark or quiet):
        raise SettingsError('phrases need some to mark or to leave, as in mark = ["bed blocker"]')
    for phrase in (*mark, *quiet):
        # Our classes of words are no part of the interface.
        if "@" in phrase:
            raise SettingsError(f'the phrase "{phrase}" cannot be used: "@" is not a word')
        read_pattern(phrase)
    say, fix = values.get("say", ""), values.get("fix", "")
    if not isinstance(say, str) or not isinstance(fix, str):
        raise SettingsError("say and fix must each be one text, in quotes")
    rule = one_of("rule", values["rule"], PHRASE_RULES)
    return TeamPhrases(rule, mark, quiet, " ".join(say.split()), " ".join(fix.split()))


def rules_of(name: str, value: object) -> tuple[str, ...]:
    """A list of rules' codes."""
    return tuple(one_of("rule", rule, ALL_RULES) for rule in texts_of(name, value))


def filled_texts_of(name: str, value: object) -> tuple[str, ...]:
    """An empty text would match everything."""
    return tuple(filter(None, map(str.strip, texts_of(name, value))))


def format_named_by(written: str) -> str:
    """Those that a folder always gives may be named too."""
    name = written.strip(". ").lower()
    if name in ("md", "markdown", "mdx", "txt", "text"):
        return ""
    return one_of(
        "format",
        {"word": "docx", "htm": "html", "yml": "yaml"}.get(name, name),
        FORMATS | DATA_FORMATS,
    )


def selector_of(value: object) -> str | None:
    """One or more simple selectors of HTML elements."""
    if not value and isinstance(value, str | None):
        return None
    selectors = value.split(",") if isinstance(value, str) else [""]
    if not all(each.strip() and not SELECTOR_PART.sub("", each.strip()) for each in selectors):
        raise SettingsError(
            'html-article must name one element, as in "main", "#id" or "div.class"'
        )
    return str(value)


def path_of(name: str, value: object, what: str) -> str | None:
    """None for an empty one."""
    path = os.fspath(value) if isinstance(value, os.PathLike) else value
    if not isinstance(path, str | None) or "\0" in (path or ""):
        raise SettingsError(f"{name} must be the path of {what}, in quotes")
    return path or None


def texts_of(name: str, value: object) -> tuple[str, ...]:
    """A list of any texts."""
    if isinstance(value, list | tuple | set | frozenset) and all(isinstance(x, str) for x in value):
        return tuple(value)
    raise SettingsError(f'{name} must be a list of text, as in {name} = ["one", "two"]')


def one_of(what: str, value: object, choices: Iterable[str]) -> str:
    """The choice that a value names, in any letter case."""
    name = str(value).strip().lower()
    if name in choices:
        return name
    from difflib import get_close_matches  # noqa: PLC0415 - keeps start-up short

    nearest = get_close_matches(name, choices, n=1)
    remedy = f'did you mean "{nearest[0]}"?' if nearest else f"use one of: {', '.join(choices)}"
    raise SettingsError(f'unknown {what} "{value}"; {remedy}')
