"""What can be told from one block's text alone, and may therefore be kept by that text."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from plainword.detection.detector import Detector, Use
from plainword.detection.judge import STANDARD
from plainword.detection.terms import Term
from plainword.language.counts import Counts
from plainword.language.words import Words
from plainword.suggestions.fix import Fix
from plainword.text.blocks import Block


@dataclass(slots=True)
class Analysis:
    """A block's words, its terms of every level, and the uses that may be reported."""

    words: Words
    terms: list[Term]
    uses: list[Use]
    fixes: dict[tuple[str, int, str], list[Fix]] = field(default_factory=dict)
    """Worked out on demand, and kept by what found them, the term's first word and the dialect."""
    messages: dict[tuple[int, str, int | None], str] = field(default_factory=dict)
    british_lead: int | None = None
    counts: Counts | None = None
    """These three are worked out on demand as well."""


class Analyser:
    """Analyses blocks, each text once."""

    def __init__(self, detector: Detector, level: int) -> None:
        self._detector = detector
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
        words = Words(text, self._detector.vocabulary)
        terms = self._detector.terms(words)
        return Analysis(words, terms, self._detector.uses(words, terms, self._level))
