"""What the scripts that calibrate and measure the scores share."""

from collections.abc import Iterable

import numpy as np
from scipy.cluster.hierarchy import cut_tree, linkage

from plainword.comparison.opi import Raw, Scale
from plainword.comparison.passage import Passage, read_passage
from plainword.project.models import shipped_vocabulary
from scripts.datasets import RatedPair

CLUSTERS = 5


def passages_of(pair: RatedPair) -> tuple[Passage, Passage]:
    """The smaller text as the rewrite, and the larger as its reference."""
    return (
        read_passage(pair.smaller, "plaintext", shipped_vocabulary(), "rewrite"),
        read_passage(pair.larger, "plaintext", shipped_vocabulary(), "reference"),
    )


def fit_scale(raws: Iterable[Raw]) -> Scale:
    """As in the paper: five clusters by average linkage, here without the boundary values."""
    values = np.array([raw.value for raw in raws if not raw.is_boundary])
    labels = cut_tree(linkage(values[:, None], "average"), CLUSTERS).ravel()
    centroids = sorted(values[labels == label].mean() for label in range(CLUSTERS))
    return Scale(_rounded(values.max()), tuple(map(_rounded, centroids)))


def _rounded(value: float) -> float:
    return float(f"{value:.3g}")
