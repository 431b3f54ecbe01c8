"""For each word of one text, the signs that the other text says it."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from heapq import nlargest
from math import log, sqrt
from typing import NamedTuple

from plainword.comparison.index import Index
from plainword.comparison.links import Links
from plainword.comparison.meanings import Concepts, Meanings, add_offers
from plainword.comparison.statements import Statement
from plainword.comparison.stems import STOP_WORDS, stem_of
from plainword.comparison.terms import Term, offers_of

# In a longer text any word would find some partner, so it is sought in the linked sentences only.
_LARGEST_POOL = 70
_FUNCTION_WEIGHT = 0.05
_QUANTITY_WEIGHT = 0.9
_RAREST = 5
_NEIGHBOURS = 3
_ALIKE_IN_SPELLING = 0.5
_FADE_PER_SENSE = 0.12
_LONGEST_PHRASE = 3
_KEPT = 1 << 13


class Evidence(NamedTuple):
    """Each is from 0 to 1."""

    weight: float
    """How rare the word is in the index."""
    same: float = 0
    """The same stem, drug or quantity, or the lexicon's plain words for it."""
    listed: float = 0
    """A synonym, or part of an explanation."""
    cooccurring: float = 0
    """The mean of its three highest normalised pointwise mutual informations."""
    spelled: float = 0
    """Dice's coefficient of letter trigrams."""
    defined: float = 0
    """One word is in the other's definition."""
    defined_alike: float = 0
    opposed: float = 0


class _Word(NamedTuple):
    key: str
    stem: str
    term: Term | None
    """None for a function word."""
    phrase: str = ""
    """A phrase of WordNet that it is in."""

    @property
    def is_content(self) -> bool:
        return self.term is not None and not self.term.is_quantity


class _Pool:
    """The words among which partners are sought."""

    def __init__(self, words: Iterable[_Word], weigher: "Weigher") -> None:
        self.words = {word.stem: word for word in words}
        self.content = [word for word in self.words.values() if word.is_content]
        self._weigher = weigher

    @cached_property
    def offers(self) -> Concepts:
        return offers_of(word.term for word in self.words.values() if word.term)

    @cached_property
    def defining(self) -> tuple[Concepts, float]:
        stems: dict[str, float] = {}
        for word in self.content:
            add_offers(stems, self._weigher.defining(word.key, word.phrase))
        return stems, _length(stems)


