"""Find hard words and listed phrases: by the lexicon first, then by the vote."""

from collections.abc import Collection, Iterator
from itertools import compress, count, repeat
from operator import not_
from typing import NamedTuple

from plainword.detection.judge import PLAIN, RELAXED, STANDARD, STRICT, Judge
from plainword.detection.senses import Choice, Senses
from plainword.detection.terms import Term
from plainword.language.words import Words
from plainword.lists import class_of_words
from plainword.memo import memoized
from plainword.vocabulary.kinds import DRUG
from plainword.vocabulary.lexicon import Entry
from plainword.vocabulary.parts import halves, stems
from plainword.vocabulary.tables import Vocabulary

_PREFIXES = class_of_words("hyphenated-prefixes")
SALTS = class_of_words("salts")
_SHORTEST_WORD = 3
_LONGEST_CLOSED_UP = 20


class _Marking(NamedTuple):
    """A term less its place."""

    name: str
    level: int
    entry: Entry | None = None
    senses: tuple[Entry, ...] = ()


class _Alone(NamedTuple):
    """What a word is with no hyphen near it, and with none of its `followers` after it."""

    marking: _Marking | None
    followers: Collection[str]
    needs_context: bool


_ALWAYS = ""
_ONLY_ALWAYS = frozenset([_ALWAYS])
_NEVER: frozenset[str] = frozenset()


