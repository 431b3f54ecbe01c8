"""`negative-contraction`: "don't", which a hurried reader takes for "do"."""

from collections.abc import Iterator

from plainword.checking.findings import Finding
from plainword.checking.rule import Draft, Rule
from plainword.checking.style_findings import findings_of
from plainword.style.typing_habits import negative_contractions

CODE = "negative-contraction"


def _check(draft: Draft) -> Iterator[Finding]:
    return findings_of(draft, CODE, lambda words, _: negative_contractions(words))


RULE = Rule(CODE, "A contraction that hides its not.", "advice", _check)
