"""The rules whose findings could mislead a patient, and not only puzzle one."""

from plainword.checking import meaning_change, unknown_directive, wrong_explanation

RISKS = (wrong_explanation.CODE, meaning_change.CODE, unknown_directive.CODE)
