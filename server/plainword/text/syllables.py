"""Count a word's syllables from its spelling."""

import re
from functools import lru_cache

_VOWELS = re.compile(r"[aeiou]+y?|y(?![aeiou])|(?<=[^aeiou])y[aeiou]+")
_SILENT = re.compile(
    r"""(?<=[^aeiou])(?<![^aeiouylw]l)(?<![bct]r)e$   # take, but not table or centre
    | (?<=[^aeiouscxzg])(?<![cs]h)(?<![^aeiouylw]l)(?<![bct]r)es$   # takes, but not doses
    | (?<=[^aeioutd])(?<![^aeiouylwr]l)(?<![cdt]r)ed$   # asked, but not treated
    | (?<=[gq])ue[sd]?$
    | [aeiou][^aeiou](?:[cg]|th)?e(?=(?:ly|ments?|ful(?:ly)?|less|ness|ty)$)(?<!e[lrn]e)
    | ^(?:some|there|where|home|life|care|side|time)(?=[^aeiou][a-z]{2})
    | ^every | ically$ | ^business
    """,
    re.VERBOSE,
)
_PARTED = re.compile(
    r"""(?<![cgst])ia | (?<=[cgst])ia(?=t|c|s|$|g|b) | (?<![cgstxn])(?<!ll)(?<!sh)io | iu | ii
    | (?<![gp])eo | (?<![gq])u[ao] | ie(?=t|st$|rs?$|nce|nt)(?<![ct]ie) | scie
    | [aeiou]ing | (?<=[^aeiou])y(?=[aeiou]) | (?<=[aeiou][^aeiou])eas?$ | ^(?:re|cre)a(?=ct|t|li)
    | (?:s|th)ms?$ | (?<=[^g])ui(?=d|n) | ue(?=n|l)(?<![gq]ue)
    """,
    re.VERBOSE,
)


@lru_cache(maxsize=1 << 16)
def syllables(key: str) -> int:
    """Of a word in lower case. A number counts as one."""
    return max(1, len(_VOWELS.findall(key)) - len(_SILENT.findall(key)) + len(_PARTED.findall(key)))
