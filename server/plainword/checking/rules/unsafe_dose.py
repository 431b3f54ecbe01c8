"""`unsafe-dose`: a dose that is written so that it can be misread: "5.0 mg"."""

from collections.abc import Iterator
from functools import partial

from plainword.checking.findings import Finding
from plainword.checking.rule import Draft, Rule
from plainword.checking.style_findings import findings_of
from plainword.style.doses import unsafe_doses

CODE = "unsafe-dose"


def _check(draft: Draft) -> Iterator[Finding]:
    return findings_of(draft, CODE, partial(unsafe_doses, style=draft.settings.style))


RULE = Rule(CODE, "A dose that is written so that it can be misread.", "advice", _check)
