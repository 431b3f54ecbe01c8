"""What can be told from one block's text alone, and may therefore be kept by that text."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import repeat

from plainword.detection.detector import Detector, Use
from plainword.detection.judge import STANDARD
from plainword.detection.terms import Term
from plainword.language.counts import Counts
from plainword.language.words import Words
from plainword.suggestions.fix import Fix
from plainword.text.blocks import Block


@dataclass(slots=True)
class Analysis:
    """A block's words, its terms, and the uses that may be reported."""

    words: Words
    terms: list[Term]
    uses: list[Use]
    fixes: dict[object, list[Fix]] = field(default_factory=dict)
    """Worked out on demand, and kept by what found them, the term, its sense and the dialect."""
    messages: dict[object, str] = field(default_factory=dict)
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
        texts = [block.text for block in blocks]
        unchanged = {text: kept[text] for text in texts if text in kept}
        new = [text for text in dict.fromkeys(texts) if text not in unchanged]
        # Each step is done for all blocks before the next, which keeps its code in the CPU's cache.
        detector, level = self._detector, self._level
        words = [Words(text, detector.vocabulary) for text in new]
        terms = detector.terms_in_each(words, level)
        uses = list(map(detector.uses, words, terms, repeat(level)))
        kept.clear()
        kept.update(unchanged)
        kept.update(zip(new, map(Analysis, words, terms, uses), strict=True))
        return [kept[text] for text in texts]
