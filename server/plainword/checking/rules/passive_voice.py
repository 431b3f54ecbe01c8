"""`passive-voice`: a verb that does not say who acts: "the dose will be adjusted"."""

from collections.abc import Iterator

from plainword.checking.findings import Finding
from plainword.checking.rule import Draft, Rule
from plainword.checking.style_findings import findings_of
from plainword.style.passives import passive_faults

CODE = "passive-voice"


def _check(draft: Draft) -> Iterator[Finding]:
    return findings_of(draft, CODE, lambda words, _: passive_faults(words))


RULE = Rule(CODE, "A verb in the passive voice.", "advice", _check)
