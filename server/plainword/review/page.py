"""All that a reviewer is told of one page."""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from plainword.checking.checker import Checker
from plainword.checking.marks import Mark, in_order
from plainword.checking.readability import readability_of
from plainword.checking.registry import RISKS
from plainword.checking.rule import Draft, ReadReference
from plainword.checking.rules import complex_word, long_sentence, unexplained_abbreviation
from plainword.checking.rules.complex_share import share_of
from plainword.checking.survey import Sighting, Span
from plainword.comparison.results import Comparison
from plainword.detection.glosses.verdicts import Verdict
from plainword.errors import PlainwordError
from plainword.formats.extracted import Extracted
from plainword.formats.parsing import FormatName
from plainword.language.spelled import readable
from plainword.review.figures import Figures
from plainword.review.tallies import tallies_of
from plainword.settings import LEVELS, RULES

EVERY_RULE = {"select": RULES, "ignore": (), "hide-repeats": False}
"""A reviewer sees what is hard, also where CI is told to let it pass."""

# The NHS content guide's limit.
_USUAL_SENTENCE = 20
_QUOTED_WORDS = 40


class Explanation(NamedTuple):
    """A term that passed as explained, with the words around it."""

    span: Span
    passage: str
    meaning: str | None


class Review:
    """A checked page."""

    def __init__(
        self,
        checker: Checker,
        source: str,
        format_name: FormatName,
        name: str,
        read_reference: ReadReference,
    ) -> None:
        self.name = name
        self.unread = source.unread if isinstance(source, Extracted) else []
        self.settings = checker.settings
        self._vocabulary = checker.vocabulary
        self._read_reference = read_reference
        self.survey, self._advice = checker.survey(source, format_name)
        self.sentence_limit = self.settings.max_sentence_length or _USUAL_SENTENCE
        findings = checker.marks(self._advice, name, read_reference)
        self.tallies = tallies_of(findings)
        if not self.settings.max_sentence_length and long_sentence.CODE not in self.settings.ignore:
            limited = replace(self.settings, max_sentence_length=self.sentence_limit)
            findings += long_sentence.RULE.check(Draft(self._advice, limited, name))
        self.findings = in_order(findings, self.survey.document.lines)
        self.share = share_of(self.survey, self.settings)
        self.readability = readability_of(self.survey)

    def of_rules(self, *codes: str) -> list[Mark]:
        """The findings of some rules."""
        return [finding for finding in self.findings if finding.code in codes]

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
            reference_score=self.comparison.score if self.comparison else None,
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

    @cached_property
    def comparison(self) -> Comparison | None:
        """With the reference that the page names. If that fails, `meaning-change` says why."""
        document = self.survey.document
        if not document.directives.references:
            return None
        # Few pages name a reference, and numpy is slow to import.
        from plainword.comparison import methods, passage  # noqa: PLC0415
        from plainword.project.indexes import comparer_for  # noqa: PLC0415

        with suppress(PlainwordError):
            texts = (
                self._read_reference(comment.text) for comment in document.directives.references
            )
            references = [
                passage.read_passage(
                    *text, self._vocabulary, "reference", article=self.settings.html_article
                )
                for text in texts
            ]
            rewrite = passage.passage_of(document, self._vocabulary, "document")
            return comparer_for(self.settings).compare(rewrite, references, methods.Method())
        return None

    def _explanation(self, sighting: Sighting) -> Explanation:
        term, words = sighting.term, sighting.analysis.words
        sentence = words.sentences.around(term.first)
        following = words.sentences.around(min(sentence.stop, len(words) - 1))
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

    @cached_property
    def _after(self) -> dict[int, str]:
        """A glossary explains a term in the next block."""
        return {id(block): after.text for block, after in pairwise(self.survey.document.blocks)}
