"""Terms that the writer has chosen to keep."""

import re
from collections.abc import Iterable

from plainword.detection.terms import Term
from plainword.language.spelled import keys_in
from plainword.language.words import Words
from plainword.vocabulary.tables import Vocabulary

# A row pasted from a spreadsheet gives one term a cell.
_SEPARATOR = re.compile(r"[\t,;]")


class AllowedTerms:
    """An allowed term covers its spellings, its inflections and any hard word inside it."""

    def __init__(self, terms: Iterable[str], vocabulary: Vocabulary) -> None:
        self._bases = vocabulary.bases
        self._names: set[str] = set()
        self._phrases: set[tuple[str, ...]] = set()
        for term in _SEPARATOR.split(",".join(terms)):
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
