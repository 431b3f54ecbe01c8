"""Findings that a baseline knows under other names, since phrases change with the lexicon."""

from plainword.checking.allowing import ABOUT_A_TERM
from plainword.checking.marks import Mark, TermMark
from plainword.detection.allowed import AllowedTerms
from plainword.language.spelled import keys_in
from plainword.project.baseline.file import Known


def less_regrouped(new: list[Mark], known: Known, level: int) -> tuple[list[Mark], Known]:
    """What is still new, and the entries that hide the rest.

    An entry for "pediatric" hides "pediatric patients". One for "acute urticaria" hides each of its
    words where they stand together.
    """
    marks = [mark for mark in new if isinstance(mark, TermMark) and mark.code in ABOUT_A_TERM]
    if not marks:
        return new, frozenset()
    entries = [(code, term) for code, term in known if code in ABOUT_A_TERM]
    vocabulary, survey = marks[0].advice.vocabulary, marks[0].advice.survey
    terms = AllowedTerms((term for _, term in entries), vocabulary)
    hidden = {
        mark
        for mark in marks
        if terms.covers(mark.sighting.term, mark.sighting.analysis.words)
        or survey.has_only_parts_in([terms], mark.sighting, level)
    }

    def bases(term: str) -> set[str]:
        return set(vocabulary.bases(keys_in(term)))

    used = set().union(*(bases(mark.term) for mark in hidden))
    needed = frozenset(entry for entry in entries if used and used & bases(entry[1]))
    return [mark for mark in new if not isinstance(mark, TermMark) or mark not in hidden], needed
