"""The words that WordNet relates to a word, and the evidence that each can stand for it."""

import math
import os
from collections.abc import Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from plainword.language.spelled import keys_in
from plainword.vocabulary.parts import stems
from plainword.vocabulary.tables import Vocabulary
from scripts import datasets
from scripts.build.embeddings import embed
from scripts.build.sources import Sources
from scripts.build.word_forms import CLASS_OF_TAG

CLASSES = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}
RELATIONS = ("same", "wider", "similar", "narrower", "sibling", "defines", "defined by")
# A word spoken in fewer channels is never met, or would help nobody.
FEWEST_CHANNELS = 3
FEWEST_CHANNELS_OF_CANDIDATE = 40
# Larger families of meanings ("kinds of tree") hold no synonyms.
LARGEST_FAMILY = 60
OPENING_WORDS = 4
SHARED_USE = 0.4
DENIALS = frozenset("lack lacking never no not opposed opposite without".split())
NEGATING_PREFIXES = ("a", "anti", "de", "dis", "il", "im", "in", "ir", "mis", "non", "un")
# Any two words may start with the same letter or two.
CHANCE_LIKENESS = 0.3

Head = tuple[str, str]
"""A base form and its word class."""


def heads_of(sources: Sources, vocabulary: Vocabulary) -> dict[Head, list[str]]:
    """WordNet's single words that people say, in American spelling, each with its synsets."""
    return {
        (lemma, CLASSES[pos]): synsets
        for (lemma, pos), synsets in datasets.wordnet_senses(sources.data).items()
        if lemma.isalpha() and lemma.isascii() and lemma.islower() and len(lemma) > 1
        if sources.channels(lemma) >= FEWEST_CHANNELS and vocabulary.word(lemma).spelling == lemma
    }


