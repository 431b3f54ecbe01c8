"""From a reviewed page to its part of the record."""

import os
from collections.abc import Iterator
from dataclasses import fields
from hashlib import sha256
from pathlib import PurePath

from plainword.review.lines import ReviewLine
from plainword.review.page import Review
from plainword.review.record import READING_SETTINGS, RecordedFile, RecordedLine, RecordedPage
from plainword.settings import FOR_A_RUN, Settings
from plainword.text.lines import PagePosition, ParagraphPosition, Position

_ALWAYS_STATED = ("level", "model", "dialect")
# The rules that ran are listed apart.
_NOT_STATED = (*FOR_A_RUN, "select", "extend-select", "ignore", "warn", "deep-models")
_FILES = ("model", "glossary", "index")
_COUNTED = {"allow": "term", "phrases": "table"}


def anchor_of(name: str) -> str:
    """What the ids in a page's part of the report start with."""
    return f"p{sha256(os.fsencode(name)).hexdigest()[:10]}"


def place_of(position: Position) -> str:
    """As in "line 4", "paragraph 4" or, in a PDF, "page 2"."""
    if isinstance(position, PagePosition):
        return f"page {position.page}"
    return f"{'paragraph' if isinstance(position, ParagraphPosition) else 'line'} {position.line}"


def record_of(review: Review) -> RecordedPage:
    """Its checksums, and all that there is to tick."""
    lines = list(map(_recorded, review.lines))
    for number, (span, passage, _) in enumerate(review.explanations):
        wording = f"{span.quote}: {passage}"
        lines.append(RecordedLine(f"e{number}", "explanation", place_of(span.start), wording))
    values = ((key, getattr(review.settings, key.replace("-", "_"))) for key in READING_SETTINGS)
    return RecordedPage(
        review.name,
        anchor_of(review.name),
        review.original.checksum,
        [
            RecordedFile(name, read.checksum if read else "")
            for name, read in review.sources.items()
        ],
        review.is_pair,
        dict(values),
        lines,
    )


def settings_in_words(settings: Settings) -> Iterator[str]:
    """As in "level: standard". A file goes by its name, since its folder may tell whose it is."""
    usual = Settings()
    for own in fields(Settings):
        key, value = own.name.replace("_", "-"), getattr(settings, own.name)
        if key in _NOT_STATED or (key not in _ALWAYS_STATED and value == getattr(usual, own.name)):
            continue
        if key in _FILES:
            value = PurePath(value).name
        elif key in _COUNTED:
            value = f"{len(value):,} {_COUNTED[key]}{'s' * (len(value) > 1)}"
        elif isinstance(value, tuple):
            value = ", ".join(map(str, value))
        yield f"{key}: {'yes' if value is True else value}"


def _recorded(line: ReviewLine) -> RecordedLine:
    if not line.unit:
        unit = line.sources[-1].unit
        return RecordedLine(line.id, "source", place_of(unit.start), unit.wording, line.standing)
    said = "\n".join(source.unit.wording for source in line.sources)
    beside = said and sha256(said.encode(errors="replace")).hexdigest()[:16]
    place = place_of(line.unit.start)
    return RecordedLine(line.id, "page", place, line.unit.wording, line.standing, beside)
