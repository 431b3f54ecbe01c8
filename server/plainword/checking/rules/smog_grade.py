"""`smog-grade`: a SMOG grade over `max-smog-grade`."""

from collections.abc import Iterator

from plainword.checking.findings import Finding
from plainword.checking.readability import readability_of
from plainword.checking.rule import Draft, Rule
from plainword.checking.whole_page import about_the_page

CODE = "smog-grade"


def _check(draft: Draft) -> Iterator[Finding]:
    """One for a page over its budget."""
    survey, limit = draft.survey, draft.settings.limit(CODE) or 0
    readability = readability_of(survey)
    if (grade := readability.smog) is not None and grade > limit:
        message = (
            f"This page reads at grade {grade:g} (SMOG); the limit is {limit:g}. "
            "Use shorter sentences, and fewer words of three syllables or more."
        )
        if readability.is_short_for_smog:
            message += " The page is short, so its grade is only a rough guide."
        yield from about_the_page(survey, CODE, message, draft.path)


RULE = Rule(CODE, "A page with a higher SMOG grade than its budget.", "advice", _check)
