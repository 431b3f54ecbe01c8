"""Replace every use of a term in a document, each as its own sentence needs."""

from typing import NamedTuple

from plainword.checking.advice import Advice
from plainword.checking.findings import Edit
from plainword.checking.survey import Sighting


class EveryUse(NamedTuple):
    """The edits, in order."""

    edits: list[Edit]
    replaced: int
    left: int
    """The uses where no words are safe, and those in another sense."""


def every_use(chosen: Sighting, advice: Advice, level: int) -> EveryUse:
    """Each marked use in the sense of the `chosen` one gets its own first replacement."""
    term = chosen.term
    edits: list[Edit] = []
    uses = [s for s in advice.survey.unexplained(level, (term.kind,)) if s.term.name == term.name]
    replaced = 0
    for use in uses:
        swap = advice.best_swap(use) if _sense(use) == _sense(chosen) else None
        if not swap or swap.source == "thesaurus":
            continue
        if not edits or edits[-1].end.offset <= swap.edits[0].start.offset:
            edits += swap.edits
            replaced += 1
    return EveryUse(edits, replaced, len(uses) - replaced)


def _sense(sighting: Sighting) -> object:
    term = sighting.term
    return term.entry.sense if term.entry else term.readings
