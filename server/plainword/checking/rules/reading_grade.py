"""`reading-grade`: a Flesch-Kincaid grade over `max-reading-grade`."""

from collections.abc import Iterator

from plainword.checking.findings import Finding
from plainword.checking.readability import readability_of
from plainword.checking.rule import Draft, Rule
from plainword.checking.whole_page import about_the_page

CODE = "reading-grade"


def _check(draft: Draft) -> Iterator[Finding]:
    """One for a page over its budget."""
    survey, limit, path = draft.survey, draft.settings.limit(CODE) or 0, draft.path
    readability = readability_of(survey)
    if (grade := readability.flesch_kincaid) is not None and grade > limit:
        message = (
            f"This page reads at grade {grade:g} (Flesch-Kincaid); the limit is {limit:g}. "
            "Use shorter sentences and shorter words."
        )
        if readability.is_short_for_flesch_kincaid:
            message += " The page is short, so its grade is only a rough guide."
        yield from about_the_page(survey, CODE, message, path)


RULE = Rule(CODE, "A page with a higher reading grade than its budget.", "advice", _check)
