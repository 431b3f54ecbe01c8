"""`dose-style`: "10 mg" where the style writes "10mg", or the other way round."""

from collections.abc import Iterator

from plainword.checking.findings import Finding
from plainword.checking.rule import Draft, Rule
from plainword.checking.style_findings import findings_of
from plainword.style.doses import against_habit

CODE = "dose-style"


def _check(draft: Draft) -> Iterator[Finding]:
    return findings_of(draft, CODE, lambda words, _: against_habit(words, draft.settings.style))


RULE = Rule(CODE, "A dose that the chosen style writes in another way.", "advice", _check)
