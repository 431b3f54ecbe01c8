"""Tell the names of people, places and organisations from jargon that has a capital."""

import re

from plainword.detection.terms import Term
from plainword.language.classes import SMALL_WORDS
from plainword.language.words import Words
from plainword.lists import class_of_words
from plainword.vocabulary.kinds import MEDICAL, NAME, WORD

_TITLES = class_of_words("titles")
_BODIES = class_of_words("bodies")
_ALSO_ORDINARY = class_of_words("ordinary-bodies")
_BODIES_IN_A_TITLE = _BODIES - _ALSO_ORDINARY
_EPONYM_NOUNS = class_of_words("eponym-nouns")
_LONGEST_NAME = 4
_INNER_CAPITAL = re.compile("[a-z][A-Z][a-z]")


def without_names(words: Words, terms: list[Term]) -> list[Term]:
    """Judged by a word's capitals, its neighbours, and how corpora write it."""
    records = words.records
    return [
        term
        for term in terms
        if ((word := records[term.first]).written == word.key and word.kind != NAME)
        or term.kind == "drug"
        or not _is_name(words, term)
    ]


def _is_name(words: Words, term: Term) -> bool:
    """Whether a term is a name, or stands in one."""
    first = term.first
    if not words.is_capitalised(first):
        return not term.entry and _is_name_in_lower_case(words, term)
    if _follows_title(words, first):
        return True
    if eponym_stop(words, term):
        return False
    if not term.entry and _INNER_CAPITAL.search(words.written[first]):
        return True
    kind = words.records[first].kind
    if not term.entry and kind & NAME and not kind & MEDICAL:
        return True
    capital_is_due = words.sentences.capital_is_due
    if _in_name_of_body(words, term):
        return True
    if term.entry:
        # "She goes to Mass": an everyday word with a capital is not in its medical sense.
        return bool(kind & NAME) and term.stop == first + 1 and not capital_is_due(first)
    if kind & MEDICAL or words.hyphenated(first + 1):
        return not (kind or _looks_medical(words, term))
    if not kind:
        return not _looks_medical(words, term)
    return not (kind & WORD and capital_is_due(first))


def eponym_stop(words: Words, term: Term) -> int | None:
    """Where an eponym such as "Sjögren's syndrome" ends, if the term starts one."""
    if term.entry or not words.is_capitalised(term.first):
        return None
    stop = term.stop
    while words.hyphenated(stop) and stop - term.stop < _LONGEST_NAME:
        stop += 1
    if stop < len(words) and not words.records[term.first].kind & MEDICAL:
        follows = words.gaps[stop].lstrip("'’").isspace()
        return stop + 1 if follows and words.keys[stop] in _EPONYM_NOUNS else None
    return None


def _is_name_in_lower_case(words: Words, term: Term) -> bool:
    if _INNER_CAPITAL.search(words.written[term.first]):
        return True
    return words.records[term.first].kind == NAME and not _looks_medical(words, term)


def _looks_medical(words: Words, term: Term) -> bool:
    return words.vocabulary.looks_medical("".join(words.keys[term.first : term.stop]))


def _follows_title(words: Words, index: int) -> bool:
    if _TITLES.isdisjoint(words.keys[max(0, index - _LONGEST_NAME) : index]):
        return False
    reach = 1 if words.sentences.is_title(index) else _LONGEST_NAME
    for before in range(index - 1, max(index - reach, 0) - 1, -1):
        gap = words.gaps[before + 1].lstrip(".")
        if not words.is_capitalised(before) or not (gap.isspace() or gap == "-"):
            return False
        if words.keys[before] in _TITLES:
            return len(words.keys[before]) <= len("prof") or "." not in words.gaps[before + 1]
    return False


def _in_name_of_body(words: Words, term: Term) -> bool:
    if _BODIES.isdisjoint(
        words.keys[max(0, term.first - _LONGEST_NAME - 1) : term.stop + _LONGEST_NAME]
    ):
        return False
    in_title = words.sentences.is_title(term.first)
    bodies = _BODIES_IN_A_TITLE if in_title else _BODIES
    for after in range(term.stop, min(term.stop + _LONGEST_NAME, len(words))):
        key = words.keys[after]
        linking = key == "and" and not in_title
        if not words.joined(after) or not (words.is_capitalised(after) or linking):
            break
        if key in bodies:
            return True
        if in_title and (key in SMALL_WORDS or after > term.stop):
            break
    # "Department of Nephrology", "Society for Clinical Oncology"
    for before in range(term.first - 1, max(term.first - _LONGEST_NAME - 1, 0), -1):
        if not words.spaced(before + 1):
            break
        if words.keys[before] == "of" or (words.keys[before] == "for" and not in_title):
            return words.is_capitalised(before - 1) and words.keys[before - 1] in bodies
        if not words.is_capitalised(before) and words.keys[before] != "and":
            break
    return False
