"""What can be told from one block's text alone, and may therefore be kept by that text."""

from collections.abc import Iterable
from typing import NamedTuple

from plainword.detection.terms import Detector, Term
from plainword.suggestions.replacements import Replacement, replacements
from plainword.text.blocks import Block
from plainword.text.words import Words
from plainword.vocabulary.forms import WordForms


class Analysis(NamedTuple):
    """A block's words, its hard terms and, for each term, its replacements."""

    words: Words
    terms: list[Term]
    replacements: list[list[Replacement]]


class Analyser:
    """Analyses blocks, each text once."""

    def __init__(self, detector: Detector, forms: WordForms) -> None:
        self._detector = detector
        self._forms = forms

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
        return Analysis(words, terms, replacements(words, terms, self._forms))
