"""Find hard words and listed phrases: by the lexicon first, then by the vote."""

from functools import lru_cache

from plainword.detection.judge import PLAIN, RELAXED, STANDARD, Judge
from plainword.detection.senses import Senses
from plainword.detection.terms import Term
from plainword.text.words import Words, fold
from plainword.vocabulary.forms import CACHED_WORDS
from plainword.vocabulary.kinds import DRUG
from plainword.vocabulary.lexicon import Entry
from plainword.vocabulary.tables import Vocabulary

# These change the meaning of what follows the hyphen, so they are part of the term.
_PREFIXES = frozenset(
    """anti bi co contra de extra hemi hyper hypo inter intra macro micro mid multi neo non peri
    post pre pro pseudo re semi sub supra trans ultra un""".split()
)
# After a drug's name, these are the rest of it.
SALTS = frozenset(
    """acetate acid besylate bromide calcium carbonate chloride citrate dihydrate dipropionate
    fumarate hydrochloride maleate mesylate monohydrate nitrate phosphate potassium propionate
    sodium succinate sulfate sulphate tartrate valerate""".split()
)
_SHORTEST_WORD = 3


class HardWords:
    """Finds the terms of every level, so that a term's extent never depends on the level."""

    def __init__(self, judge: Judge, vocabulary: Vocabulary) -> None:
        self._judge = judge
        self._vocabulary = vocabulary
        self._senses = Senses(judge, vocabulary)
        self._form = vocabulary.lexicon.get
        self._is_notable = lru_cache(CACHED_WORDS)(self._may_start_term)

    def find(self, words: Words) -> list[Term]:
        """The terms, in order."""
        terms: list[Term] = []
        done = 0
        for index in words.where(self._is_notable):
            if index < done:
                continue
            free = terms[-1].stop if terms else 0
            stop, entries = self._longest_listed(words, index)
            if entries:
                term = self._listed(words, index, stop, entries)
            else:
                term = self._drug(words, index) or self._voted(words, index, free)
            if term and term.first > free and self._has_prefix(words, term.first):
                # The entry would give the meaning of "malignant" for "non-malignant".
                name = self._vocabulary.name_of(words.keys[term.first - 1 : term.stop])
                term = Term(term.first - 1, term.stop, name, term.level, kind=term.kind)
            if term:
                terms.append(term)
            done = term.stop if term else stop
        return terms

    def _may_start_term(self, word: str) -> bool:
        key = fold(word)
        return (
            self._judge.level(key) < PLAIN
            or key in _PREFIXES
            or self._form(key) is not None
            or bool(self._vocabulary.kinds.of(key) & DRUG)
        )

    def _longest_listed(self, words: Words, first: int) -> tuple[int, list[Entry]]:
        matches: list[tuple[int, tuple[Entry, ...]]] = []
        phrase, stop = words.keys[first], first + 1
        while True:
            form = self._form(phrase)
            # "Is hepatitis a virus?" does not name hepatitis A.
            is_article = words.written[stop - 1] == "a" and words.spaced(stop)
            if form and form.entries and not (is_article and form.entries[0].term.endswith(" A")):
                matches.append((stop, form.entries))
            if words.hyphenated(stop) and self._form(phrase + words.keys[stop]):
                phrase += words.keys[stop]
            elif form and form.continues and words.joined(stop):
                phrase += " " + words.keys[stop]
            else:
                break
            stop += 1
        for stop, entries in reversed(matches):
            fitting = self._senses.fitting(entries, words, first, stop)
            if not self._judge.follows_lexicon:
                fitting = [entry for entry in fitting if entry.mode != "leave"]
            if fitting:
                return stop, fitting
        return first + 1, []

    def _listed(self, words: Words, first: int, stop: int, entries: list[Entry]) -> Term | None:
        hard = [entry for entry in entries if entry.mode != "leave"]
        level = min(map(self._judge.level, words.keys[first:stop]))
        if self._judge.follows_lexicon:
            # At `relaxed` the vote alone decides, or it would mark nearly all that `standard` does.
            level = min(level, STANDARD)
        if not hard or level == PLAIN:
            return None
        # Where two senses fit, help for either could be wrong.
        return Term(first, stop, hard[0].term, level, hard[0] if len(hard) == 1 else None)

    def _drug(self, words: Words, first: int) -> Term | None:
        keys, kinds = words.keys, self._vocabulary.kinds
        stop = first + 1
        if words.hyphenated(stop) and kinds.of(keys[first] + keys[stop]) & DRUG:
            stop += 1
        elif not kinds.of(keys[first]) & DRUG:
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
        # "et al.", and the stumps of codes.
        if len(keys[index]) < _SHORTEST_WORD and self._judge.follows_lexicon:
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
