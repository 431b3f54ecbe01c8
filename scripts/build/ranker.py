"""Fit the weights that rank synonyms, and the constants that give each a confidence."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler

from plainword.language.words import Words
from plainword.suggestions.ranking import neighbours, rank
from plainword.suggestions.readings import reading_of
from plainword.suggestions.slot import Slot
from plainword.vocabulary.tables import Vocabulary
from plainword.vocabulary.thesaurus import PLACES, Thesaurus
from scripts import datasets
from scripts.build.synonyms import CLASSES, Synonyms
from scripts.build.word_contexts import Contexts

REGULARISATION = 0.003


class Weights(NamedTuple):
    """A logistic regression for whether people accept a substitute."""

    of_evidence: NDArray[np.float64]
    of_places: dict[str, float]
    bias: float

    def fit(self, evidence: list[float]) -> float:
        """A candidate's log-odds out of context."""
        return float(self.of_evidence @ evidence) + self.bias


def fit_weights(
    judgements: list[datasets.Judgement],
    synonyms: Synonyms,
    contexts: Contexts,
    vocabulary: Vocabulary,
) -> Weights:
    """A candidate that nobody was asked about counts as refused."""

    def classes_of(base: str) -> list[str]:
        return [name for name in CLASSES.values() if (base, name) in synonyms.heads]

    rows, shares = [], []
    for slot, accepted in _slots(judgements, vocabulary):
        if reading := reading_of(slot, vocabulary.inflector, classes_of):
            around = [(p, key) for p, key in neighbours(slot) if key in contexts.neighbours]
            for candidate, evidence in synonyms.evidence(reading[:2]).items():
                fits = dict.fromkeys(PLACES, 0.0)
                if (vector := contexts.words.get(vocabulary.word(candidate).base)) is not None:
                    for place, key in around:
                        fits[place] += float(vector @ contexts.neighbours[key])
                rows.append([*evidence, *fits.values()])
                shares.append(accepted.get(candidate, 0.0))
    scaler = StandardScaler().fit(rows)
    # Each row counts once as accepted and once as refused, by the share of votes for each.
    regression = LogisticRegression(C=REGULARISATION, max_iter=1000).fit(
        scaler.transform(rows + rows),
        [True] * len(rows) + [False] * len(rows),
        shares + [1 - share for share in shares],
    )
    weights = regression.coef_[0] / scaler.scale_
    of_places = dict(zip(PLACES, weights[-len(PLACES) :], strict=True))
    bias = regression.intercept_[0] - weights @ scaler.mean_
    return Weights(weights[: -len(PLACES)], of_places, bias)


def fit_confidence(
    judgements: list[datasets.Judgement], thesaurus: Thesaurus, vocabulary: Vocabulary
) -> list[float]:
    """The three constants that best tell whether people named a candidate."""
    rows, named, weights = [], [], []
    # BenchLS asks about some words dozens of times, so each word counts once in all.
    uses = Counter(text[start:end].lower() for text, start, end, _ in judgements)
    for slot, answers in _slots(judgements, vocabulary):
        _, ranked = rank(slot, thesaurus, vocabulary.inflector, "us") or (None, [])
        rows += [(candidate.score, candidate.share) for candidate in ranked]
        named += [candidate.forms[0] in answers for candidate in ranked]
        weights += [1 / max(1, uses[slot.words.keys[slot.first]])] * len(ranked)
    regression = LogisticRegression().fit(rows, named, weights)
    return [round(float(x), 3) for x in (*regression.coef_[0], regression.intercept_[0])]


def _slots(
    judgements: list[datasets.Judgement], vocabulary: Vocabulary
) -> Iterator[tuple[Slot, dict[str, float]]]:
    for text, start, end, substitutes in judgements:
        words = Words(text, vocabulary)
        for index in range(len(words)):
            if words.span(index, index + 1) == (start, end):
                yield Slot(words, index, index + 1), substitutes
