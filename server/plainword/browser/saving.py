"""The files that the page saves through the package: the report and the annotated copy."""

from pathlib import Path
from tempfile import TemporaryDirectory

from plainword.browser.rich_text import FORMAT
from plainword.checking.checker import Checker
from plainword.editing.annotating import annotated
from plainword.errors import PlainwordError
from plainword.project.checksums import sources_of
from plainword.project.models import checker_of
from plainword.review.html import report_html, row_with_html
from plainword.review.originals import Original
from plainword.review.overview import Overview
from plainword.review.page import GivenSources, Review
from plainword.review.scope import NOTHING_HIDDEN, widened
from plainword.settings import override


def report(own: Checker, draft: Original, source: Original | None) -> bytes:
    """For the text as it is now."""
    settings = widened(override(own.settings, NOTHING_HIDDEN))
    checker = checker_of(settings, own.judge.model, own.glossary)
    references = GivenSources([source]) if source else sources_of(None)
    review = Review(checker, draft.text, FORMAT, draft.name, references)
    return report_html(Overview.of([row_with_html(review)], [])).encode(errors="replace")


def annotated_copy(checker: Checker, name: str, data: bytes, source: Original | None) -> bytes:
    """Of the file as it was opened."""
    with TemporaryDirectory() as folder:
        (file := Path(folder, f"opened{Path(name).suffix}")).write_bytes(data)
        try:
            return annotated(file, checker, [(source.name, source.text)] if source else []).data
        except PlainwordError as error:
            raise PlainwordError(str(error).replace(str(file), name)) from error
