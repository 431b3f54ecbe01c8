"""What a report holds for `plainword verify`, and what the reviewer adds to it in her browser.

Saved copies are kept for years, so every later release must read `FORMAT` 1.
"""

import json
import re
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from plainword.errors import PlainwordError

FORMAT = 1
LARGEST = 1024**3
READING_SETTINGS = ("html-article", "fields", "level", "mark-drug-names")
"""They choose the lines and explanations, so `verify` reads a page as the report did."""

_IS_A_REPORT = re.compile(r'name="generator" content="plainword|<title>Plain language report[:<]')
# The start of a file is enough to tell whether it is a report.
HEAD = 2000


class RecordedLine(NamedTuple):
    """Something to tick."""

    id: str
    side: str
    """`page`, `source` for what only a source says, or `explanation`."""
    place: str
    wording: str
    standing: str = ""
    beside: str = ""
    """A checksum of the sources' sentences that stand beside it."""


class RecordedFile(NamedTuple):
    """A source that could not be read has an empty checksum."""

    name: str
    checksum: str


class RecordedPage(NamedTuple):
    """`anchor` comes before the id of each line in the ticks and notes."""

    name: str
    anchor: str
    checksum: str
    sources: list[RecordedFile]
    is_pair: bool
    """Whether its sources were named to `compare`, and not by the page."""
    reading: dict[str, Any]
    """Its `READING_SETTINGS`."""
    lines: list[RecordedLine]


@dataclass
class Answers:
    """The reviewer's part. Field names are those that the report's script uses."""

    ticks: list[str] = field(default_factory=list)
    notes: dict[str, str] = field(default_factory=dict)
    name: str = ""
    role: str = ""
    date: str = ""
    due: str = ""
    """The date of the next review."""
    signed: bool = False
    saved: str = ""
    """When the copy was saved; empty in a report as plainword wrote it."""

    @property
    def signature(self) -> str:
        """As in "Asha Rao, Pharmacist, on 2026-03-02"."""
        return f"{self.name}, {self.role}, on {self.date}"


class SavedCopy(NamedTuple):
    """A report with a reviewer's answers."""

    pages: list[RecordedPage]
    answers: Answers


def record_json(pages: list[RecordedPage], version: str, made: str) -> str:
    """For the report's element `record`."""
    listed = [page._asdict() for page in pages]
    return _embedded({"format": FORMAT, "plainword": version, "made": made, "pages": listed})


def answers_json(answers: Answers) -> str:
    """For the report's element `answers`."""
    return _embedded(asdict(answers))


def is_a_report(html: str) -> bool:
    """Whether plainword wrote it, in this release or an earlier one."""
    return bool(_IS_A_REPORT.search(html, 0, HEAD))


def holds_a_review(html: str) -> bool:
    """Whether it is a copy that a reviewer saved."""
    return is_a_report(html) and '"saved":""' not in (_element(html, "answers") or '"saved":""')


def read_copy(html: str) -> SavedCopy:
    """It raises `PlainwordError` with the cause."""
    record, answers = _element(html, "record"), _element(html, "answers")
    if not is_a_report(html):
        raise PlainwordError("it is not a plainword report; name the copy that the reviewer saved")
    try:
        written = json.loads(record or "")
        if _as(int, written["format"]) > FORMAT:
            raise PlainwordError("a newer plainword made it; upgrade plainword")
        return SavedCopy(list(map(_page, written["pages"])), _answers(json.loads(answers or "")))
    except (ValueError, TypeError, KeyError, RecursionError):
        raise PlainwordError(
            "its record is missing or damaged; use the file just as the report's button saved it"
        ) from None


def _embedded(value: object) -> str:
    """With no "<", nothing in it can end its element."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")


def _element(html: str, name: str) -> str | None:
    found = re.search(f'<script type="application/json" id="{name}">([^<]*+)</script>', html)
    return found[1] if found else None


def _as(kind: type, value: Any) -> Any:
    if not isinstance(value, kind):
        raise TypeError
    return value


def _texts(values: Any) -> list[str]:
    return [_as(str, value) for value in _as(list, values)]


def _page(page: Any) -> RecordedPage:
    name, anchor, checksum = _texts([page["name"], page["anchor"], page["checksum"]])
    sources = [RecordedFile(*_texts(source)) for source in page["sources"]]
    lines = [RecordedLine(*_texts(line)) for line in page["lines"]]
    is_pair, settings = _as(bool, page["is_pair"]), _as(dict, page["reading"])
    reading = {key: settings[key] for key in READING_SETTINGS if key in settings}
    if "\0" in name + "".join(source.name for source in sources):
        raise ValueError
    return RecordedPage(name, anchor, checksum, sources, is_pair, reading, lines)


def _answers(written: Any) -> Answers:
    notes = {key: _as(str, note) for key, note in _as(dict, written["notes"]).items()}
    name, role, date, due, saved = _texts([written[k] for k in "name role date due saved".split()])
    signed = _as(bool, written["signed"])
    return Answers(_texts(written["ticks"]), notes, name, role, date, due, signed, saved)
