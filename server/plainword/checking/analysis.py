"""What can be told from one block's text alone, and may therefore be kept by that text."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import repeat
from typing import TYPE_CHECKING, NamedTuple

from plainword.detection.detector import Detector, Use
from plainword.detection.judge import STANDARD
from plainword.detection.terms import Term
from plainword.language.counts import Counts
from plainword.language.foreign import (
    Stretch,
    Tongue,
    blanked,
    foreign_by_company,
    judged_by_words,
    tagged_as_foreign,
)
from plainword.language.words import Words
from plainword.suggestions.fix import Fix
from plainword.text.blocks import Block

if TYPE_CHECKING:
    from plainword.style.fault import StyleFault
    from plainword.style.frequencies import Frequency


@dataclass(slots=True)
class Analysis:
    """A block's words, its terms, and the uses that may be reported."""

    words: Words
    """Those in another language are left out, so no rule sees them."""
    terms: list[Term]
    uses: list[Use]
    tongue: Tongue = "english"
    foreign: Sequence[Stretch] = ()
    """The stretches that its words show to be in another language."""
    fixes: dict[object, list[Fix]] = field(default_factory=dict)
    """Worked out on demand, and kept by what found them, the term, its sense and the dialect."""
    messages: dict[object, str] = field(default_factory=dict)
    faults: dict[str, list["StyleFault"]] = field(default_factory=dict)
    """By rule."""
    frequencies: list["Frequency"] | None = None
    british_lead: int | None = None
    counts: Counts | None = None
    """All these are worked out on demand as well."""


class Foreign(NamedTuple):
    """A stretch of a block's text that is not English, and so is not checked."""

    block: int
    start: int
    end: int


class Analyser:
    """Analyses blocks, each text once."""

    def __init__(self, detector: Detector, level: int) -> None:
        self._detector = detector
        # A wrong explanation is reported even of a term that `relaxed` lets pass.
        self._level = max(level, STANDARD)

    def analyse(
        self, blocks: Sequence[Block], kept: dict[str, Analysis]
    ) -> tuple[list[Analysis], list[Foreign]]:
        """Analyse the blocks that `kept` lacks. Afterwards it holds these blocks and no others."""
        tagged = list(map(tagged_as_foreign, blocks))
        texts = [
            blanked(b.text, own) if own else b.text for b, own in zip(blocks, tagged, strict=True)
        ]
        unchanged = {text: kept[text] for text in texts if text in kept}
        new = [text for text in dict.fromkeys(texts) if text not in unchanged]
        analysed = self._analyses_of(new)
        kept.clear()
        kept.update(unchanged)
        kept.update(zip(new, analysed, strict=True))
        analyses = [kept[text] for text in texts]
        tongues = [analysis.tongue for analysis in analyses]
        for number in foreign_by_company(blocks, tongues) if "foreign" in tongues else ():
            whole = [(0, len(texts[number]))]
            words = Words(blanked(texts[number], whole), self._detector.vocabulary)
            analyses[number], tagged[number] = Analysis(words, [], [], "foreign", whole), []
        foreign = [
            Foreign(number, *stretch)
            for number, (analysis, own) in enumerate(zip(analyses, tagged, strict=True))
            if own or analysis.foreign
            for stretch in _joined([*own, *analysis.foreign])
        ]
        return analyses, foreign

    def _analyses_of(self, texts: list[str]) -> list[Analysis]:
        # Each step is done for all blocks before the next, which keeps its code in the CPU's cache.
        detector, level = self._detector, self._level
        words = [Words(text, detector.vocabulary) for text in texts]
        judged = list(map(judged_by_words, words))
        for number, (_, foreign) in enumerate(judged):
            if foreign:
                words[number] = Words(blanked(texts[number], foreign), detector.vocabulary)
        terms = detector.terms_in_each(words, level)
        uses = map(detector.uses, words, terms, repeat(level))
        tongues, stretches = ([each[0] for each in judged], [each[1] for each in judged])
        return list(map(Analysis, words, terms, uses, tongues, stretches))


def _joined(stretches: list[Stretch]) -> list[Stretch]:
    joined: list[Stretch] = []
    for start, end in sorted(stretches):
        if joined and start <= joined[-1][1]:
            joined[-1] = joined[-1][0], max(end, joined[-1][1])
        else:
            joined.append((start, end))
    return joined
