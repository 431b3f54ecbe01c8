"""`inclusive-language`: words that label or blame a person: "diabetics"."""

from collections.abc import Iterator

from plainword.checking.findings import Finding
from plainword.checking.rule import Draft, Rule
from plainword.checking.style_findings import findings_of
from plainword.style.labels import labels_in

CODE = "inclusive-language"


def _check(draft: Draft) -> Iterator[Finding]:
    return findings_of(draft, CODE, labels_in)


RULE = Rule(CODE, "Words that label or blame a person.", "advice", _check)
