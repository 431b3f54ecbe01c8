"""Fit the constants of the scores to training splits, and print them to be copied in."""

from collections import defaultdict
from pathlib import Path

import numpy as np
from scipy.optimize import least_squares

from plainword.comparison.alignment import Constants, Texts, Values, alignment_score, scores_of
from plainword.comparison.blending import embedded
from plainword.comparison.comparer import Comparer
from plainword.comparison.links import Links
from plainword.comparison.meanings import meanings_of
from plainword.comparison.methods import MEASURES
from plainword.project.indexes import comparer_for
from plainword.project.models import reader_for, shipped_vocabulary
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


def fit_blends(data: Path, comparer: Comparer) -> None:
    """A line for each level that the texts' lengths give. It needs the second reader's models."""
    reader, meanings = reader_for(Settings(deep=True)), meanings_of(shipped_vocabulary())
    assert reader
    rows: defaultdict[str, list[tuple[float, ...]]] = defaultdict(list)
    for level in datasets.CROSS_LEVELS:
        for pair in datasets.cross_level(data, level, "train"):
            links = Links(*passages_of(pair), meanings, lambda: None)
            by_length, cosine = embedded(links, reader)
            score = alignment_score(*comparer.weigher.weigh(links))
            rows[by_length].append((score, cosine, 1, pair.score))
    for level, found in rows.items():
        table = np.array(found)
        weights = np.linalg.lstsq(table[:, :3], table[:, 3])[0]
        print(f'"{level}": {tuple(weights.round(2).tolist())},  # {len(found)} pairs')


if __name__ == "__main__":
    folder = datasets.data_folder(__doc__)
    fit_alignment(folder, comparer_for(Settings()))
    fit_opi(folder, comparer_for(Settings()))
    fit_blends(folder, comparer_for(Settings()))
