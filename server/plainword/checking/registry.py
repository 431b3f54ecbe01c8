"""Every rule, by its code."""

from importlib import import_module

from plainword.checking import rules
from plainword.checking.rule import Rule
from plainword.settings import RULES


def rule_of(code: str) -> Rule:
    """A rule is loaded when it is first asked for, so one that is off costs no time."""
    rule: Rule = import_module(f"{rules.__name__}.{code.replace('-', '_')}").RULE
    return rule


RULE_OF = {code: rule_of(code) for code in RULES}
"""Those that run by default."""
RISKS = tuple(code for code, rule in RULE_OF.items() if rule.severity == "risk")
