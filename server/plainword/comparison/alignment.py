"""The default score: how much of each text the other says, on the scale that people gave."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from plainword.comparison.evidence import FUNCTION_WEIGHT, Evidence

Values = NDArray[np.float64]

_SENTENCE = 12
"""In content words. Longer texts are rated as sentences are."""


class Constants(NamedTuple):
    """`scripts/calibrate_comparison.py` fits them to training splits."""

    listed: float = 0.62
    cooccurring: float = 1.4
    spelled: float = 1.38
    defined: float = 1.19
    defined_alike: float = 2.54
    opposed: float = 0.6
    sharpness: float = 1.58
    lean_to_longer: float = 0.45
    toe: float = 0.35
    toe_by_size: float = 0.68
    shoulder: float = 0.31
    shoulder_by_size: float = 0.8
    shoulder_by_ratio: float = 0.94


class Side(NamedTuple):
    """For one text of each pair: the share of it that the other says, and its content words."""

    said: Values
    size: Values


def alignment_score(one: Sequence[Evidence], other: Sequence[Evidence]) -> float:
    """From 0 to 4, whichever text is first."""
    constants = Constants()
    first, second = (
        side_of(np.array(words), np.zeros(len(words), int), constants) for words in (one, other)
    )
    return float(scores_of(first, second, constants)[0])


def side_of(evidence: Values, pairs: NDArray[np.int64], constants: Constants) -> Side:
    """`evidence` has a row for each word, and `pairs` says which pair of texts it is from."""
    weight, same, *signs, opposed = evidence.T
    strengths = np.clip(np.array(constants[: len(signs)])[:, None] * signs, 0, 0.99)
    # Halfway between trusting the best sign alone and counting all as independent.
    likeness = (strengths.max(axis=0) + 1 - (1 - strengths).prod(axis=0)) / 2
    said = np.maximum(same, (likeness * (1 - constants.opposed * opposed)) ** constants.sharpness)
    size = np.maximum(np.bincount(pairs, weight > FUNCTION_WEIGHT), 1)
    return Side(np.bincount(pairs, weight * said) / np.bincount(pairs, weight), size)


def scores_of(one: Side, other: Side, constants: Constants) -> Values:
    """An S-curve from 0 to 4, whose shape depends on the two lengths."""
    ratio = np.tanh(np.log(other.size / one.size))
    lean = 0.5 + constants.lean_to_longer * ratio
    said = np.clip(one.said ** (1 - lean) * other.said**lean, 0, 1)
    size = np.log(np.minimum(np.minimum(one.size, other.size), _SENTENCE))
    toe = constants.toe * np.exp(constants.toe_by_size * size)
    steepening = constants.shoulder_by_size * size + constants.shoulder_by_ratio * np.abs(ratio)
    scores: Values = 4 * (1 - (1 - said**toe) ** (constants.shoulder * np.exp(steepening)))
    return scores
