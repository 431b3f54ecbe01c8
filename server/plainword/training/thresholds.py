"""Fit and bag thresholds, after Kauchak's "Pomona at SemEval-2016 Task 11"."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Values = NDArray[np.float64]
Labels = NDArray[np.bool_]

BAGS = 10
_LOG_COST_RANGE = (-6.0, 8.0)
_BISECTIONS = 14


class Outcomes(NamedTuple):
    """How each of several thresholds does on some labelled words."""

    hits: Values
    false_alarms: Values
    complex_words: int
    words: int


Objective = Callable[[Outcomes], Values]


def g_score(outcomes: Outcomes) -> Values:
    """The harmonic mean of accuracy and recall, which the paper and its task use."""
    hits, false_alarms, complex_words, words = outcomes
    accuracy = (hits + words - complex_words - false_alarms) / words
    recall = hits / max(complex_words, 1)
    return 2 * accuracy * recall / np.maximum(accuracy + recall, np.finfo(float).tiny)


def macro_f1(outcomes: Outcomes) -> Values:
    """The mean of F1 on the complex words and F1 on the plain ones."""
    hits, false_alarms, complex_words, words = outcomes
    marked = hits + false_alarms
    rightly_passed = words - complex_words - false_alarms
    on_complex = 2 * hits / np.maximum(marked + complex_words, 1)
    on_plain = 2 * rightly_passed / np.maximum(2 * words - marked - complex_words, 1)
    return (on_complex + on_plain) / 2


def gain(false_alarm_cost: float) -> Objective:
    """Each complex word found counts 1, and each plain word marked costs `false_alarm_cost`."""
    return lambda outcomes: outcomes.hits - false_alarm_cost * outcomes.false_alarms


def outcomes_of(thresholds: Values, values: Values, labels: Labels) -> Outcomes:
    """Count what each threshold marks: the words whose value is below it."""
    hits, false_alarms = (
        np.searchsorted(np.sort(values[group]), thresholds).astype(float)
        for group in (labels, ~labels)
    )
    return Outcomes(hits, false_alarms, int(labels.sum()), len(labels))


def fit_threshold(values: Values, labels: Labels, objective: Objective) -> float:
    """Try every value among the examples as the threshold, and keep the best."""
    candidates = np.unique(values)
    return float(candidates[np.argmax(objective(outcomes_of(candidates, values, labels)))])


def fit_bagged(
    values: Values, labels: Labels, objective: Objective, seed: int, bags: int = BAGS
) -> list[float]:
    """Fit each threshold to its own resample, drawn with replacement. They come sorted."""
    # Unlike `default_rng`, this generator's stream is the same in every release of numpy.
    resamples = np.random.RandomState(seed).randint(len(values), size=(bags, len(values)))
    return sorted(fit_threshold(values[drawn], labels[drawn], objective) for drawn in resamples)


def deciding_threshold(thresholds: list[float]) -> float:
    """The one threshold that marks exactly what the majority marks."""
    return sorted(thresholds)[(len(thresholds) - 1) // 2]


def fit_to_share(
    values: Values,
    labels: Labels,
    share_with: Callable[[list[float]], float],
    share: float,
    seed: int,
) -> tuple[list[float], float]:
    """Find the cost of a false alarm whose thresholds mark `share` of some text.

    `share_with` tells what share some thresholds mark. Return the thresholds and the cost.
    """
    low, high = _LOG_COST_RANGE
    tried = []
    shares: dict[float, float] = {}
    for _ in range(_BISECTIONS):
        middle = (low + high) / 2
        thresholds = fit_bagged(values, labels, gain(2**middle), seed)
        deciding = deciding_threshold(thresholds)
        if deciding not in shares:
            shares[deciding] = share_with(thresholds)
        tried.append((abs(shares[deciding] - share), thresholds, 2**middle))
        low, high = (middle, high) if shares[deciding] > share else (low, middle)
    _, thresholds, cost = min(tried)
    return thresholds, cost
