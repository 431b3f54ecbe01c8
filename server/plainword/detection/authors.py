"""The authors in a list of references, whose initials look like abbreviations."""

import re
from collections.abc import Iterator

from plainword.detection.terms import Term
from plainword.language.words import Words
from plainword.lists import class_of_words
from plainword.vocabulary.kinds import DRUG, MEDICAL, NAME

_PARTICLES = class_of_words("name-particles")
_MAY_HOLD_ONE = re.compile(r"\s[A-Z]{1,3},")
_INITIALS = re.compile("[A-Z]{1,3}")
_LONGEST_SURNAME = 4
_FEWEST_AUTHORS = 3


def without_authors(words: Words, terms: list[Term]) -> list[Term]:
    """Drop the terms in "Okafor ME, de Vries MS, et al.", but not in "Chest CT, Head MRI"."""
    if not terms or not _MAY_HOLD_ONE.search(words.text):
        return terms
    inside = {
        index
        for run in _runs(words)
        if _are_people(words, run)
        for index in range(run[0].start, run[-1].stop)
    }
    return [term for term in terms if term.first not in inside]


def _runs(words: Words) -> Iterator[list[range]]:
    """Each range is a surname and its initials, and only a comma parts it from the next."""
    run: list[range] = []
    for index in words.where(_INITIALS.fullmatch):
        if (start := _start_of_surname(words, index)) is None:
            continue
        if run and (run[-1].stop != start or words.gaps[start].strip() != ","):
            yield run
            run = []
        run.append(range(start, index + 1))
    if run:
        yield run


def _start_of_surname(words: Words, initials: int) -> int | None:
    start = initials
    while start > max(0, initials - _LONGEST_SURNAME) and words.joined(start):
        word = words.written[start - 1]
        is_part = word in _PARTICLES or words.hyphenated(start - 1) or word[0].isupper()
        if not is_part or word.isupper():
            break
        start -= 1
    return start if start < initials else None


def _are_people(words: Words, run: list[range]) -> bool:
    """A drug is often followed by letters too: "Metformin TDS, Ramipril BD, Aspirin OD"."""
    has_others = words.keys[run[-1].stop : run[-1].stop + 2] == ["et", "al"]
    if len(run) < _FEWEST_AUTHORS and not has_others:
        return False
    kinds = [words.records[author.stop - 2].kind for author in run]
    names = sum(bool(kind & NAME and not kind & MEDICAL) for kind in kinds)
    is_mostly_names = 2 * (names + kinds.count(0)) > len(kinds) and (names or has_others)
    return bool(is_mostly_names) and not any(kind & DRUG for kind in kinds)
