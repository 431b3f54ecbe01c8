"""The published method: Kozlowski, "OPI: Semeval-2014 Task 3 System Description"."""

from collections.abc import Collection
from math import log2
from typing import NamedTuple

import numpy as np

from plainword.comparison.index import Index
from plainword.comparison.passage import Passage
from plainword.comparison.stems import stem_of
from plainword.language.classes import FUNCTION_WORDS

_CONTEXT_TAGS = ("NN", "JJ", "RB")
_BOUNDARY_WINDOW = 20
_PMI_WINDOW = 10
# In words. The task's phrases are shorter than its glosses, and its sentences than its paragraphs.
_LONGEST_PHRASE = 5
_LONGEST_SENTENCE = 40
_TOP = 4

Context = frozenset[str]


class Scale(NamedTuple):
    """The highest raw score in a level's training set, and the centroids of its five clusters."""

    highest: float
    centroids: tuple[float, ...]


SCALES: dict[tuple[str, str], Scale] = {
    ("t2tsim", "paragraph2sentence"): Scale(51.9, (5.77, 17.0, 30.9, 42.6, 51.2)),
    ("t2tsim", "sentence2phrase"): Scale(15.5, (0.92, 3.93, 7.13, 10.7, 14.6)),
    ("t2tsim", "phrase2word"): Scale(8.96, (0.344, 1.93, 4.2, 6.49, 8.61)),
    ("t2tsim", "word2sense"): Scale(5.78, (0.408, 1.7, 3.17, 3.94, 5.25)),
    ("pmi", "paragraph2sentence"): Scale(1050.0, (104.0, 348.0, 622.0, 796.0, 1050.0)),
    ("pmi", "sentence2phrase"): Scale(199.0, (-30.4, 31.1, 95.9, 132.0, 187.0)),
    ("pmi", "phrase2word"): Scale(171.0, (-23.9, 14.8, 65.3, 108.0, 164.0)),
    ("pmi", "word2sense"): Scale(135.0, (-26.9, 12.4, 52.9, 98.2, 134.0)),
}
"""By measure and level. `scripts/build/calibrate_comparison.py` fits them."""


class Raw(NamedTuple):
    """A score before normalisation. A boundary value is final."""

    value: float
    is_boundary: bool


def context_of(passage: Passage) -> Context:
    """The stems of its nouns, adjectives, adverbs and names; failing those, of all its words."""
    words = [t for sentence in passage.sentences for t in sentence.tokens if t.key[-1].isalnum()]
    content = [token for token in words if token.key not in FUNCTION_WORDS]
    chosen = [token for token in content if token.tag.startswith(_CONTEXT_TAGS)]
    return frozenset(stem_of(token.key) for token in chosen or content or words)


def level_of(shorter: int, longer: int) -> str:
    """The task's level for texts of so many words."""
    if shorter == 1:
        return "phrase2word" if longer <= _LONGEST_PHRASE else "word2sense"
    return "sentence2phrase" if longer <= _LONGEST_SENTENCE else "paragraph2sentence"


def raw_score(short: Context, long: Context, index: Index, measure: str) -> Raw:
    """The boundary rules, and then the 4/2/1 sum of termset similarities."""
    if short <= long:
        return Raw(_TOP, True)
    meet = (index.paragraphs(s).intersect(index.paragraphs(word)) for s in short for word in long)
    if short.isdisjoint(long) and not any(meet):
        return Raw(0, True)
    both = index.count_within(short | long, _BOUNDARY_WINDOW)
    if both and all(2 * both > index.count_within(one, _BOUNDARY_WINDOW) for one in (short, long)):
        return Raw(_TOP, True)
    similarity = _pmi if measure == "pmi" else _t2t
    shorts, longs = ([frozenset((stem,)) for stem in sorted(terms)] for terms in (short, long))
    total = 4 * similarity(short, long, index)
    total += 2 * sum(similarity(short, word, index) for word in longs)
    total += 2 * sum(similarity(long, word, index) for word in shorts)
    total += sum(similarity(one, other, index) for one in shorts for other in longs)
    return Raw(total, False)


def normalised(raw: Raw, scale: Scale, normalisation: str) -> float:
    """From 0 to 4."""
    if raw.is_boundary:
        return raw.value
    if normalisation == "linear":
        return min(max(_TOP * raw.value / scale.highest, 0), _TOP)
    return float(np.interp(raw.value, scale.centroids, range(_TOP + 1)))


def _t2t(one: Context, other: Context, index: Index) -> float:
    if one == other:
        return 1
    fewest = min(_count(one, index), _count(other, index))
    return _count(one | other, index) / fewest if fewest else 0


def _pmi(one: Context, other: Context, index: Index) -> float:
    total = index.summary.paragraphs
    if not (both := index.count_within(one | other, _PMI_WINDOW)):
        # A word that the index lacks matches itself as the rarest of words would.
        return log2(total) if one == other else 0
    return log2(both * total / (_count(one, index) * _count(other, index)))


def _count(stems: Collection[str], index: Index) -> int:
    return index.count(*stems) if len(stems) == 1 else len(index.holding(stems))
