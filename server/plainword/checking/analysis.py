"""What can be told from one block's text alone, and may therefore be kept by that text."""

from collections.abc import Iterable
from typing import NamedTuple

from plainword.detection.detector import Detector, Use
from plainword.detection.judge import STANDARD
from plainword.detection.terms import Term
from plainword.suggestions.replacements import Replacement, replacements
from plainword.text.blocks import Block
from plainword.text.words import Words
from plainword.vocabulary.forms import WordForms


class Analysis(NamedTuple):
    """A block's words, its terms of every level, and the uses that may be reported."""

    words: Words
    terms: list[Term]
    uses: list[Use]
    replacements: dict[int, list[Replacement]]
    """By the index of a term's first word."""


class Analyser:
    """Analyses blocks, each text once."""

    def __init__(self, detector: Detector, forms: WordForms, level: int) -> None:
        self._detector = detector
        self._forms = forms
        # A wrong explanation is reported even of a term that `relaxed` lets pass.
        self._level = max(level, STANDARD)

    def analyse(self, blocks: Iterable[Block], kept: dict[str, Analysis]) -> list[Analysis]:
        """Analyse the blocks that `kept` lacks. Afterwards it holds these blocks and no others."""
        earlier = kept.copy()
        kept.clear()
        result = []
        for block in blocks:
            analysis = kept.get(block.text) or earlier.get(block.text) or self._block(block.text)
            kept[block.text] = analysis
            result.append(analysis)
        return result

    def _block(self, text: str) -> Analysis:
        words = Words(text)
        terms = self._detector.terms(words)
        uses = self._detector.uses(words, terms, self._level)
        return Analysis(words, terms, uses, replacements(words, terms, self._forms))
