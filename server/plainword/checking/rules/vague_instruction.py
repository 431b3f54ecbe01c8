"""`vague-instruction`: one that the reader cannot act on: "take as directed"."""

from collections.abc import Iterator
from functools import partial

from plainword.checking.findings import Finding
from plainword.checking.rule import Draft, Rule
from plainword.checking.style_findings import findings_of
from plainword.style.vagueness import vague_instructions

CODE = "vague-instruction"


def _check(draft: Draft) -> Iterator[Finding]:
    return findings_of(draft, CODE, partial(vague_instructions, style=draft.settings.style))


RULE = Rule(CODE, "An instruction with no amount, time or person to ask.", "advice", _check)
