"""Reading grades, from the running text alone."""

from math import sqrt
from typing import NamedTuple

from plainword.checking.analysis import Analysis
from plainword.checking.survey import Survey
from plainword.language.counts import Counts, counts_of
from plainword.text.blocks import Block

# The samples that the two formulas were made for.
_FLESCH_KINCAID_WORDS = 100
_SMOG_SENTENCES = 30


class Readability(NamedTuple):
    """Grades are US school years, to one decimal. They are None where there is no prose."""

    counts: Counts

    @property
    def flesch_kincaid(self) -> float | None:
        """Kincaid and others, 1975. The formula can go below 0; the grade does not."""
        words, sentences, syllables, _ = self.counts
        if not words:
            return None
        return max(0.0, round(0.39 * words / sentences + 11.8 * syllables / words - 15.59, 1))

    @property
    def smog(self) -> float | None:
        """McLaughlin, 1969."""
        words, sentences, _, long_words = self.counts
        if not words:
            return None
        return round(1.043 * sqrt(long_words * _SMOG_SENTENCES / sentences) + 3.1291, 1)

    @property
    def is_short_for_flesch_kincaid(self) -> bool:
        """Whether there is too little text to trust that grade."""
        return self.counts.words < _FLESCH_KINCAID_WORDS

    @property
    def is_short_for_smog(self) -> bool:
        """Whether there is too little text to trust that grade."""
        return self.counts.sentences < _SMOG_SENTENCES


def readability_of(survey: Survey) -> Readability:
    """Headings, labels in tables, images' text and what is switched off do not count."""
    counts = [
        _counts(fragment, block, analysis)
        for fragment in (*survey.earlier, survey, *survey.later)
        for block, analysis in zip(fragment.document.blocks, fragment.analyses, strict=True)
        if _has_sentences(block)
    ]
    return Readability(Counts(*map(sum, zip(*counts, strict=True))))


def _has_sentences(block: Block) -> bool:
    if block.role == "cell":
        return block.text.rstrip().endswith((".", "!", "?"))
    return block.role != "heading"


def _counts(survey: Survey, block: Block, analysis: Analysis) -> Counts:
    words, directives = analysis.words, survey.document.directives
    if directives.switches or any(piece.quoted for piece in block.pieces):

        def is_read(index: int) -> bool:
            start, end = words.span(index, index + 1)
            is_off = directives.is_off(block.source_span(start, end)[0])
            return block.is_running_text(start) and not is_off

        return counts_of(words, is_read)
    if analysis.counts is None:
        analysis.counts = counts_of(words)
    return analysis.counts
