"""Findings and differences as the comments and tracked changes of an annotated copy."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from plainword.checking.allowing import ABOUT_A_TERM
from plainword.checking.findings import Finding, Suggestion
from plainword.comparison.results import NOT_COMPARED, Comparison, Excerpt
from plainword.formats.extracted import MARGIN, NOTES
from plainword.language.spelled import keys_in, readable
from plainword.text.annotations import Note, Revision
from plainword.text.blocks import Change
from plainword.text.lines import place_in_words
from plainword.vocabulary.tables import Vocabulary

ONE_AT_A_TIME = (
    "Review the tracked changes one at a time, and do not use Accept All. plainword suggested "
    "them, and no clinician has checked them."
)

_TERM = re.compile(r'"(.+?)" (?:may be hard|is never spelled out)')
_LONGEST_QUOTE = 600


class Annotator:
    """What to add to a copy. Nothing that an earlier run said is said again."""

    def __init__(self, earlier: Iterable[Sequence[str]], vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self.notes: list[Note] = []
        self.revisions: list[Revision] = []
        self._earlier = {self._subject(paragraphs) for paragraphs in earlier if paragraphs}

    def add_findings(
        self, findings: Sequence[Finding], can_track: Callable[[Revision], bool]
    ) -> None:
        """Each first use gets a note, and each use that can be safely replaced gets a revision."""
        free = 0
        for finding in findings:
            is_of_a_term = finding.code in ABOUT_A_TERM
            if is_of_a_term and self._subject([finding.message]) in self._earlier:
                continue
            swap = next(filter(_keeps_the_meaning, finding.suggestions[:1]), None)
            revision = (
                [Change(e.start.offset, e.end.offset, e.text) for e in swap.edits] if swap else []
            )
            if revision and revision[0].start >= free and can_track(revision):
                self.revisions.append(revision)
                free = revision[-1].end
            if finding.first_use:
                self._add(finding.start.offset, finding.end.offset, list(_help(finding)))

    def add_comparison(
        self, comparison: Comparison, names: Sequence[str], top: tuple[int, int]
    ) -> None:
        """What is missing altogether is noted at the `top`. `names` are those of the sources."""

        def quoted(excerpt: Excerpt) -> str:
            name, place = names[getattr(excerpt, "source", 0)], place_in_words(excerpt.start)
            words = readable(excerpt.text)
            cut = words[:_LONGEST_QUOTE] + "…" * (len(words) > _LONGEST_QUOTE)
            return f'The source ({name}, {place}) says: "{cut}"'

        if comparison.band == NOT_COMPARED:
            self._add(*top, [comparison.summary()])
        told = set()
        for found in filter(lambda difference: difference.serious, comparison.differences):
            told.add(found.message)
            sources = [_sentence_of(found.reference, comparison)] if found.reference else []
            span = (found.rewrite.start.offset, found.rewrite.end.offset) if found.rewrite else top
            self._add(*span, [f"Differs from the source. {found.message}", *map(quoted, sources)])
        for line in comparison.lines:
            if line.status == "check" and line.reason not in told:
                span = (line.rewrite.start.offset, line.rewrite.end.offset) if line.rewrite else top
                self._add(
                    *span,
                    [f"Check against the source. {line.reason}", *map(quoted, line.reference)],
                )

    def add_unread(self, causes: Iterable[str], top: tuple[int, int]) -> None:
        """A page with no comments must not seem to have passed."""
        for cause in causes:
            self._add(*top, [f"Not everything in this file was checked: {cause}."])

    def in_order(self, top: tuple[int, int]) -> list[Note]:
        """The notes, led by a warning if there are tracked changes."""
        is_due = self.revisions and (ONE_AT_A_TIME,) not in self._earlier
        warning = [Note(*top, [ONE_AT_A_TIME])] if is_due else []
        return warning + sorted(self.notes, key=lambda note: note.start)

    def _add(self, start: int, end: int, paragraphs: list[str]) -> None:
        paragraphs = [" ".join(paragraph.split()) for paragraph in paragraphs]
        if self._subject(paragraphs) not in self._earlier:
            self.notes.append(Note(start, end, paragraphs))

    def _subject(self, paragraphs: Sequence[str]) -> tuple[str, ...]:
        """A term's note is the same one in whichever form the term stands."""
        term = _TERM.match(paragraphs[0])
        keys = keys_in(term[1]) if term else []
        return (self._vocabulary.name_of(keys),) if keys else tuple(paragraphs)


def _keeps_the_meaning(fix: Suggestion) -> bool:
    """Word has Accept All, so nothing that needs thought may be a tracked change."""
    return fix.kind == "replace" and fix.source != "thesaurus" and not (fix.wider or fix.sense)


def _help(finding: Finding) -> Iterator[str]:
    yield finding.message
    if (place := getattr(finding.start, "heading", None)) in (MARGIN, NOTES):
        yield f"Where: {str(place).lower()}."
    if finding.explanation and finding.explanation not in finding.message:
        yield f"Means: {finding.explanation}."
    fixes = [fix for fix in finding.suggestions if fix.source != "thesaurus"]
    if plainer := [fix.text + fix.caution for fix in fixes if fix.kind == "replace" or fix.sense]:
        yield f"Plainer: {'; '.join(plainer)}."
    for fix in fixes:
        if fix.kind == "explain" and not fix.sense:
            yield f"{'Or keep' if plainer else 'Keep'} it and explain it: {fix.text}."


def _sentence_of(excerpt: Excerpt, comparison: Comparison) -> Excerpt:
    """A few words, such as "5 mg", say little without the rest of their sentence."""
    sentences = (
        sentence
        for line in comparison.lines
        for sentence in line.reference
        if getattr(sentence, "source", 0) == getattr(excerpt, "source", 0)
        and sentence.start.offset <= excerpt.start.offset
        and excerpt.end.offset <= sentence.end.offset
    )
    return next(sentences, excerpt)
