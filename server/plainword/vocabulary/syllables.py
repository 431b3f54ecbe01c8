"""Estimate syllables from spelling, for the words that the CMU dictionary lacks."""

import re

_VOWELS = re.compile(r"[aeiou]+y?|y(?![aeiou])|(?<=[^aeiou])y[aeiou]+")
_SILENT = re.compile(
    r"""(?<=[^aeiou])(?<![^aeiouylw]l)(?<![bct]r)e$   # take, but not table or centre
    | (?<=[^aeiouscxzg])(?<![cs]h)(?<![^aeiouylw]l)(?<![bct]r)es$   # takes, but not doses
    | (?<=[^aeioutd])(?<![^aeiouylwr]l)(?<![cdt]r)ed$   # asked, but not treated
    | (?<=[gq])ue[sd]?$ | ically$
    | [aeiou][^aeiou](?:[cg]|th)?e(?=(?:ly|ments?|ful(?:ly)?|less|ness|ty)$)(?<!e[lrn]e)
    """,
    re.VERBOSE,
)
# Vowels side by side that are said apart, as in "cardiac", and the "m" of "spasm".
_PARTED = re.compile(
    r"""(?<![cgst])ia | (?<=[cgst])ia(?=[tcsgb]|$) | (?<![cgstxn])(?<!ll)(?<!sh)io | i[ui]
    | (?<![gp])eo | (?<![gq])u[ao] | ie(?=t|st$|rs?$|n[ct])(?<![ct]ie)
    | [aeiou]ing | (?<=[^aeiou])y(?=[aeiou]) | (?<=[aeiou][^aeiou])eas?$ | ^c?rea(?=c?t|li)
    | (?:s|th)ms?$ | (?<=[^g])ui(?=[dn]) | ue(?=[nl])(?<![gq]ue)
    """,
    re.VERBOSE,
)


def estimated_syllables(key: str) -> int:
    """A number counts as one."""
    if key.isdigit():
        return 1
    return max(1, len(_VOWELS.findall(key)) - len(_SILENT.findall(key)) + len(_PARTED.findall(key)))
