"""Read a team's glossary, as its spreadsheet saves it. `docs/glossary.md` describes it."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from plainword.errors import PlainwordError
from plainword.formats.sheets import Row, read_sheet, unquoted
from plainword.language.listed_terms import in_and_before_brackets, with_its_abbreviation
from plainword.language.spelled import keys_in, readable
from plainword.lists import class_of_words

MOST_ROWS = 50_000

_HEADINGS = {
    "explanation": "definition definitions description explanation explanations meaning means",
    "plain": """alternative alternatives easy everyday instead lay plain plainer plainwords
        preferred replacement replacements say simple simpler substitute suggestion synonym use""",
    "term": "avoid jargon phrase term terms word words",
}
_UNWANTED = class_of_words("glossary-heading-for-a-term")
_WANTED = class_of_words("glossary-heading-for-plain-words")
_HEADING_WORDS = class_of_words("glossary-heading-words").union(
    _UNWANTED, _WANTED, *map(str.split, _HEADINGS.values())
)
_ALTERNATIVES = re.compile(r"[;|\n]")
_LONGEST_TERM = 12
_LONGEST_CELL = 500
_MOST_FAULTS = 10
_BRACKETS_ADVICE = (
    "would match no page; move what is in brackets to the explanation, or to a row of its own"
)

SameTerm = Callable[[list[str]], bool]
"""Whether some names are spellings of one term."""


class HouseEntry(NamedTuple):
    """One row of a glossary."""

    term: str
    plain: tuple[str, ...]
    explanation: str


class _Layout(NamedTuple):
    term: int = 0
    plain: int | None = 1
    explanation: int | None = 2
    width: int = 3


def read_glossary(
    text: str, name: str, is_one_term: SameTerm = lambda _: False
) -> list[HouseEntry]:
    """The entries, or an error that names each faulty row. `name` stands for the file."""
    rows = read_sheet(text, name, _sense)
    if len(rows) > MOST_ROWS:
        raise PlainwordError(f"{name}: a glossary can have at most {MOST_ROWS:,} rows")
    layout, rows = _under_header(rows)
    entries: dict[str, tuple[int, HouseEntry]] = {}
    other_names: dict[str, HouseEntry] = {}
    faults = []
    for line, cells in rows:
        whole = _entry(cells, layout)
        if fault := _fault(whole, cells, layout):
            faults.append(f"{name}:{line}: {fault}")
            continue
        for term in _names(whole, is_one_term):
            entry = whole._replace(term=term)
            key = term if term.isupper() else " ".join(keys_in(term))
            if not keys_in(term):
                faults.append(f'{name}:{line}: "{term}" holds no word in Latin letters')
            elif in_and_before_brackets(term):
                faults.append(f'{name}:{line}: "{term}" {_BRACKETS_ADVICE}')
            elif term != whole.term:
                other_names.setdefault(key, entry)
            elif (earlier := entries.setdefault(key, (line, entry)))[1][1:] != entry[1:]:
                faults.append(f'{name}:{line}: "{term}" has other words on line {earlier[0]}')
    if faults:
        more = [f"{name}: and {len(faults) - _MOST_FAULTS} more"] * (len(faults) > _MOST_FAULTS)
        raise PlainwordError("\n".join(faults[:_MOST_FAULTS] + more))
    # A row of its own outweighs a name in another row's brackets.
    return list((other_names | {key: entry for key, (_, entry) in entries.items()}).values())


def _names(entry: HouseEntry, is_one_term: SameTerm) -> Iterator[str]:
    """Sides of a slash are terms only if they are one word in two spellings: not "and/or"."""
    plain = set(map(str.casefold, entry.plain))
    for listed in filter(None, map(str.strip, _ALTERNATIVES.split(entry.term))):
        for name in with_its_abbreviation(listed):
            halves = in_and_before_brackets(name)
            sides = halves or [side.strip() for side in re.split("[/,]", name)]
            is_split = all(map(keys_in, sides)) and (" / " in name or is_one_term(sides))
            yield from (n for n in (sides if is_split else [name]) if n.casefold() not in plain)


def _sense(rows: list[Row]) -> int:
    """A header settles the separator; without one, the most rows of two or three cells do."""
    has_header = any(_layout(cells) for _, cells in rows[:_MOST_FAULTS])
    return has_header * (len(rows) + 1) + sum(
        1 < len(cells) <= _Layout().width for _, cells in rows
    )


def _under_header(rows: list[Row]) -> tuple[_Layout, list[Row]]:
    for index, (_, cells) in enumerate(rows[:_MOST_FAULTS]):
        if layout := _layout(cells):
            return layout, rows[index + 1 :]
    return _Layout(), rows


def _layout(cells: list[str]) -> _Layout | None:
    """What the columns hold, if these cells are a header."""
    columns: dict[str, int] = {}
    for index, cell in enumerate(cells):
        if role := next(_roles(cell), None):
            columns.setdefault(role, index)
    if len(columns) <= 1:
        return None
    term = columns.get("term", min(set(range(len(cells) + 1)).difference(columns.values())))
    return _Layout(term, columns.get("plain"), columns.get("explanation"), len(cells))


def _roles(cell: str) -> Iterator[str]:
    listed = keys_in(cell[:_LONGEST_CELL].replace("_", " "))
    keys = set(listed)
    if not keys <= _HEADING_WORDS:
        return
    # "Instead of" and "Don't say" hold a word for the plain column, and mean the other.
    is_replaced = "replace" in keys and "with" not in keys
    if keys & _UNWANTED or {"instead", "of"} <= keys or is_replaced:
        yield "term"
    if keys & _WANTED and keys.isdisjoint(_HEADINGS["explanation"].split()):
        yield "plain"
    yield from (role for role, words in _HEADINGS.items() if not keys.isdisjoint(words.split()))


def _entry(cells: list[str], layout: _Layout) -> HouseEntry:
    term, plain, explanation = (
        "" if at is None or at >= len(cells) else cells[at] for at in layout[:3]
    )
    alternatives = filter(None, map(_tidy, _ALTERNATIVES.split(plain)))
    return HouseEntry(_tidy(term), tuple(alternatives), _tidy(explanation))


def _tidy(cell: str) -> str:
    cell = readable(unquoted(cell))
    # A dash or "n/a" is how people leave a cell empty.
    return "" if cell.lower() in ("-", "–", "—", "n/a") else cell


def _fault(entry: HouseEntry, cells: list[str], layout: _Layout) -> str | None:
    texts = (entry.term, *entry.plain, entry.explanation)
    if any(cells[layout.width :]):
        return "this row has more cells than there are columns; put quotes around one with a comma"
    if any(len(cell) > _LONGEST_CELL for cell in texts):
        return f"a cell is longer than {_LONGEST_CELL} characters; is a quote left open?"
    if not all(map(str.isprintable, texts)):
        return "a cell holds a control character"
    if not entry.term:
        return "this row has no term"
    if not (length := len(keys_in(entry.term))):
        return f'"{entry.term}" holds no word in Latin letters'
    if length > _LONGEST_TERM:
        return f"a term can have at most {_LONGEST_TERM} words"
    if not entry.plain and not entry.explanation:
        return f'"{entry.term}" has neither plain words nor an explanation'
    if entry.term.casefold() in map(str.casefold, entry.plain):
        return f'"{entry.term}" is given as its own plain words'
    return None