class Synonyms:
    """Looks at pairs of words out of context."""

    def __init__(
        self,
        sources: Sources,
        vocabulary: Vocabulary,
        heads: dict[Head, list[str]],
        usage: dict[str, NDArray[np.float64]],
    ) -> None:
        self._sources, self._vocabulary, self._synsets = sources, vocabulary, sources.wordnet
        self.heads = heads
        self._shares = cache(self._sense_shares)
        self._meanings = cache(self._definition_vectors)
        self._lemmas = datasets.spoken_lemmas(sources.data)
        self._usage = {
            word: vector / (np.linalg.norm(vector) or 1) for word, vector in usage.items()
        }
        used = sorted({synset for synsets in self.heads.values() for synset in synsets})
        self._vectors = embed(
            [*(word for word, _ in self.heads), *(self._synsets[s].definition for s in used)]
        )
        self._adjectives = {
            word: stem
            for word, word_class in heads
            if word_class == "adverb"
            for stem in (*stems(word, ("ally", "ly")), word.removesuffix("ly") + "le")
            if (stem, "adjective") in heads
        }
        self._adverbs = {stem: word for word, stem in self._adjectives.items()}
        self._below: dict[str, list[str]] = {}
        self._defined_with: dict[str, list[str]] = {}
        for synset in used:
            for parent in filter(None, self._synsets[synset].hypernyms):
                self._below.setdefault(parent, []).append(synset)
            for word in self._defining_words(synset)[:OPENING_WORDS]:
                self._defined_with.setdefault(word, []).append(synset)
        self._opposite: dict[str, set[str]] = {}
        for _, synset, _, opposite in datasets.antonyms(sources.data):
            self._opposite.setdefault(synset, set()).update(
                (opposite, *self._synsets[opposite].similar)
            )

    def evidence(self, head: Head) -> dict[str, list[float]]:
        """Each candidate for a word, with the features that the ranker weighs."""
        word, word_class = head
        links: dict[str, list[float]] = {}
        for relation, candidate, weight in self._links(head):
            if candidate != word and (candidate, word_class) in self.heads:
                strengths = links.setdefault(candidate, [0.0] * len(RELATIONS))
                strengths[RELATIONS.index(relation)] += weight
        opposites = self._opposites(head)
        likenesses = {
            candidate: self._likeness(head, (candidate, word_class))
            for candidate in sorted(links)
            if self._sources.channels(candidate) >= FEWEST_CHANNELS_OF_CANDIDATE
            and opposites.isdisjoint((candidate, self._adjectives.get(candidate)))
            and not _negates(word, candidate)
            and not _negates(candidate, word)
        }
        # How alike two words are says less than whether another candidate is more alike.
        ranks = (-np.array(list(likenesses.values()))).argsort(0, stable=True).argsort(0)
        return {
            candidate: [
                *map(math.sqrt, links[candidate]),
                *(float(strength > 0) for strength in links[candidate]),
                *likeness,
                *np.log1p(rank),
                *self._traits(head, (candidate, word_class)),
            ]
            for (candidate, likeness), rank in zip(likenesses.items(), ranks, strict=True)
        }

    def _links(self, head: Head) -> Iterator[tuple[str, str, float]]:
        """A link is the stronger, the more usual the two senses that it joins."""
        word, word_class = head
        for synset, weight in self._shares(head).items():
            for relation, other in self._related(synset):
                for member in self._synsets[other].members:
                    share = self._shares((member, word_class)).get(other, 0)
                    yield relation, member, weight * math.sqrt(share)
            for rank, defining in enumerate(self._defining_words(synset), 1):
                yield "defines", defining, weight / rank
        # WordNet links adverbs to few others, so they borrow the links of their adjectives.
        if word_class == "adverb" and (adjective := self._adjectives.get(word)):
            for relation, other, weight in self._links((adjective, "adjective")):
                if other in self._adverbs:
                    yield relation, self._adverbs[other], weight
        defined = self._defined_with.get(word, [])
        for other in defined if len(defined) <= LARGEST_FAMILY else ():
            for member in self._synsets[other].members:
                yield "defined by", member, self._shares((member, word_class)).get(other, 0)

    def _sense_shares(self, head: Head) -> dict[str, float]:
        synsets = self.heads.get(head, ())
        total = sum(1 / rank for rank in range(1, len(synsets) + 1))
        return {synset: 1 / rank / total for rank, synset in enumerate(synsets, 1)}

    def _related(self, synset: str) -> Iterator[tuple[str, str]]:
        parents = list(filter(None, self._synsets[synset].hypernyms))
        similar = list(filter(None, self._synsets[synset].similar))
        yield "same", synset
        yield from (("wider", other) for other in parents)
        yield from (("similar", other) for other in similar)
        families = [("narrower", self._below.get(synset, []))]
        families += (("sibling", self._below.get(parent, [])) for parent in parents)
        families += (("sibling", self._synsets[other].similar) for other in similar)
        for relation, family in families:
            if len(family) <= LARGEST_FAMILY:
                yield from ((relation, other) for other in family if other and other != synset)

    def _defining_words(self, synset: str) -> list[str]:
        """Those before any "not": what follows it is what the word does not mean."""
        words = []
        for key in keys_in(self._synsets[synset].definition):
            if key in DENIALS:
                break
            if self._vocabulary.word(key).word_class != "function":
                words.append(self._vocabulary.word(key).base)
        return words

    def _opposites(self, head: Head) -> set[str]:
        synsets = self.heads[head]
        if head[1] == "adverb" and head[0] in self._adjectives:
            synsets = synsets + self.heads[self._adjectives[head[0]], "adjective"]
        near = [*synsets, *(other for s in synsets for other in self._synsets[s].similar)]
        return {
            member
            for synset in near
            for opposite in self._opposite.get(synset, ())
            if opposite
            for member in self._synsets[opposite].members
        }

    def _definition_vectors(self, head: Head) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """The vector of each definition, and their mean by how usual each sense is."""
        shares = self._shares(head)
        each = np.stack([self._vectors[self._synsets[synset].definition] for synset in shares])
        mean = np.array(list(shares.values()), np.float32) @ each
        return each, mean / np.linalg.norm(mean)

    def _likeness(self, head: Head, other: Head) -> list[float]:
        word, candidate = head[0], other[0]
        (own_each, own_mean), (each, mean) = self._meanings(head), self._meanings(other)
        own, vector = self._vectors[word], self._vectors[candidate]
        usages = [
            self._usage.get(self._vocabulary.word(either).base) for either in (word, candidate)
        ]
        return [
            *(float(left @ right) for left in (own, own_mean) for right in (vector, mean)),
            (own_each @ each.T).max(),
            (own_each @ vector).max(),
            0 if usages[0] is None or usages[1] is None else float(usages[0] @ usages[1]),
        ]

    def _traits(self, head: Head, other: Head) -> list[float]:
        (word, _), (candidate, word_class) = head, other
        start = os.path.commonprefix([word, candidate])  # noqa: RUF071 - letters, not folders
        shared = len(start) / min(len(word), len(candidate))
        # MiniLM finds words alike for their spelling alone.
        shared = max(shared, float(word in candidate or candidate in word))
        return [
            shared * (shared > CHANCE_LIKENESS),
            math.log(self._sources.channels(candidate)),
            math.log(len(self.heads[other])),
            math.log(len(self.heads[head])),
            CLASS_OF_TAG.get(self._lemmas.get(candidate, ("",))[0]) == word_class,
        ]


def is_synonym(evidence: list[float]) -> bool:
    """Whether a candidate shares senses with its word that are usual for both."""
    return evidence[RELATIONS.index("same")] ** 2 >= SHARED_USE


def _negates(word: str, other: str) -> bool:
    """As "unsafe" does "safe", and "harmless" does "harmful"."""
    prefixed = word.endswith(other) and word.removesuffix(other) in NEGATING_PREFIXES
    return prefixed or (word.endswith("less") and other.startswith(word.removesuffix("less")))
