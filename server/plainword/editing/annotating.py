"""A copy of a Word file or a PDF with the findings in it."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from plainword.checking.checker import Checker
from plainword.comparison.results import Comparison
from plainword.formats.word.writer import WordCopy
from plainword.library import Text, compare
from plainword.project.reading import format_of
from plainword.project.sources import copy_of, naming
from plainword.review.notes import Annotator


class AnnotatedCopy(NamedTuple):
    """The copy's bytes, and what was added to it."""

    data: bytes
    comments: int
    tracked_changes: int | None
    """None in a PDF."""
    comparison: Comparison | None


def annotated(
    file: Path,
    checker: Checker,
    sources: Sequence[tuple[str, Text]],
    *,
    comments_only: bool = False,
) -> AnnotatedCopy:
    """`sources` are what to compare it with, each after the name that the comments give it."""
    copy = copy_of(file)
    first_word = re.search(r"\S+", copy.text)
    top = first_word.span() if first_word else (0, 0)
    annotator = Annotator(copy.earlier_notes, checker.vocabulary)
    annotator.add_findings(
        checker.check(copy.text, format_of(file)),
        lambda revision: (
            isinstance(copy, WordCopy) and not comments_only and copy.can_track(revision)
        ),
    )
    annotator.add_unread(copy.text.unread, top)
    comparison = None
    if sources:
        texts = [text for _, text in sources]
        comparison = compare(copy.text, texts, format_of(file), settings=checker.settings)
        annotator.add_comparison(comparison, [name for name, _ in sources], top)
    notes = annotator.in_order(top)
    for note in notes:
        copy.add(note)
    tracked = None
    if isinstance(copy, WordCopy):
        for revision in annotator.revisions:
            copy.track(revision)
        tracked = len(annotator.revisions)
    with naming(file):
        return AnnotatedCopy(copy.result(), len(notes), tracked, comparison)
