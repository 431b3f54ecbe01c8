"""From British spellings towards American ones."""

import re
from collections.abc import Iterator

_RULES = (
    (r"ae(?=[^s])", "e"),
    (r"oe(?=[^s]|s[^s].)", "e"),
    (r"(?<=\w\w)([iy])s(?=e[drs]?\Z|ers\Z|ing\Z|ations?\Z|able\Z)", r"\1z"),
    (r"(?<=\w\w)our", "or"),
    (r"(?<=\w[bt])re(?=s?\Z)", "er"),
    (r"(?<=\w\w[fct])ence(?=s?\Z)", "ense"),
    (r"(?<=\w\w\w[aei])ll(?=ed\Z|ing\Z|[eo]rs?\Z|ous\Z)", "l"),
    (r"(?<=[al]l)ogue(?=s?\Z)", "og"),
    (r"sulph", "sulf"),
    (r"leuc(?=[oa])", "leuk"),
    (r"gramme(?=s?\Z)", "gram"),
    (r"mould", "mold"),
)
_ANY_RULE = re.compile("|".join(british for british, _ in _RULES))


def american_guesses(key: str) -> Iterator[str]:
    """How Americans might spell a word. The caller must check that such a word exists."""
    if not _ANY_RULE.search(key):
        return
    every_rule = key
    for british, american in _RULES:
        every_rule = re.sub(british, american, every_rule)
        if (guess := re.sub(british, american, key)) != key:
            yield guess
    if every_rule != key:
        yield every_rule