class Weigher:
    """Gathers evidence from the index and the vocabulary."""

    def __init__(self, index: Index, meanings: Meanings) -> None:
        self._index = index
        self._meanings = meanings
        self._relations = meanings.vocabulary.relations
        self._rarity = lru_cache(8 * _KEPT)(self._rarity_of)
        self._association = lru_cache(8 * _KEPT)(self._normalised_pmi)
        self.defining = lru_cache(_KEPT)(self._defining)
        """The stems in the definitions of a word and of its phrase, weighted by rarity."""

    def weigh(self, links: Links) -> tuple[list[Evidence], list[Evidence]]:
        """The evidence for the reference's words, and for the rewrite's."""
        words = {s: list(self._words(s)) for s in (*links.reference, *links.rewrite)}
        wholes = [
            _Pool((word for statement in text for word in words[statement]), self)
            for text in (links.reference, links.rewrite)
        ]
        found: tuple[list[Evidence], list[Evidence]] = ([], [])
        for own, text in enumerate((links.reference, links.rewrite)):
            if len(wholes[1 - own].content) <= _LARGEST_POOL:
                found[own].extend(self._against(wholes[own], wholes[1 - own]))
                continue
            for statement in text:
                links.pause()
                near = (*links.candidates[statement][:1], *links.of(statement)[: _NEIGHBOURS * 2])
                pool = _Pool((word for other in near for word in words[other]), self)
                found[own].extend(self._against(_Pool(words[statement], self), pool))
        return found

    def _words(self, statement: Statement) -> Iterator[_Word]:
        stems = [stem_of(token.key) for token in statement.tokens]
        phrases = [""] * len(stems)
        for at in range(len(stems) - 1):
            for stop in range(at + 2, min(at + _LONGEST_PHRASE, len(stems)) + 1):
                if self._relations.senses_of.get(phrase := " ".join(stems[at:stop])):
                    phrases[at:stop] = [phrase] * (stop - at)
        inside = set()
        for term in statement.terms:
            key = statement.keys[term.at]
            if term.is_quantity or key not in STOP_WORDS:
                inside.update(range(term.at, term.stop))
                yield _Word(key, term.stem, term, phrases[term.at])
        for at, token in enumerate(statement.tokens):
            if at not in inside and token.key[-1].isalnum():
                yield _Word(token.key, token.key, None)

    def _against(self, own: _Pool, pool: _Pool) -> Iterator[Evidence]:
        same = {*pool.words, *self._said_plainly(own, pool), *self._said_plainly(pool, own)}
        for word in own.words.values():
            if not word.term:
                yield Evidence(_FUNCTION_WEIGHT, word.stem in same)
                continue
            weight = self._rarity(stem_of(word.key)) if word.is_content else _QUANTITY_WEIGHT
            if word.stem in same:
                yield Evidence(weight, 1)
            elif not word.is_content:
                yield Evidence(weight, 0, word.term.meaning.found_in(pool.offers))
            else:
                yield self._unmatched(word, weight, word.term.meaning.found_in(pool.offers), pool)

    def _said_plainly(self, own: _Pool, pool: _Pool) -> Iterator[str]:
        """The stems of each term whose plain words are all in the pool, and of those words."""
        for word in own.content:
            for paraphrase in word.term.meaning.paraphrases if word.term else ():
                stems = [self._meanings.stem(k) for k in paraphrase.keys if k not in STOP_WORDS]
                if paraphrase.is_exact and stems and all(stem in pool.words for stem in stems):
                    yield from (word.stem, *stems)

    def _unmatched(self, word: _Word, weight: float, listed: float, pool: _Pool) -> Evidence:
        stem = stem_of(word.key)
        pairs = (sorted((stem, stem_of(other.key))) for other in pool.content)
        nearest = nlargest(_NEIGHBOURS, (self._association(*pair) for pair in pairs))
        spelled = max((_dice(word.key, other.key) for other in pool.content), default=0)
        own, (theirs, length) = self.defining(word.key, word.phrase), pool.defining
        defined = max([theirs.get(word.stem, 0), *(own[s] for s in own.keys() & pool.words.keys())])
        shared = sum(own[s] * theirs[s] for s in own.keys() & theirs.keys())
        return Evidence(
            weight,
            0,
            listed,
            sum(nearest) / max(len(nearest), 1),
            spelled * (spelled >= _ALIKE_IN_SPELLING),
            defined,
            shared / (_length(own) * length),
            any(other in pool.words for other in self._relations.antonyms.get(word.stem) or ()),
        )

    def _rarity_of(self, stem: str) -> float:
        most = self._index.summary.paragraphs + 2 * _RAREST
        return log(most / (self._index.count(stem) + _RAREST)) / log(most / _RAREST)

    def _normalised_pmi(self, one: str, other: str) -> float:
        first, second = self._index.paragraphs(one), self._index.paragraphs(other)
        # Less a half, so that a single meeting of two rare words counts for little.
        both = first.intersection_cardinality(second) - 0.5
        if both < 1:
            return 0
        total = self._index.summary.paragraphs
        return max(0, log(both * total / len(first) / len(second)) / log(total / both))

    def _defining(self, key: str, phrase: str) -> Concepts:
        stems: dict[str, float] = {}
        for name in {key, self._meanings.vocabulary.forms.base(key), phrase}:
            for senses in self._relations.senses_of.get(name) or ():
                for rank, sense in enumerate(senses.split()):
                    defining = self._relations.sense(sense).defining.split()
                    rarities = {stem: self._rarity(stem) for stem in defining}
                    add_offers(stems, rarities, 1 / (1 + _FADE_PER_SENSE * rank))
        return stems


def _length(vector: Concepts) -> float:
    return sqrt(0.1 + sum(value * value for value in vector.values()))


def _dice(one: str, other: str) -> float:
    first, second = _trigrams(one), _trigrams(other)
    return 2 * len(first & second) / (len(first) + len(second))


@lru_cache(_KEPT)
def _trigrams(key: str) -> frozenset[str]:
    word = f"<{key}>"
    return frozenset(word[at : at + 3] for at in range(len(word) - 2))
