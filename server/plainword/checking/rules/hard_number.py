"""`hard-number`: a chance that readers misjudge, or a sum that is left to them."""

from collections.abc import Iterator

from plainword.checking.findings import Finding
from plainword.checking.lists_on_page import lists_in
from plainword.checking.rule import Draft, Rule
from plainword.checking.style_findings import finding_of_fault, findings_of
from plainword.style.fault import StyleFault
from plainword.style.frequencies import changing_denominators
from plainword.style.numbers import CHANGING, frequencies_of, hard_numbers

CODE = "hard-number"


def _check(draft: Draft) -> Iterator[Finding]:
    yield from findings_of(draft, CODE, hard_numbers)
    yield from _down_lists(draft)


def _down_lists(draft: Draft) -> Iterator[Finding]:
    """A list of risks is compared item by item. It is marked where its denominator changes."""
    blocks, analyses = draft.survey.document.blocks, draft.survey.analyses
    for items in lists_in(blocks):
        for analysis in (analyses[item] for item in items):
            if analysis.frequencies is None:
                analysis.frequencies = frequencies_of(analysis.words)
        listed = [(i, own[0]) for i in items if (own := analyses[i].frequencies) and len(own) == 1]
        if changing_denominators([frequency for _, frequency in listed]):
            item, changed = next(pair for pair in listed if pair[1].of != listed[0][1].of)
            yield from finding_of_fault(
                draft, CODE, blocks[item], StyleFault(*changed[:2], CHANGING)
            )


RULE = Rule(CODE, "A chance that readers misjudge, or a sum left to them.", "advice", _check)
