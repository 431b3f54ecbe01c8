"""A model for a team's own readers: counts from its corpus, thresholds from its labels."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from plainword.detection.judge import Judge
from plainword.detection.model import Model
from plainword.errors import PlainwordError
from plainword.language.spelled import keys_in
from plainword.storage.table import Table
from plainword.training.examples import examples
from plainword.training.thresholds import (
    Labels,
    Outcomes,
    Values,
    deciding_threshold,
    fit_bagged,
    g_score,
    gain,
)
from plainword.vocabulary.tables import Vocabulary

_FOLDS = 10
_SEED = 2016
# For each level: what a false alarm costs in misses, and how far its threshold leans towards the
# plain words where the labels leave a gap. Both move one way, so each level includes the last.
_LEVELS = {"relaxed": (3.0, 0.1), "standard": (1.0, 0.5), "strict": (1 / 3, 1.0)}


class Scores(NamedTuple):
    """How a level does on labelled words that its thresholds were not fitted to."""

    precision: float
    recall: float
    accuracy: float
    g: float


def require_both_classes(labelled: Sequence[tuple[str, bool]], name: str) -> None:
    """Refuse labels that give a threshold nothing to separate."""
    classes = {hard for _, hard in labelled}
    if len(classes) == 1:
        given, lacking = ("hard", "plain") if True in classes else ("plain", "hard")
        raise PlainwordError(
            f"{name}: every word is labelled {given}, and one class gives a threshold nothing to "
            f"separate; add words that are {lacking} for your readers"
        )


def train(
    counts: Mapping[str, int], labelled: Sequence[tuple[str, bool]], vocabulary: Vocabulary
) -> tuple[Model, dict[str, Scores]]:
    """The model, and each level's cross-validated scores."""
    families: Counter[str] = Counter()
    for word, count in counts.items():
        families[vocabulary.word(word).base] += count
    # Each form is stored too, so that the file outlives any change in how we group them.
    pooled = {word: families[vocabulary.word(word).base] for word in counts} | families
    table: Table[tuple[int, ...]] = Table.of({word: (n, n) for word, n in pooled.items()})
    corpora = [("your corpus", families.total())]
    model = Model("family counts", table, max(families.values()), corpora, {})

    values, labels = examples(Judge(model, vocabulary), labelled)
    if values[labels].mean() >= values[~labels].mean():
        raise PlainwordError(
            "the words labelled hard are no rarer in the corpus than those labelled plain; "
            "check that 1 or yes means hard, and that your readers find the corpus easy"
        )
    # All of a word's rows go in one fold, or the others would give its answer away.
    words = np.unique([" ".join(keys_in(word)) for word, _ in labelled], return_inverse=True)[1]
    folds = np.random.RandomState(_SEED).permutation(words.max() + 1)[words] % _FOLDS
    scores = {level: _cross_validate(values, labels, folds, level) for level in _LEVELS}
    thresholds = {level: _fit(values, labels, level) for level in _LEVELS}
    return replace(model, thresholds=thresholds), scores


def _fit(values: Values, labels: Labels, level: str) -> list[float]:
    cost, lean = _LEVELS[level]
    # Where hard words are few, an unadjusted cost would make marking nothing the best policy.
    balance = math.sqrt((labels.sum() + 1) / ((~labels).sum() + 1))
    seen = np.log1p(np.unique(values))
    thresholds = []
    for fitted in np.log1p(fit_bagged(values, labels, gain(cost * balance), _SEED)):
        below = max(seen[seen < fitted], default=fitted)
        thresholds.append(round(float(np.expm1(below + lean * (fitted - below))), 6))
    return thresholds


def _cross_validate(values: Values, labels: Labels, folds: Values, level: str) -> Scores:
    marked = np.zeros(len(values), dtype=bool)
    for fold in np.unique(folds):
        held_out = folds == fold
        threshold = deciding_threshold(_fit(values[~held_out], labels[~held_out], level))
        marked[held_out] = values[held_out] < threshold
    hits, false_alarms = np.sum(marked & labels), np.sum(marked & ~labels)
    outcomes = Outcomes(np.array([hits]), np.array([false_alarms]), int(labels.sum()), len(labels))
    return Scores(
        precision=float(hits / max(marked.sum(), 1)),
        recall=float(hits / labels.sum()),
        accuracy=float(np.mean(marked == labels)),
        g=float(g_score(outcomes)[0]),
    )
