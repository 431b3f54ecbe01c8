"""Terms that the writer has chosen to keep."""

from collections.abc import Iterable

from plainword.detection.terms import Detector, Term
from plainword.text.words import Words
from plainword.vocabulary.forms import WordForms


class AllowedTerms:
    """An allowed term covers its spellings, its inflections and any hard word inside it."""

    def __init__(self, terms: Iterable[str], detector: Detector, forms: WordForms) -> None:
        self._forms = forms
        self._names: set[str] = set()
        self._phrases: set[tuple[str, ...]] = set()
        for term in terms:
            if keys := Words(term).keys:
                self._names.update((detector.name_of(keys), detector.name_of(["".join(keys)])))
                self._phrases.add(tuple(map(forms.base, keys)))
        self._lengths = {len(phrase) for phrase in self._phrases}
        self._words = {word for phrase in self._phrases for word in phrase}

    def covers(self, term: Term, words: Words) -> bool:
        """Whether this use of a term is allowed."""
        if term.name in self._names:
            return True
        if not self._words or self._forms.base(words.keys[term.first]) not in self._words:
            return False
        return any(
            tuple(map(self._forms.base, words.keys[first : first + length])) in self._phrases
            for length in self._lengths
            for first in range(max(0, term.stop - length), term.first + 1)
        )
