"""Terms that the writer has chosen to keep."""

import re
from collections.abc import Iterable
from itertools import chain

from plainword.detection.terms import Term
from plainword.language.listed_terms import (
    either_side_of_slashes,
    in_and_before_brackets,
    with_its_abbreviation,
)
from plainword.language.spelled import keys_in
from plainword.language.words import Words
from plainword.vocabulary.tables import Vocabulary

# A row pasted from a spreadsheet gives one term a cell.
_SEPARATOR = re.compile(r"[\t,;|]")


def _names_in(written: str) -> list[str]:
    """In "stool (poo)" the brackets only remark, but "care pathway (CP)" names two terms."""
    if "/" not in written and "(" not in written and "[" not in written:
        return [written]
    names = with_its_abbreviation(written.strip())
    names += in_and_before_brackets(names[0])[:1]
    return [written, *names, *(side for name in names for side in either_side_of_slashes(name))]


class AllowedTerms:
    """An allowed term covers its spellings, its inflections and any hard word inside it."""

    def __init__(self, terms: Iterable[str], vocabulary: Vocabulary) -> None:
        self._bases = vocabulary.bases
        self._names: set[str] = set()
        self._phrases: set[tuple[str, ...]] = set()
        for term in chain.from_iterable(map(_names_in, _SEPARATOR.split(",".join(terms)))):
            if keys := keys_in(term):
                closed = "".join(keys)
                self._names.update((vocabulary.name_of(keys), vocabulary.name_of([closed]), closed))
                self._phrases.add(tuple(self._bases(keys)))
        self._lengths = {len(phrase) for phrase in self._phrases}
        self._words = {word for phrase in self._phrases for word in phrase}

    def __bool__(self) -> bool:
        return bool(self._names)

    def covers(self, term: Term, words: Words) -> bool:
        """Whether this use of a term is allowed."""
        if term.name.lower() in self._names:
            return True
        if words.records[term.first].base not in self._words:
            return False
        return any(
            tuple(self._bases(words.keys[first : first + length])) in self._phrases
            for length in self._lengths
            for first in range(max(0, term.stop - length), term.first + 1)
        )
