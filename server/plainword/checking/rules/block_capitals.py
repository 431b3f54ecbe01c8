"""`block-capitals`: ordinary words in capitals."""

from collections.abc import Iterator

from plainword.checking.findings import Finding
from plainword.checking.rule import Draft, Rule
from plainword.checking.style_findings import findings_of
from plainword.style.typing_habits import block_capitals

CODE = "block-capitals"


def _check(draft: Draft) -> Iterator[Finding]:
    return findings_of(draft, CODE, lambda words, _: block_capitals(words))


RULE = Rule(CODE, "Ordinary words in block capitals.", "advice", _check)
