"""The classes of words, the cues and the units in `models/lists/`.

They are constants of the code that happen to be kept as data, so they are read once, on import.
"""

import os
from collections.abc import Iterable

import plainword_models
from plainword.storage import envelope

with open(os.path.join(plainword_models.__path__[0], "lists.msgpack"), "rb") as _file:  # noqa: PTH118, PTH123
    _TABLES = envelope.unpack(_file, _file.name, "lists", 1)


def class_of_words(name: str) -> frozenset[str]:
    """A row of `classes.tsv`: `class_of_words("titles")` holds "dr" and "nurse"."""
    return frozenset(_TABLES["classes"][name])


def cues(category: str) -> dict[str, str]:
    """Some rows of `cues.tsv`, with their values: `cues("bound before")["up to"]` is "upper"."""
    return dict(_TABLES["cues"][category])


def rows_of(table: str) -> list[list[str]]:
    """The cells of any other table, such as `units`."""
    return list(_TABLES[table])


def any_of(phrases: Iterable[str]) -> str:
    """A pattern, verbose or not, for any one of some phrases of letters. The longest wins."""
    longest_first = sorted(phrases, key=lambda phrase: (-len(phrase), phrase))
    return "(?:" + "|".join(longest_first).replace(" ", r"\ ") + ")"
