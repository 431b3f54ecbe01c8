"""Read the lexicon's editable TSV files. `docs/lexicon.md` describes the columns."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from plainword.errors import PlainwordError

PARTS_OF_SPEECH = ("noun", "plural", "verb", "adjective", "adverb", "other")
HOUSE_SOURCE = "glossary"
"""The `source` of a row that is made from a team's glossary."""
MODES = ("replace", "explain", "familiar", "leave")

# Any other character could break the table, link or YAML string that the words land in.
_WORDS = r"[A-Za-z]+(?:[ -][A-Za-z]+)*"
_SHAPES = {
    "noun": rf"{_WORDS}(?: / {_WORDS})?",
    "adjective": rf"\* {_WORDS}|{_WORDS}(?: \*)?",
    "verb": rf"\* {_WORDS}|{_WORDS}(?: \*)?|[a-z]+ \* {_WORDS}",
}
_SAFE_EXPLANATION = re.compile(r"[A-Za-z0-9 ,'-]*")


class Row(NamedTuple):
    """One line of a lexicon file."""

    term: str
    spellings: tuple[str, ...]
    pos: str
    mode: str
    plain: tuple[str, ...]
    explanation: str
    plural: str
    sense: str
    cues: tuple[str, ...]
    unless: tuple[str, ...]
    source: str


def read_rows(text: str, name: str) -> Iterator[Row]:
    """The rows of one file. `name` stands for it in messages."""
    header, *lines = text.splitlines() or [""]
    if tuple(header.split("\t")) != Row._fields:
        raise PlainwordError(f"{name}:1: the columns must be {', '.join(Row._fields)}")
    for number, line in enumerate(lines, 2):
        if not line.strip():
            continue
        cells = [cell.strip() for cell in line.split("\t")]
        if len(cells) != len(Row._fields):
            raise PlainwordError(f"{name}:{number}: {len(cells)} cells, not {len(Row._fields)}")
        term, spellings, pos, mode, plain, explanation, plural, sense, cues, unless, source = cells
        row = Row(
            term, _list(spellings), pos, mode, _list(plain), explanation, plural, sense,
            _list(cues), _list(unless), source,
        )  # fmt: skip
        if fault := _fault(row):
            raise PlainwordError(f"{name}:{number}: {fault}")
        yield row


def _list(cell: str) -> tuple[str, ...]:
    return tuple(item.strip() for item in cell.split("|") if item.strip())


def _fault(row: Row) -> str | None:
    if row.pos not in PARTS_OF_SPEECH:
        return f"pos must be one of {', '.join(PARTS_OF_SPEECH)}"
    if row.mode not in MODES:
        return f"mode must be one of {', '.join(MODES)}"
    if row.mode != "familiar" and bool(row.plain) != (row.mode == "replace"):
        return "plain words go with the mode replace, and only with it or familiar"
    if bool(row.explanation) == (row.mode == "leave"):
        return "every mode but leave needs an explanation"
    shape = rf"(?:u[sk]:)?~?(?:{_SHAPES.get(row.pos, _WORDS)})"
    if not all(re.fullmatch(shape, plain) for plain in row.plain):
        return "plain words may hold only letters, spaces, hyphens and the signs of their shape"
    if not _SAFE_EXPLANATION.fullmatch(row.explanation + row.plural + row.sense):
        return "an explanation may hold only letters, digits, commas, hyphens and apostrophes"
    if row.plural and row.pos != "noun":
        return "only a noun has a plural explanation"
    if not row.term or not row.source:
        return "the term and its source are both needed"
    return None
