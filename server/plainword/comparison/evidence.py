"""For each word of one text, the signs that the other text says it."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from math import log, sqrt
from typing import NamedTuple

from plainword.comparison.ideas import Idea, offers_of
from plainword.comparison.index import Index
from plainword.comparison.links import Links
from plainword.comparison.meanings import Meanings
from plainword.comparison.statements import Statement
from plainword.comparison.stems import stem_of
from plainword.language.classes import FUNCTION_WORDS, NEGATORS

FUNCTION_WEIGHT = 0.02

_NEGATION_WEIGHT = 0.45
_QUANTITY_WEIGHT = 1.2
_LEAST_WEIGHT = 0.12
_WIDER_SENSE = 0.7
# Between texts with more content words than this, any word would find some partner. It is then
# sought in the linked sentences only, among the words that have none, and not by definitions.
_LARGEST_POOL = 40
_MOST_PARTNERS = 6
_RAREST = 5
_NEIGHBOURS = 3
_ALIKE_IN_SPELLING = 0.5
_FADE_PER_SENSE = 0.12
_LONGEST_PHRASE = 3
_KEPT = 1 << 14
_KEPT_IF_LARGE = 1 << 10

Vector = Mapping[str, float]


class Evidence(NamedTuple):
    """Each sign is from 0 to 1."""

    weight: float
    """More for a word that is rare in the index."""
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
    idea: Idea | None
    """None for a function word."""
    statement: Statement


class _Pool:
    """Some words, each stem once."""

    def __init__(self, words: Iterable[dict[str, _Word]]) -> None:
        self.words = {stem: word for some in words for stem, word in some.items()}
        self.ideas = [word.idea for word in self.words.values() if word.idea]

    @cached_property
    def content(self) -> dict[str, _Word]:
        return {s: w for s, w in self.words.items() if w.idea and not w.idea.is_quantity}


class Weigher:
    """Gathers evidence from the index and the vocabulary."""

    def __init__(self, index: Index, meanings: Meanings) -> None:
        self._index = index
        self._meanings = meanings
        self._relations = meanings.relations
        self._rarity = lru_cache(_KEPT)(self._rarity_of)
        self._association = lru_cache(_KEPT)(self._normalised_pmi)
        self._defining = lru_cache(_KEPT_IF_LARGE)(self._defining_stems)

    def weigh(self, links: Links) -> tuple[list[Evidence], list[Evidence]]:
        """The evidence for the reference's words, and for the rewrite's."""
        texts = links.reference, links.rewrite
        words = {statement: _words(statement) for text in texts for statement in text}
        one, other = (_Pool(words[statement] for statement in text) for text in texts)
        if len(one.content) * len(other.content) <= _LARGEST_POOL**2:
            return list(self._against(one, other, None)), list(self._against(other, one, None))
        found: tuple[list[Evidence], list[Evidence]] = ([], [])
        for text, evidence in zip(texts, found, strict=True):
            for statement in text:
                links.pause()
                near = links.of(statement)[:_MOST_PARTNERS] or links.prospects[statement][:1]
                spare = {idea.stem for partner in near for idea in links.unsaid(partner)}
                pool = _Pool(words[partner] for partner in near)
                evidence.extend(self._against(_Pool([words[statement]]), pool, spare))
        return found

    def _against(self, own: _Pool, pool: _Pool, spare: set[str] | None) -> Iterator[Evidence]:
        same = {*pool.words, *self._said_plainly(own, pool), *self._said_plainly(pool, own)}
        offers = offers_of(pool.ideas)
        partners = [word for stem, word in pool.content.items() if spare is None or stem in spare]
        theirs = self._definitions(partners) if spare is None else {}
        for stem, word in own.words.items():
            if not word.idea:
                yield Evidence(
                    _NEGATION_WEIGHT if stem in NEGATORS else FUNCTION_WEIGHT, stem in same
                )
                continue
            is_quantity = word.idea.is_quantity
            weight = (
                _QUANTITY_WEIGHT if is_quantity else _LEAST_WEIGHT + self._rarity(stem_of(word.key))
            )
            weight *= word.idea.weight
            if stem in same:
                yield Evidence(weight, 1)
                continue
            found = Evidence(weight, 0, word.idea.notion.found_in(offers))
            if partners and not is_quantity:
                found = self._loosely(found, word, partners)
                found = (
                    _defined(found, stem, self._definitions([word]), pool, theirs)
                    if theirs
                    else found
                )
            is_opposed = any(other in pool.words for other in self._relations.antonyms(stem) or ())
            yield found._replace(opposed=1) if is_opposed else found

    def _said_plainly(self, own: _Pool, pool: _Pool) -> Iterator[str]:
        """The stems of each idea whose plain words are all in the pool, and of those words."""
        for idea in own.ideas:
            for paraphrase, _ in idea.notion.paraphrases:
                if paraphrase.is_exact:
                    stems = [self._meanings.facts(key).stem for key in paraphrase.content]
                    if all(stem in pool.words for stem in stems):
                        yield from (idea.stem, *stems)

    def _loosely(self, found: Evidence, word: _Word, partners: list[_Word]) -> Evidence:
        indexed, trigrams = stem_of(word.key), _trigrams(word.key)
        others = (stem_of(other.key) for other in partners)
        pairs = ((indexed, other) if indexed < other else (other, indexed) for other in others)
        nearest = sorted([self._association(*pair) for pair in pairs])[-_NEIGHBOURS:]
        spellings = [_trigrams(other.key) for other in partners]
        spelled = max([2 * len(trigrams & t) / (len(trigrams) + len(t)) for t in spellings])
        return Evidence(
            *found[:3], sum(nearest) / len(nearest), spelled * (spelled >= _ALIKE_IN_SPELLING)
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

    def _definitions(self, words: list[_Word]) -> Vector:
        """The stems that define some words and the phrases that they are in."""
        vectors = [self._defining(name) for word in words for name in self._names(word)]
        if len(vectors) == 1:
            return vectors[0]
        return dict(sorted((item for v in vectors for item in v.items()), key=lambda item: item[1]))

    def _names(self, word: _Word) -> Iterator[str]:
        yield from dict.fromkeys((word.key, self._meanings.facts(word.key).base))
        keys, at = word.statement.keys, word.idea.at if word.idea else 0
        for length in range(2, _LONGEST_PHRASE + 1):
            for first in range(max(0, at - length + 1), min(at, len(keys) - length) + 1):
                phrase = " ".join(map(stem_of, keys.among(first, first + length)))
                if self._relations.senses_of(phrase):
                    yield phrase

    def _defining_stems(self, name: str) -> Vector:
        """Weighted by their rarity, and less for a later sense or one that is only related."""
        senses: list[tuple[float, int]] = []
        for rank, number in (
            r for group in self._relations.senses_of(name) for r in enumerate(group)
        ):
            sense, strength = self._relations.sense(number), 1 / (1 + _FADE_PER_SENSE * rank)
            senses.append((strength, number))
            senses += (
                (_WIDER_SENSE * strength, other) for other in (*sense.wider, *sense.similar[:3])
            )
        return {
            stem: strength * self._rarity(stem)
            for strength, number in sorted(senses)
            for stem in self._relations.sense(number).defining.split()
        }


def _words(statement: Statement) -> dict[str, _Word]:
    words: dict[str, _Word] = {}
    inside: set[int] = set()
    for idea in statement.ideas:
        key = statement.keys[idea.at]
        if idea.is_quantity or key not in FUNCTION_WORDS:
            inside.update(range(idea.at, idea.stop))
            words[idea.stem] = _Word(key, idea, statement)
    for at, key in enumerate(statement.keys.all):
        if at not in inside and key[-1].isalnum():
            words.setdefault(key, _Word(key, None, statement))
    return words


def _defined(found: Evidence, stem: str, own: Vector, pool: _Pool, theirs: Vector) -> Evidence:
    """`own` and `theirs` are the stems that define a word, and those that define the pool's."""
    shared = sum([own[s] * theirs[s] for s in own.keys() & theirs.keys()])
    return found._replace(
        defined=max([theirs.get(stem, 0), *(own[s] for s in own.keys() & pool.words.keys())]),
        defined_alike=shared and shared / (_length(own) * _length(theirs)),
    )


def _length(vector: Vector) -> float:
    return sqrt(0.1 + sum([value * value for value in vector.values()]))


@lru_cache(_KEPT_IF_LARGE)
def _trigrams(key: str) -> frozenset[str]:
    word = f"<{key}>"
    return frozenset(word[at : at + 3] for at in range(len(word) - 2))
