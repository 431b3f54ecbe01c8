"""The notation for a rule's phrases, in `models/lists/phrases.tsv` and in a team's settings.

In `the very? [elderly/aged] $`, a `/` parts choices, a `?` makes a word optional, the brackets
hold what is marked, and `$` says that no noun follows. `addict*` takes any ending, `#` is any
number, and in our own lists `@people` is a class of words.
"""

import re
from typing import NamedTuple

from plainword.errors import SettingsError

_MOST_WORDS = 12
_MOST_OPTIONAL = 4
_PARTS = re.compile(r"([^\[\]]*+)(?:\[([^\[\]]*+)\]([^\[\]]*+))?")
_STEP = re.compile(r"(?:@[a-z-]++|[^\W_]++(?:['’][^\W_]++)*+\*?|[#/])++\??")
# What parts words on the page parts them here.
_SIGNS = re.compile(r"[-‐‑–—.,;:&%()“”\"]")


class Step(NamedTuple):
    """One word of a pattern."""

    choices: tuple[str, ...]
    is_optional: bool
    is_marked: bool


class PhrasePattern(NamedTuple):
    """Its steps, in order."""

    steps: tuple[Step, ...]
    ends_phrase: bool


def read_pattern(written: str) -> PhrasePattern:
    """It raises `SettingsError` for one that breaks the notation."""
    text = written.strip().lower()
    parts = _PARTS.fullmatch(text.removesuffix("$"))
    steps = []
    for number, part in enumerate(parts.groups("") if parts else ()):
        is_marked = number == 1 or "[" not in text
        spaced = (word if "@" in word else _SIGNS.sub(" ", word) for word in part.split())
        for word in " ".join(spaced).split():
            choices = tuple(word.removesuffix("?").split("/"))
            if not _STEP.fullmatch(word) or "" in choices:
                raise _faulty(written, f'"{word}" is not a word')
            steps.append(Step(choices, word.endswith("?"), is_marked))
    if not any(step.is_marked and not step.is_optional for step in steps):
        raise _faulty(written, "it needs a word to mark, and at most one pair of brackets")
    if len(steps) > _MOST_WORDS or sum(step.is_optional for step in steps) > _MOST_OPTIONAL:
        raise _faulty(
            written, f"the limit is {_MOST_WORDS} words, {_MOST_OPTIONAL} of them optional"
        )
    return PhrasePattern(tuple(steps), text.endswith("$"))


def _faulty(written: str, cause: str) -> SettingsError:
    return SettingsError(f'the phrase "{written}" cannot be used: {cause}')
