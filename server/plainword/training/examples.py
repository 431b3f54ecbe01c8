"""Labelled words as a model sees them."""

from collections.abc import Sequence

import numpy as np

from plainword.detection.judge import Judge
from plainword.language.spelled import keys_in
from plainword.training.thresholds import Labels, Values


def examples(judge: Judge, labelled: Sequence[tuple[str, bool]]) -> tuple[Values, Labels]:
    """The value and the label of each. A phrase has the value of its least known word."""
    values = [
        min(map(judge.value, keys_in(term)), default=judge.model.highest) for term, _ in labelled
    ]
    return np.array(values, dtype=float), np.array([label for _, label in labelled], dtype=bool)
