"""Find the hard terms among a block's words: by the lexicon first, then by the vote."""

from functools import lru_cache
from typing import NamedTuple

from plainword.detection.model import Model
from plainword.text.sentences import Sentences
from plainword.text.words import Words, fold
from plainword.vocabulary.forms import WordForms
from plainword.vocabulary.lexicon import Entry, Lexicon

# These change the meaning of what follows the hyphen, so they are part of the term.
_PREFIXES = frozenset(
    """anti bi co contra de extra hemi hyper hypo inter intra macro micro mid multi neo non peri
    post pre pro pseudo re semi sub supra trans ultra un""".split()
)
_CACHED_WORDS = 1 << 17
# A "sentence" can be a whole table dumped as text; cues further off than this say nothing.
_CUE_REACH = 40


class Term(NamedTuple):
    """A hard term: the words from `first` to before `stop`."""

    first: int
    stop: int
    name: str
    """The same for all its spellings and inflections."""
    entry: Entry | None


class Detector:
    """Finds terms at one level."""

    def __init__(self, model: Model, level: str, lexicon: Lexicon, forms: WordForms) -> None:
        self._model = model
        self._forms = forms
        self._is_complex = lru_cache(_CACHED_WORDS)(lambda key: model.is_complex(key, level))
        self._form = lru_cache(_CACHED_WORDS)(lexicon.get)
        self._is_notable = lru_cache(_CACHED_WORDS)(self._may_start_term)

    def terms(self, words: Words) -> list[Term]:
        """The hard terms, in order."""
        notable = set(filter(self._is_notable, set(words.written)))
        starts = [index for index, word in enumerate(words.written) if word in notable]
        sentences = Sentences(words)
        terms: list[Term] = []
        done = 0
        for index in starts:
            if index < done:
                continue
            stop, entries = self._longest_listed(words, sentences, index)
            term = (
                self._listed_term(words, index, stop, entries)
                if entries
                else self._voted_term(words, index, done)
            )
            if (
                term
                and term.first > (terms[-1].stop if terms else 0)
                and self._has_prefix(words, term.first)
            ):
                # The entry would give the meaning of "malignant" for "non-malignant".
                term = self._unlisted(words, term.first - 1, term.stop)
            if term:
                terms.append(term)
            done = term.stop if term else stop
        return terms

    def name_of(self, keys: list[str]) -> str:
        """What a term with these words is called in findings, whatever its spelling or form."""
        form = self._form(" ".join(keys)) or self._form("".join(keys))
        if form and form.entries:
            return form.entries[0].term
        return " ".join([*keys[:-1], self._forms.base(keys[-1])])

    def _may_start_term(self, word: str) -> bool:
        key = fold(word)
        return self._is_complex(key) or key in _PREFIXES or self._form(key) is not None

    def _longest_listed(
        self, words: Words, sentences: Sentences, first: int
    ) -> tuple[int, list[Entry]]:
        matches: list[tuple[int, tuple[Entry, ...]]] = []
        phrase, stop = words.keys[first], first + 1
        while True:
            form = self._form(phrase)
            if form:
                matches.append((stop, form.entries))
            if words.hyphenated(stop) and self._form(phrase + words.keys[stop]):
                phrase += words.keys[stop]
            elif form and form.continues and words.joined(stop):
                phrase += " " + words.keys[stop]
            else:
                break
            stop += 1
        for stop, entries in reversed(matches):
            if fitting := [e for e in entries if self._fits(e, words, sentences, first)]:
                return stop, fitting
        return first + 1, []

    def _fits(self, entry: Entry, words: Words, sentences: Sentences, index: int) -> bool:
        if entry.mode == "leave" and self._model.votes_alone:
            return False
        if not entry.cues and not entry.unless:
            return True
        sentence = sentences.around(index)
        start, stop = (
            max(sentence.start, index - _CUE_REACH),
            min(sentence.stop, index + _CUE_REACH),
        )
        near = words.keys[start:index] + words.keys[index + 1 : stop]
        context = {*near, *map(self._forms.base, near)}
        return context.isdisjoint(entry.unless) and not (
            entry.cues and context.isdisjoint(entry.cues)
        )

    def _listed_term(
        self, words: Words, first: int, stop: int, entries: list[Entry]
    ) -> Term | None:
        hard = [entry for entry in entries if entry.mode != "leave"]
        if self._model.votes_alone and not any(map(self._is_complex, words.keys[first:stop])):
            return None
        if not hard:
            return None
        # Where two senses fit, help for either could be wrong.
        return Term(first, stop, hard[0].term, hard[0] if len(hard) == 1 else None)

    def _voted_term(self, words: Words, index: int, done: int) -> Term | None:
        keys = words.keys
        if not self._is_complex(keys[index]) or (
            keys[index] in _PREFIXES and words.hyphenated(index + 1)
        ):
            return None
        # A hyphen can split one word: "co-ordinate", or any word at the end of a line.
        for first in (index - 1, index):
            if first >= done - 1 and words.hyphenated(first + 1):
                closed = keys[first] + keys[first + 1]
                if closed.isalpha() and not self._is_complex(closed):
                    return None
                if first >= done and self._model.table.get(closed):
                    return self._unlisted(words, first, first + 2, closed)
        stop = index + 1
        while (
            words.hyphenated(stop) and self._is_complex(keys[stop]) and not self._form(keys[stop])
        ):
            stop += 1
        return self._unlisted(words, index, stop)

    def _has_prefix(self, words: Words, index: int) -> bool:
        return words.hyphenated(index) and words.keys[index - 1] in _PREFIXES

    def _unlisted(self, words: Words, first: int, stop: int, closed: str = "") -> Term:
        return Term(first, stop, self.name_of([closed] if closed else words.keys[first:stop]), None)
