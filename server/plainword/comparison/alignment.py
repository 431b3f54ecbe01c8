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
    """`scripts/build/calibrate_comparison.py` fits them to training splits."""

    listed: float = 0.43
    cooccurring: float = 0.96
    spelled: float = 1.41
    defined: float = 1.29
    defined_alike: float = 1.21
    opposed: float = 0.65
    sharpness: float = 0.96
    sharpness_by_size: float = 0.42
    lean_to_longer: float = 0.45
    toe: float = 0.44
    toe_by_size: float = 0.43
    shoulder: float = 0.35
    shoulder_by_size: float = 0.65
    shoulder_by_ratio: float = 0.87


class Texts(NamedTuple):
    """One text of each of some pairs."""

    evidence: Values
    """A row for each word."""
    pairs: NDArray[np.int64]
    """Which pair each word is from."""


def alignment_score(one: Sequence[Evidence], other: Sequence[Evidence]) -> float:
    """From 0 to 4, whichever text is first."""
    first, second = (Texts(np.array(words), np.zeros(len(words), int)) for words in (one, other))
    return float(scores_of(first, second, Constants())[0])


def scores_of(one: Texts, other: Texts, constants: Constants) -> Values:
    """An S-curve from 0 to 4, whose shape depends on the two lengths."""
    first, second = (
        np.maximum(np.bincount(side.pairs, side.evidence[:, 0] > FUNCTION_WEIGHT), 1)
        for side in (one, other)
    )
    ratio = np.tanh(np.log(second / first))
    size = np.log(np.minimum(np.minimum(first, second), _SENTENCE))
    lean = 0.5 + constants.lean_to_longer * ratio
    said = _said(one, size, constants) ** (1 - lean) * _said(other, size, constants) ** lean
    toe = constants.toe * np.exp(constants.toe_by_size * size)
    steepening = constants.shoulder_by_size * size + constants.shoulder_by_ratio * np.abs(ratio)
    shoulder = constants.shoulder * np.exp(steepening)
    scores: Values = 4 * (1 - (1 - np.clip(said, 0, 1) ** toe) ** shoulder)
    return scores


def _said(side: Texts, size: Values, constants: Constants) -> Values:
    """The share of each text that the other says. Between longer texts, faint signs count less."""
    weight, same, *signs, opposed = side.evidence.T
    strengths = np.clip(np.array(constants[: len(signs)])[:, None] * signs, 0, 0.99)
    # Halfway between trusting the best sign alone and counting all as independent.
    likeness = (strengths.max(axis=0) + 1 - (1 - strengths).prod(axis=0)) / 2
    sharpness = constants.sharpness * np.exp(constants.sharpness_by_size * size[side.pairs])
    said = np.maximum(same, (likeness * (1 - constants.opposed * opposed)) ** sharpness)
    shares: Values = np.bincount(side.pairs, weight * said) / np.bincount(side.pairs, weight)
    return shares
