"""Rerun the experiments of "Pomona at SemEval-2016 Task 11", and draw its two figures."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

import numpy as np
from matplotlib.figure import Figure
from scipy.stats import ttest_rel

from plainword.training.thresholds import (
    BAGS,
    Labels,
    Values,
    deciding_threshold,
    fit_bagged,
    fit_threshold,
    g_score,
    outcomes_of,
)
from plainword.vocabulary.keys import fold
from scripts import ROOT, datasets
from scripts.build.sources import CHANNELS, SEED

IMAGES = ROOT / "docs/images"
REPEATS = 100
FOLDS = 10
MOST_BAGS = 100
TRAINING_SIZES = range(25, 1001, 25)

Random = np.random.RandomState


class Examples(NamedTuple):
    """Labelled words as their counts in one corpus."""

    values: Values
    labels: Labels

    @classmethod
    def of(cls, labelled: Sequence[tuple[str, bool]], counts: Mapping[str, int]) -> "Examples":
        """Each token is looked up whole, as in the paper. The lists lack single letters."""
        keys = [fold(word) for word, _ in labelled]
        highest = max(counts.values())
        values = [counts.get(k, 0) if len(k) > 1 else highest for k in keys]
        return cls(np.array(values, dtype=float), np.array([label for _, label in labelled]))

    def at(self, rows: np.ndarray) -> "Examples":
        """Some of them."""
        return Examples(self.values[rows], self.labels[rows])

    def g(self, thresholds: Sequence[float]) -> Values:
        """The G-score of each threshold."""
        return g_score(outcomes_of(np.array(thresholds), *self))

    def basic(self) -> float:
        """The basic classifier's threshold."""
        return fit_threshold(*self, g_score)

    def bagged(self) -> float:
        """The threshold that the bagged classifier's vote amounts to."""
        return deciding_threshold(fit_bagged(*self, g_score, SEED))

    def resampled(self, random: Random) -> "Examples":
        """As many again, drawn with replacement."""
        return self.at(random.randint(len(self.values), size=len(self.values)))

    def folds(self, random: Random) -> Iterator[tuple["Examples", "Examples"]]:
        """One round of cross-validation, as pairs of training and held-out examples."""
        fold_of = random.permutation(len(self.values)) % FOLDS
        return ((self.at(fold_of != n), self.at(fold_of == n)) for n in range(FOLDS))


def cross_validate_bags(train: Examples, most: int) -> Values:
    """For each repeat, the mean G of the basic classifier and then of 1 to `most` bags."""
    random = Random(SEED)
    scores = np.zeros((REPEATS, most + 1))
    for repeat in scores:
        for fitted_on, held_out in train.folds(random):
            bags = [fitted_on.resampled(random).basic() for _ in range(most)]
            votes = [deciding_threshold(bags[:size]) for size in range(1, most + 1)]
            repeat += held_out.g([fitted_on.basic(), *votes]) / FOLDS  # noqa: PLW2901
    return scores


def table_1(name: str, train: Examples, test: Examples) -> None:
    """The bagged classifier on the training and the test set."""
    threshold = train.bagged()
    marked = test.values < threshold
    print(
        f"Table 1, {name}: test G {test.g([threshold])[0]:.3f}, "
        f"train G {train.g([threshold])[0]:.3f}, "
        f"test accuracy {np.mean(marked == test.labels):.3f}, "
        f"test recall {marked[test.labels].mean():.3f}"
    )


def table_2(name: str, train: Examples) -> None:
    """Basic against bagged, paired by repeat."""
    basic, bagged = cross_validate_bags(train, BAGS).T[[0, BAGS]]
    p = ttest_rel(basic, bagged).pvalue
    print(f"Table 2, {name}: basic {basic.mean():.4f}, bagged {bagged.mean():.4f}, p = {p:.1g}")