class HardWords:
    """The lexicon says which words are hard, and the vote judges the rest."""

    def __init__(self, judge: Judge, senses: Senses, vocabulary: Vocabulary) -> None:
        self._judge = judge
        self._vocabulary = vocabulary
        self._senses = senses
        self._form = vocabulary.lexicon.get
        self._alone = memoized(self._judge_alone)
        self._worth_a_look = memoized(self._signs_of_a_term)

    def find(self, words: Words, level: int, in_phrases: set[int]) -> list[Term]:
        """The terms in order: those up to `level`, and any other that may be in a longer one."""
        terms: list[Term] = []
        done = 0
        keys = words.keys
        near_hyphen = {index - distance for index in words.hyphens for distance in (0, 1, 2)}
        # "in" starts many listed phrases but seldom one here, and this passes it by in C.
        signs = zip([*keys[1:], _ALWAYS], repeat(_ALWAYS))
        is_passed = map(frozenset.isdisjoint, map(self._worth_a_look, keys), signs)
        looked_at = compress(count(), map(not_, is_passed))
        for index in sorted({*looked_at, *near_hyphen} - {-1, -2}) if near_hyphen else looked_at:
            if index < done or not (alone := self._alone(keys[index])):
                continue
            marking, followers, needs_context = alone
            starts_phrase = (
                followers and keys[index + 1 : index + 2] and keys[index + 1] in followers
            )
            if not (needs_context or starts_phrase or index in near_hyphen):
                is_wanted = marking and (marking.level <= level or index in in_phrases)
                if marking and (is_wanted or not words.written[index].islower()):
                    terms.append(Term(index, index + 1, *marking))
                continue
            free = terms[-1].stop if terms else 0
            stop, choice = self._longest_listed(words, index)
            term = self._term(words, range(index, stop), choice, free)
            if term and term.first > free and self._has_prefix(words, term.first):
                # The entry would give the meaning of "malignant" for "non-malignant".
                name = self._vocabulary.name_of(words.keys[term.first - 1 : term.stop])
                term = Term(term.first - 1, term.stop, name, term.level, kind=term.kind)
            if term:
                terms.append(term)
            done = term.stop if term else stop
        return terms

    def inside(self, words: Words, phrase: Term) -> Iterator[Term]:
        """The words of a listed phrase that would be terms on their own."""
        for index in range(phrase.first, phrase.stop):
            form = self._form(words.keys[index])
            choice = self._senses.choose(form.entries if form else (), words, index, index + 1)
            if term := self._term(words, range(index, index + 1), choice, index):
                yield term

    def _term(self, words: Words, place: range, choice: Choice, free: int) -> Term | None:
        if choice.is_listed:
            listed = self._listed(words.keys[place.start : place.stop], choice)
            return listed and Term(place.start, place.stop, *listed)
        if drug := self._drug(words, place.start):
            return drug
        term = self._voted(words, place.start, free)
        is_alone = term and (term.first, term.stop) == (place.start, place.stop)
        return term._replace(senses=tuple(choice.entries)) if term and is_alone else term

    def _signs_of_a_term(self, key: str) -> frozenset[str]:
        """The next words with which a word may start a term; `_ALWAYS` if it may with any."""
        if not (alone := self._alone(key)):
            return _NEVER
        return _ONLY_ALWAYS if alone.marking or alone.needs_context else frozenset(alone.followers)

    def _judge_alone(self, key: str) -> _Alone | None:
        """None for a word that can start no term, as most cannot."""
        form, level = self._form(key), self._judge.level(key)
        is_drug = bool(self._vocabulary.word(key).kind & DRUG)
        if level == PLAIN and not form and not is_drug and key not in _PREFIXES:
            return None
        entries, followers = form or ((), ())
        if binding := [e for e in entries if e.mode != "leave" or self._judge.follows_lexicon]:
            marking = self._listed([key], Choice(binding, is_settled=True))
        else:
            is_marked = level < PLAIN and not (self._is_stump(key) or self._is_closed_up(key))
            marking = _Marking(self._vocabulary.name_of([key]), level) if is_marked else None
        has_senses = len(binding) > 1 or any(e.cues or e.unless for e in entries)
        return _Alone(marking, followers, is_drug or has_senses)

    def _is_stump(self, key: str) -> bool:
        """As in "et al.", and what is left of a code."""
        return len(key) < _SHORTEST_WORD and self._judge.follows_lexicon

    def _is_closed_up(self, key: str) -> bool:
        """As "hayfever" is: an everyday phrase that is typed with no space."""
        if self._vocabulary.word(key).kind or len(key) > _LONGEST_CLOSED_UP:
            return False
        return any(self._is_spared(" ".join(pair)) for pair in halves(key, _SHORTEST_WORD))

    def _is_spared(self, phrase: str) -> bool:
        form = self._form(phrase) if self._judge.follows_lexicon else None
        return form is not None and {entry.mode for entry in form.entries} == {"leave"}

    def _longest_listed(self, words: Words, first: int) -> tuple[int, Choice]:
        matches: list[tuple[int, tuple[Entry, ...]]] = []
        phrase, stop = words.keys[first], first + 1
        while True:
            form = self._form(phrase)
            # "Is hepatitis a virus?" does not name hepatitis A.
            is_article = words.written[stop - 1] == "a" and words.spaced(stop)
            if form and form.entries and not (is_article and form.entries[0].term.endswith(" A")):
                matches.append((stop, form.entries))
            if stop in words.hyphens and self._form(phrase + words.keys[stop]):
                phrase += words.keys[stop]
            elif (
                form
                and words.joined(stop)
                and (
                    words.keys[stop] in form.followers
                    or (form.followers and stop + 1 in words.hyphens)
                )
            ):
                phrase += " " + words.keys[stop]
            else:
                break
            stop += 1
        for stop, entries in reversed(matches):
            choice = self._senses.choose(entries, words, first, stop)
            if choice.is_listed or stop == first + 1:
                return stop, choice
        return first + 1, Choice()

    def _listed(self, keys: list[str], choice: Choice) -> _Marking | None:
        hard = [entry for entry in choice.entries if entry.mode != "leave"]
        level = min(map(self._judge.level, keys))
        if self._judge.follows_lexicon:
            # At `relaxed` the vote alone decides, or it would mark nearly all that `standard` does.
            level = STRICT if hard and hard[0].mode == "familiar" else min(level, STANDARD)
        if not hard or level == PLAIN:
            return None
        if choice.is_settled:
            return _Marking(hard[0].term, level, hard[0])
        return _Marking(hard[0].term, level, None, tuple(hard))

    def _drug(self, words: Words, first: int) -> Term | None:
        keys, vocabulary = words.keys, self._vocabulary
        stop = first + 1
        if stop in words.hyphens and vocabulary.word(keys[first] + keys[stop]).kind & DRUG:
            stop += 1
        elif not vocabulary.word(keys[first]).kind & DRUG:
            return None
        name = "-".join(keys[first:stop])
        while words.spaced(stop) and keys[stop] in SALTS:
            stop += 1
        return Term(first, stop, name, RELAXED, kind="drug")

    def _voted(self, words: Words, index: int, free: int) -> Term | None:
        keys, level_of = words.keys, self._judge.level
        level = level_of(keys[index])
        if level == PLAIN or (keys[index] in _PREFIXES and words.hyphenated(index + 1)):
            return None
        if self._is_stump(keys[index]) or self._is_closed_up(keys[index]):
            return None
        # "soft-bristled" is as plain as "bristle".
        if words.hyphenated(index) and any(map(self._is_spared, stems(keys[index], ("ed",)))):
            return None
        # A hyphen can split one word: "co-ordinate", or any word at the end of a line.
        for first in (index - 1, index):
            if first >= free and words.hyphenated(first + 1):
                closed = keys[first] + keys[first + 1]
                if self._judge.row(closed):
                    level = max(level, level_of(closed))
                    name = self._vocabulary.name_of([closed])
                    return Term(first, first + 2, name, level) if level < PLAIN else None
        return Term(index, index + 1, self._vocabulary.name_of([keys[index]]), level)

    def _has_prefix(self, words: Words, index: int) -> bool:
        return words.hyphenated(index) and words.keys[index - 1] in _PREFIXES
