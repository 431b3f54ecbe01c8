"""`wrong-explanation`: a gloss that gives the opposite of what its term means."""

from collections.abc import Iterator

from plainword.checking.findings import Finding
from plainword.checking.rule import Draft, Rule
from plainword.detection.glosses.opposites import true_meaning
from plainword.detection.glosses.verdicts import Verdict

CODE = "wrong-explanation"


def _check(draft: Draft) -> Iterator[Finding]:
    """Each one, at every level and for allowed terms too.

    No fix is offered: only the writer knows whether the term or the gloss is the slip.
    """
    survey, vocabulary, path = draft.survey, draft.advice.vocabulary, draft.path
    for sighting in survey.checked:
        if sighting.verdict is not Verdict.CONTRADICTS:
            continue
        term = sighting.term
        span = survey.span(sighting.block, *sighting.analysis.words.span(term.first, term.stop))
        meaning = true_meaning(term, vocabulary)
        message = (
            f'The explanation of "{span.quote}" looks wrong: the term means "{meaning}". '
            "Check which of the two is meant."
        )
        yield Finding(
            path, CODE, span.text, term.name, True, message, span.start, span.end, meaning
        )


RULE = Rule(CODE, "An explanation that gives the opposite of its term.", "risk", _check)