def compare_corpora(sets: Mapping[str, tuple[Examples, Examples]]) -> None:
    """Test G on bootstrap samples of the test set, the same samples for each corpus."""
    scores = {}
    for name, (train, test) in sets.items():
        random, threshold = Random(SEED), train.bagged()
        scores[name] = [test.resampled(random).g([threshold])[0] for _ in range(REPEATS)]
    pairs = list(combinations(scores, 2))
    for one, other in pairs:
        p = min(1, len(pairs) * ttest_rel(scores[one], scores[other]).pvalue)
        print(f"Corpora differ, {one} and {other}: p = {p:.1g} after Bonferroni's correction")


def figure_1(train: Examples) -> None:
    """G against the number of bags."""
    basic, *by_bags = cross_validate_bags(train, MOST_BAGS).mean(axis=0)
    shown = ", ".join(f"{by_bags[size - 1]:.4f} at {size}" for size in (1, BAGS, MOST_BAGS))
    print(f"Figure 1: G is {shown}; highest at {np.argmax(by_bags) + 1}; basic {basic:.4f}")
    plot("bags", "Bagged classifiers", range(1, MOST_BAGS + 1), by_bags, ("No bagging", basic))


def figure_2(test: Examples) -> None:
    """G on a held-out tenth of the test set, against how much of the rest was trained on."""
    random = Random(SEED)
    whole, by_size = [], []
    for _ in range(REPEATS // FOLDS):
        for rest, held_out in test.folds(random):
            order = random.permutation(len(rest.values))
            by_size.append(held_out.g([rest.at(order[:n]).basic() for n in TRAINING_SIZES]))
            whole.append(held_out.g([rest.basic()])[0])
    means = dict(zip(TRAINING_SIZES, np.mean(by_size, axis=0), strict=True))
    print(f"Best threshold chosen on the test set: G {test.g([test.basic()])[0]:.3f}")
    print(f"10-fold on the test set: G {np.mean(whole):.3f}")
    print(
        f"Figure 2: G {means[250]:.3f} on 250, {means[500]:.3f} on 500, {np.mean(whole):.3f} on all"
    )
    everything = ("Trained on all the rest", float(np.mean(whole)))
    plot("training-size", "Training examples", TRAINING_SIZES, list(means.values()), everything)


def plot(name: str, x_label: str, xs: range, ys: list[float], level: tuple[str, float]) -> None:
    """Draw one curve of G, with a level line to read it against."""
    figure = Figure(figsize=(6, 3.4), layout="constrained")
    axes = figure.subplots()
    axes.plot(xs, ys, label="Mean over held-out folds")
    axes.axhline(level[1], color="grey", linestyle="--", label=level[0])
    axes.set(xlabel=x_label, ylabel="G-score")
    axes.margins(y=0.12)
    axes.autoscale_view()
    axes.legend(loc="lower right")
    figure.savefig(IMAGES / f"{name}.png", dpi=110, metadata={"Software": None})


def main(data: Path) -> None:
    """Print every row."""
    corpora = {
        "Wikipedia": datasets.wikipedia_counts(data),
        "Google web": datasets.web_counts(data),
        "Simple Wikipedia": datasets.simple_wikipedia_counts(data),
    }
    train, test = (datasets.semeval(data, split) for split in ("training", "testing_annotated"))
    sets = {name: (Examples.of(train, c), Examples.of(test, c)) for name, c in corpora.items()}
    for name, splits in sets.items():
        table_1(name, *splits)
    for name, splits in sets.items():
        table_2(name, splits[0])
    compare_corpora(sets)
    figure_1(sets["Wikipedia"][0])
    figure_2(sets["Wikipedia"][1])

    ranking = datasets.rows(data / "complexity/semeval2016/final_ranking.tsv", header=True)
    print(f"The task's winner: G {max(float(row[-1]) for row in ranking):.3f}")
    channels = {word: counts[CHANNELS] for word, counts in datasets.spoken_counts(data).items()}
    for name, counts in (("Wikipedia", corpora["Wikipedia"]), ("TUBELEX channels", channels)):
        threshold = Examples.of(datasets.semeval_votes(data), counts).bagged()
        g = Examples.of(test, counts).g([threshold])[0]
        print(f"Fitted to each reader's vote, {name}: test G {g:.3f}")


if __name__ == "__main__":
    main(datasets.data_folder(__doc__))
