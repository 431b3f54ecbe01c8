"""Find the terms of a team's own glossary, which are marked whatever else is known of them."""

from collections.abc import Iterator
from itertools import compress, count

from plainword.detection.judge import RELAXED
from plainword.detection.terms import Term
from plainword.language.words import Words
from plainword.vocabulary.lexicon import Entry, Lexicon

# As in "A&E", "b.i.d." and "Graves' disease".
_INNER_MARKS = frozenset("&/.+'’")


def with_house_terms(found: list[Term], glossary: Lexicon, words: Words) -> list[Term]:
    """The glossary's terms in place of ours. A longer listed term may mean more, so it stays."""
    owners = {index: term for term in found for index in range(term.first, term.stop)}
    house = [
        term
        for term in _house_terms(glossary, words)
        if not _is_inside(term, owners.get(term.first))
    ]
    taken = {index for term in house for index in range(term.first, term.stop)}
    kept = (term for term in found if taken.isdisjoint(range(term.first, term.stop)))
    return sorted([*house, *kept], key=lambda term: term.first)


def _is_inside(term: Term, other: Term | None) -> bool:
    if not other or other.kind != "word":
        return False
    return term.stop <= other.stop and (other.first, other.stop) != (term.first, term.stop)


def _house_terms(glossary: Lexicon, words: Words) -> Iterator[Term]:
    done = 0
    for first in compress(count(), map(glossary.get, words.keys)):
        if first >= done and (matches := list(_matches(glossary, words, first))):
            done, entry = matches[-1]
            yield Term(first, done, entry.term, RELAXED, entry)


def _matches(glossary: Lexicon, words: Words, first: int) -> Iterator[tuple[int, Entry]]:
    phrase, stop = words.keys[first], first + 1
    while form := glossary.get(phrase):
        written = "".join(words.written[first:stop])
        if entry := next((e for e in form.entries if _agrees_in_case(e, written)), None):
            yield stop, entry
        if stop == len(words) or not (
            words.joined(stop) or words.gaps[stop].strip() in _INNER_MARKS
        ):
            return
        phrase, stop = f"{phrase} {words.keys[stop]}", stop + 1


def _agrees_in_case(entry: Entry, written: str) -> bool:
    """The glossary's "ALL" is not the word "all"."""
    return not entry.term.isupper() or written[:2].isupper()
