"""Fit the constants of both scores to training splits, and print them to be copied in."""

from pathlib import Path

import numpy as np
from scipy.optimize import least_squares

from plainword.comparison.alignment import Constants, Texts, Values, scores_of
from plainword.comparison.comparer import Comparer
from plainword.comparison.links import Links
from plainword.comparison.meanings import meanings_of
from plainword.comparison.methods import MEASURES
from plainword.project.indexes import comparer_for
from plainword.project.models import shipped_vocabulary
from plainword.settings import Settings
from scripts import datasets
from scripts.build.rated_pairs import fit_scale, passages_of

# The raters of each set used the scale in their own way, so part of a set's offset is forgiven.
FORGIVEN = 0.6
# Passages like these are what writers compare.
WEIGHTS = {"paragraph2sentence": 1.5, "sts": 1.5}


class Gathered:
    """The evidence for every word of a set of pairs."""

    def __init__(self, pairs: list[datasets.RatedPair], comparer: Comparer) -> None:
        meanings = meanings_of(shipped_vocabulary())
        found = [
            comparer.weigher.weigh(Links(*passages_of(p), meanings, lambda: None)) for p in pairs
        ]
        self.rated = np.array([pair.score for pair in pairs])
        self._one, self._other = [
            Texts(np.concatenate(side), np.repeat(np.arange(len(side)), list(map(len, side))))
            for side in zip(*found, strict=True)
        ]

    def scores(self, constants: Constants) -> Values:
        """A score for each pair."""
        return scores_of(self._one, self._other, constants)


def fit_alignment(data: Path, comparer: Comparer) -> None:
    """Least squares over the four levels of SemEval-2014 and the STS Benchmark."""
    pairs = {level: datasets.cross_level(data, level, "train") for level in datasets.CROSS_LEVELS}
    pairs["sts"] = datasets.sts(data, "train")
    sets = {name: Gathered(rated, comparer) for name, rated in pairs.items()}

    def errors(values: Values) -> Values:
        parts = []
        for name, gathered in sets.items():
            error = gathered.scores(Constants(*values)) - gathered.rated
            parts.append(
                WEIGHTS.get(name, 1) * (error - FORGIVEN * error.mean()) / len(error) ** 0.5
            )
        return np.concatenate(parts)

    highest = Constants(*[10] * len(Constants._fields))._replace(opposed=1, lean_to_longer=0.45)
    start = np.minimum(Constants(), highest)
    fitted = Constants(*least_squares(errors, start, bounds=(0, highest)).x.round(2).tolist())
    print(fitted)
    for name, gathered in sets.items():
        scores = gathered.scores(fitted)
        pearson = np.corrcoef(scores, gathered.rated)[0, 1]
        print(
            f"{name}: training Pearson {pearson:.3f}, bias {(scores - gathered.rated).mean():+.2f}"
        )


def fit_opi(data: Path, comparer: Comparer) -> None:
    """A scale for each measure and level."""
    for measure in MEASURES:
        for level in datasets.CROSS_LEVELS:
            pairs = map(passages_of, datasets.cross_level(data, level, "train"))
            scale = fit_scale(comparer.opi_raw(*pair, measure)[0] for pair in pairs)
            print(f'("{measure}", "{level}"): Scale{tuple(scale)},')


if __name__ == "__main__":
    folder = datasets.data_folder(__doc__)
    fit_alignment(folder, comparer_for(Settings()))
    fit_opi(folder, comparer_for(Settings()))
