"""Choose a term's sense by its heading and its page, where its sentence left that open."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import chain

from plainword import thresholds
from plainword.checking.analysis import Analysis
from plainword.detection.senses import Evidence, Sense, Senses, narrowed, support
from plainword.detection.terms import Term
from plainword.text.blocks import Block
from plainword.vocabulary.lexicon import JARGON_CUE


class PageSenses:
    """Under the heading "Your teeth", "occlusion" is no blocked artery."""

    def __init__(self, blocks: Sequence[Block], analyses: list[Analysis], senses: Senses) -> None:
        self._blocks = blocks
        self._analyses = analyses
        self._senses = senses
        self._of_headings: dict[int, Evidence] = {}

    def settled(self, term: Term, block: int) -> Term:
        """A term of the block with that index, less the senses that the page rules out."""
        if term.senses:
            senses, is_settled = self._narrowed(term.senses, block)
            return term.in_sense(senses[0]) if is_settled else term._replace(senses=tuple(senses))
        if len(term.readings) > 1 and any(reading.cues for reading in term.readings):
            return term._replace(readings=tuple(self._narrowed(term.readings, block)[0]))
        return term

    def _narrowed(self, senses: Sequence[Sense], block: int) -> tuple[list[Sense], bool]:
        ranked = list(senses)
        for evidence, fewest in ((self._heading(block), 1), (self._page, thresholds.PAGE_CUES)):
            ranked = narrowed(ranked, evidence, fewest)
            if len(ranked) == 1 and support(ranked[0], evidence) >= fewest:
                return ranked, True
        return ranked, False

    def _heading(self, block: int) -> Evidence:
        above = bisect_right(self._headings, block)
        if above not in self._of_headings:
            self._of_headings[above] = self._evidence(self._headings[max(0, above - 1) : above])
        return self._of_headings[above]

    @cached_property
    def _headings(self) -> list[int]:
        return [index for index, block in enumerate(self._blocks) if block.role == "heading"]

    @cached_property
    def _page(self) -> Evidence:
        return self._evidence(range(len(self._blocks)))

    def _evidence(self, blocks: Sequence[int]) -> Evidence:
        keys = chain.from_iterable(self._analyses[index].words.keys for index in blocks)
        evidence = self._senses.evidence_in(keys)
        # Nearly every page has some other jargon.
        del evidence[JARGON_CUE]
        return evidence
