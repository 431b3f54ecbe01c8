"""Every rule, by its code."""

from importlib import import_module

from plainword.checking import rules
from plainword.checking.rule import Rule
from plainword.settings import RULES

RULE_OF: dict[str, Rule] = {
    code: import_module(f"{rules.__name__}.{code.replace('-', '_')}").RULE for code in RULES
}
RISKS = tuple(code for code, rule in RULE_OF.items() if rule.severity == "risk")
