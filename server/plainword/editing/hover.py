"""Help for the term under the pointer."""

from collections.abc import Iterator
from typing import NamedTuple

from plainword.checking.advice import Advice
from plainword.checking.allowing import ABOUT_A_TERM
from plainword.checking.checker import Checker
from plainword.checking.lookup import sighting_at
from plainword.checking.marks import Mark
from plainword.checking.reasons import reason_for, word_part_hints
from plainword.checking.rules import complex_word
from plainword.checking.survey import Sighting
from plainword.editing.documents import OpenDocument
from plainword.language.spelled import readable


class Help(NamedTuple):
    """Plain text, which whoever shows it must keep from turning into markup."""

    finding: Mark
    title: str
    paragraphs: list[str]


def help_at(document: OpenDocument, offset: int) -> Help | None:
    """What the term means, what could stand for it, and why it is marked."""
    findings = [f for f in document.findings_in(offset, offset) if f.code in ABOUT_A_TERM]
    if not findings or not document.checker or not document.surveyed:
        return None
    finding, (survey, advice) = findings[-1], document.surveyed
    if not (sighting := sighting_at(survey, finding.start.offset, finding.start.offset)):
        return None
    title, *paragraphs = _paragraphs(finding, sighting, advice, document.checker)
    return Help(finding, title, paragraphs)


def _paragraphs(
    finding: Mark, sighting: Sighting, advice: Advice, checker: Checker
) -> Iterator[str]:
    term, words = sighting.term, sighting.analysis.words
    written = readable(words.text[slice(*words.span(term.first, term.stop))])
    yield written
    if finding.explanation:
        yield f"Means: {finding.explanation}."
    for hint in word_part_hints(term, words, checker):
        yield f"Hint: {hint}."
    certain = [fix for fix in finding.suggestions if fix.source != "thesaurus"]
    if plainer := [fix.text + fix.caution for fix in certain if fix.kind == "replace"]:
        yield f"Plainer: {', '.join(plainer)}."
    for fix in certain:
        if fix.kind == "explain" and plainer and not fix.sense:
            yield f"Or keep it: {fix.text}."
    if synonyms := advice.less_certain(sighting):
        yield f"Less certain, from a thesaurus: {', '.join(synonyms)}."
    if finding.code == complex_word.CODE:
        yield f"Why: {reason_for(term, words)}"
    else:
        yield f"Why: {finding.message}"
