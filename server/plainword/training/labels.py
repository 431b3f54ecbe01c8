"""Read a table of words and readers' labels, as a spreadsheet saves it."""

import re
import warnings
from typing import NamedTuple

from plainword.errors import PlainwordError, PlainwordWarning
from plainword.formats.sheets import Row, read_sheet
from plainword.language.spelled import keys_in

_HARD = "complex difficult hard jargon unfamiliar unknown".split()
_PLAIN = "easy familiar known plain simple understood".split()
_ANSWERS = {
    **dict.fromkeys(("1", "1.0", "1,0", "true", "y", "yes"), True),
    **dict.fromkeys(("0", "0.0", "0,0", "false", "n", "no"), False),
}
_LABELS = {**dict.fromkeys(_HARD, True), **dict.fromkeys(_PLAIN, False), **_ANSWERS}
_NO_ANSWER = ("", "-", "–", "—", "?", "n/a", "na", "#n/a")
_WORD_HEADINGS = frozenset("phrase term terms token word words".split())
_LABEL_HEADINGS = frozenset(("class", "label", "labels", *_HARD, *_PLAIN))
_RATING = re.compile(r"\d(?:[.,]\d+)?")
_REMEDY = "write 1 or hard for a word that readers did not know, and 0 or plain for one they did"


class Labelled(NamedTuple):
    """Each word with whether it was hard, and the line on which they start."""

    labels: list[tuple[str, bool]]
    first_line: int


def read_labels(text: str, name: str) -> Labelled:
    """A word may have a row for each reader. `name` stands for the file in messages."""
    rows = read_sheet(text, name, _rows_that_make_sense)
    start = next((at for at, row in enumerate(rows) if _starts_data(row, rows[:at][-1:])), None)
    if start is None:
        raise PlainwordError(f"{name}: found no row with a word and a label; {_REMEDY}")
    headings = [_heading(cell) for cell in rows[start - 1][1]] if start else []
    word_column, label_column = _columns(headings, rows[start], name)
    # Under the heading "known", a yes means that the word is plain.
    heading = set(headings[label_column].split() if label_column < len(headings) else ())
    asks_if_plain = bool(heading & {*_PLAIN, "know", "understand"}) and not heading & {
        *_HARD,
        "not",
    }
    labels, unanswered = [], []
    for number, cells in rows[start:]:
        word, label = (cells[at] if at < len(cells) else "" for at in (word_column, label_column))
        if label.lower() in _NO_ANSWER:
            unanswered.append(number)
            continue
        if not keys_in(word):
            raise PlainwordError(f"{name}:{number}: this row has no word in Latin letters")
        if (hard := _LABELS.get(label.lower())) is None:
            raise PlainwordError(f'{name}:{number}: "{label}" is not a label; {_REMEDY}')
        labels.append((word, hard != (asks_if_plain and label.lower() in _ANSWERS)))
    if not labels:
        raise PlainwordError(f"{name}:{rows[start][0]}: no row has a label; {_REMEDY}")
    if unanswered:
        more = f" and {len(unanswered) - 1:,} more" * (len(unanswered) > 1)
        said = f"{name}:{unanswered[0]}: this row{more} had no answer, and so did not count"
        warnings.warn(said, PlainwordWarning, stacklevel=2)
    return Labelled(labels, rows[start][0])


def _rows_that_make_sense(rows: list[Row]) -> int:
    return sum(bool(_label_columns(cells)) or _is_header(cells) for _, cells in rows)


def _heading(cell: str) -> str:
    return " ".join(keys_in(cell.replace("_", " "))).removeprefix("is ")


def _is_header(cells: list[str]) -> bool:
    headings = set(map(_heading, cells))
    answered = any(cell.lower() in _ANSWERS for cell in cells)
    return bool(headings & _WORD_HEADINGS) and sum(map(bool, cells)) > 1 and not answered


def _starts_data(row: Row, previous: list[Row]) -> bool:
    if previous and _is_header(previous[0][1]):
        return True
    filled = [cell for cell in row[1] if cell]
    # A rating is no label, but it must be refused and not passed over as a title.
    rated = len(filled) > 1 and " " not in filled[0] and _RATING.fullmatch(filled[-1]) is not None
    return rated or (bool(_label_columns(row[1])) and not _is_header(row[1]))


def _label_columns(cells: list[str]) -> list[int]:
    if sum(map(bool, cells)) <= 1:
        return []
    return [at for at, cell in enumerate(cells) if cell.lower() in _LABELS]


def _columns(headings: list[str], first: Row, name: str) -> tuple[int, int]:
    number, cells = first
    filled = [at for at, cell in enumerate(cells) if cell]
    named = (at for at, heading in enumerate(headings) if heading in _WORD_HEADINGS)
    word = next(named, next((at for at in filled if cells[at].lower() not in _LABELS), filled[0]))
    candidates = (
        [at for at, heading in enumerate(headings) if heading in _LABEL_HEADINGS]
        or [at for at in _label_columns(cells) if at != word]
        or [word + 1]
    )
    if len(candidates) > 1:
        raise PlainwordError(
            f'{name}:{number}: several columns could be the label; head one of them "label", '
            "or give each reader's answer a row of its own"
        )
    return word, candidates[0]
