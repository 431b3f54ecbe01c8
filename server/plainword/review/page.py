"""All that a reviewer is told of one page."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from plainword.checking.checker import Checker
from plainword.checking.marks import Mark, in_order
from plainword.checking.readability import readability_of
from plainword.checking.registry import RISKS, rule_of
from plainword.checking.rule import Draft, ReadReference
from plainword.checking.rules import (
    complex_word,
    long_sentence,
    meaning_change,
    unexplained_abbreviation,
)
from plainword.checking.rules.complex_share import share_of
from plainword.checking.survey import Sighting, Span
from plainword.comparison.results import Comparison
from plainword.detection.glosses.verdicts import Verdict
from plainword.errors import PlainwordError
from plainword.formats.parsing import FormatName
from plainword.language.spelled import readable
from plainword.language.words import Words
from plainword.project.fragments import survey_page
from plainword.review.figures import Figures
from plainword.review.lines import ReviewLine, lines_alone, lines_beside
from plainword.review.originals import Original
from plainword.review.overview import PageRow
from plainword.review.scope import FOR_THE_CHECKLIST
from plainword.review.sight import Sight
from plainword.review.tallies import tallies_of
from plainword.review.units import TextUnits
from plainword.settings import ALL_RULES, LEVELS, RULES

if TYPE_CHECKING:
    from plainword.review.collation import Collation

_COUNTED = ("complex-word", "unexplained-abbreviation", "long-sentence", "wrong-explanation")
_QUOTED_WORDS = 40


class GivenSources(NamedTuple):
    """Sources that are named to `compare`, in place of any that the page names."""

    originals: Sequence[Original]
    comparison: Comparison | None = None
    """With them, if it has been made already."""


class Explanation(NamedTuple):
    """A term that passed as explained, with the words around it."""

    span: Span
    passage: str
    meaning: str | None


class Review:
    """A checked page."""

    def __init__(  # noqa: PLR0913
        self,
        checker: Checker,
        source: str,
        format_name: FormatName,
        name: str,
        references: ReadReference | GivenSources,
        *,
        path: Path | None = None,
    ) -> None:
        """With its `path`, a fragment is read in its page, and a data file by its fields."""
        self.name = name
        self.original = Original(name, source, format_name)
        self.doubts: list[str] = []
        """What may have been misread."""
        self.checker, self.settings = checker, checker.settings
        self.survey, self._advice = survey_page(checker, source, format_name, path)
        self.is_pair = isinstance(references, GivenSources)
        self.sources: dict[str, Original | None] = {}
        """By name. One that could not be read is None."""
        self.source_faults: list[str] = []
        self.collation = self._collate(references)

        self._rules_run = set(filter(self.settings.runs, ALL_RULES))
        reader = None if isinstance(references, GivenSources) else references
        findings = checker.marks(self._advice, name, reader)
        self.tallies = tallies_of(findings)
        asked = (*self.settings.extend_select, long_sentence.CODE, *FOR_THE_CHECKLIST)
        self.limits = replace(self.settings, extend_select=asked)
        """The settings, with the usual limit for each rule that only the report runs."""
        if self.settings.limit(long_sentence.CODE) is None:
            findings += self._also_run(long_sentence.CODE)
        self.findings = in_order(findings, self.survey.document.lines)
        self.share = share_of(self.survey, self.settings)
        self.readability = readability_of(self.survey)

    def add_evidence(self) -> None:
        """Run the checklist's rules too. They count in none of the figures."""
        if tuple(self.settings.select) == RULES:
            more = [mark for code in FOR_THE_CHECKLIST for mark in self._also_run(code)]
            self.findings = in_order(self.findings + more, self.survey.document.lines)

    def note_doubt(self, warning: str) -> None:
        """Keep a warning from the reading of the page, unless the report tells of it already."""
        read = (self.original, *filter(None, self.sources.values()))
        if not any(warning.endswith(cause) for each in read for cause in each.unread):
            self.doubts.append(warning)

    def row(self) -> PageRow:
        """Its line in the list of pages."""
        not_run = frozenset(code for code in _COUNTED if not self.ran(code))
        return PageRow(self.figures, self.tallies, not_run)

    def ran(self, code: str) -> bool:
        """Whether a rule ran. If it did not, to have no findings of it means nothing."""
        return bool(self.collation) if code == meaning_change.CODE else code in self._rules_run

    def of_rules(self, *codes: str) -> list[Mark]:
        """The findings of some rules."""
        return [finding for finding in self.findings if finding.code in codes]

    @cached_property
    def units(self) -> TextUnits:
        """Its sentences, rows and insets."""
        document = self.survey.document
        words = [analysis.words for analysis in self.survey.analyses]
        # The checks see no words in another language, but the reviewer does.
        for number in {stretch.block for stretch in self.survey.foreign}:
            words[number] = Words(document.blocks[number].text, self.checker.vocabulary)
        return TextUnits(Sight(document), words)

    @cached_property
    def lines(self) -> list[ReviewLine]:
        """Each beside its source, if it has one."""
        if self.collation and self.collation.has_verdict:
            return lines_beside(self.units, self.collation)
        return lines_alone(self.units, names_a_source=bool(self.sources))

    def by_term(self, code: str) -> list[list[Mark]]:
        """The findings of a rule, each term's together, the most used first."""
        uses: dict[str, list[Mark]] = {}
        for finding in self.of_rules(code):
            uses.setdefault(finding.term, []).append(finding)
        return sorted(uses.values(), key=len, reverse=True)

    @cached_property
    def figures(self) -> Figures:
        """The page in numbers."""
        readability = self.readability
        comparison = self.collation.comparison if self.collation else None
        return Figures(
            path=self.name,
            words=self.share.words,
            sentences=readability.counts.sentences,
            complex_words=self.share.uses.total(),
            complex_share=self.share.percent,
            unexplained_terms=len(self.by_term(complex_word.CODE)),
            unexplained_abbreviations=len(self.by_term(unexplained_abbreviation.CODE)),
            accepted_explanations=len(self.explanations),
            long_sentences=len(self.of_rules(long_sentence.CODE)),
            risks=len(self.of_rules(*RISKS)),
            flesch_kincaid=readability.flesch_kincaid,
            smog=readability.smog,
            too_short_for_flesch_kincaid=readability.is_short_for_flesch_kincaid,
            too_short_for_smog=readability.is_short_for_smog,
            reference_score=comparison.score if comparison else None,
        )

    @cached_property
    def explanations(self) -> list[Explanation]:
        """The first of each term. plainword cannot tell whether one is right."""
        level = LEVELS.index(self.settings.level)
        first: dict[str, Sighting] = {}
        for sighting in self.survey.sightings:
            term = sighting.term
            is_markable = term.level <= level and (
                term.kind != "drug" or self.settings.mark_drug_names
            )
            if sighting.verdict is Verdict.EXPLAINS and is_markable:
                first.setdefault(term.name, sighting)
        return list(map(self._explanation, first.values()))

    def _also_run(self, code: str) -> list[Mark]:
        if code in self._rules_run or code in self.settings.ignore:
            return []
        self._rules_run.add(code)
        return list(rule_of(code).check(Draft(self._advice, self.limits, self.name)))

    def _collate(self, references: ReadReference | GivenSources) -> "Collation | None":
        document, comparison = self.survey.document, None
        if isinstance(references, GivenSources):
            originals, comparison = list(references.originals), references.comparison
            self.sources = {original.name: original for original in originals}
        else:
            for comment in document.directives.references:
                try:
                    self.sources[comment.text] = Original(comment.text, *references(comment.text))
                except PlainwordError as error:
                    self.sources[comment.text] = None
                    self.source_faults.append(f'Cannot compare with "{comment.text}": {error}.')
            named = (self.sources[comment.text] for comment in document.directives.references)
            originals = list(filter(None, named))
        # Against only some of its sources, a sound page would seem to invent much.
        if self.source_faults or not originals:
            return None
        # Few pages name a source, and numpy is slow to import.
        from plainword.review.collation import Collation  # noqa: PLC0415

        try:
            collation = Collation(document, originals, self.checker, comparison)
        except PlainwordError as error:
            self.source_faults.append(f'Cannot compare with "{originals[0].name}": {error}.')
            return None
        if not collation.has_verdict:
            self.source_faults.append(collation.comparison.summary())
        return collation

    def _explanation(self, sighting: Sighting) -> Explanation:
        term, words = sighting.term, sighting.analysis.words
        sentence = words.sentences.around(term.first)
        following = words.sentences.around(min(sentence.stop, len(words) - 1))
        if following != sentence and self._is_explained_within(sentence, sighting):
            following = sentence
        first = max(sentence.start, term.first - _QUOTED_WORDS)
        stop = min(following.stop, term.stop + _QUOTED_WORDS)
        start, end = words.span(first, stop)
        passage = words.text[start : end + len(words.gaps[stop].split(" ")[0])]
        passage = "… " * (first > sentence.start) + passage + " …" * (stop < following.stop)
        if term.stop - term.first == len(words) and (
            next_block := self._after.get(id(sighting.block))
        ):
            passage += f": {' '.join(next_block.split()[:_QUOTED_WORDS])}"
        span = self.survey.span(sighting.block, *words.span(term.first, term.stop))
        return Explanation(span, readable(passage), self._advice.meaning(term))

    def _is_explained_within(self, sentence: range, sighting: Sighting) -> bool:
        """If so, a change to the next sentence is no reason to confirm it again."""
        words = sighting.analysis.words
        start, end = words.span(sentence.start, sentence.stop)
        alone, _ = self.checker.survey(
            words.text[start:end] + words.gaps[sentence.stop], "plaintext"
        )
        return any(
            use.term.name == sighting.term.name and use.verdict is Verdict.EXPLAINS
            for use in alone.sightings
        )

    @cached_property
    def _after(self) -> dict[int, str]:
        """A glossary explains a term in the next block."""
        return {id(block): after.text for block, after in pairwise(self.survey.document.blocks)}
