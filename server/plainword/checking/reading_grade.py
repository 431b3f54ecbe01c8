"""`reading-grade`: a Flesch-Kincaid grade over `max-reading-grade`."""

from collections.abc import Iterator

from plainword.checking.findings import Finding
from plainword.checking.readability import readability_of
from plainword.checking.survey import Survey
from plainword.checking.whole_page import about_the_page

CODE = "reading-grade"


def findings(survey: Survey, limit: float, path: str | None) -> Iterator[Finding]:
    """One for a page over its budget."""
    readability = readability_of(survey)
    if (grade := readability.flesch_kincaid) is not None and grade > limit:
        message = (
            f"This page reads at grade {grade:g} (Flesch-Kincaid); the limit is {limit:g}. "
            "Use shorter sentences and shorter words."
        )
        if readability.is_short_for_flesch_kincaid:
            message += " The page is short, so its grade is only a rough guide."
        yield from about_the_page(survey, CODE, message, path)
