"""Rerun the two tables of the OPI paper on SemEval-2014 Task 3."""

from pathlib import Path

from scipy.stats import pearsonr, spearmanr

from plainword.comparison.opi import SCALES, normalised
from plainword.project.indexes import comparer_for
from plainword.settings import Settings
from scripts import datasets
from scripts.build.rated_pairs import passages_of


def correlations(data: Path, level: str, split: str, measure: str, normalisation: str) -> str:
    """Pearson and Spearman, times 100. As in the task, the level is given and not inferred."""
    comparer, pairs = comparer_for(Settings()), datasets.cross_level(data, level, split)
    raws = (comparer.opi_raw(*passages_of(pair), measure)[0] for pair in pairs)
    scores = [normalised(raw, SCALES[measure, level], normalisation) for raw in raws]
    rated = [pair.score for pair in pairs]
    return " / ".join(f"{100 * test(scores, rated)[0]:.1f}" for test in (pearsonr, spearmanr))


if __name__ == "__main__":
    folder = datasets.data_folder(__doc__)
    print("Pearson / Spearman", *datasets.CROSS_LEVELS, sep=" | ")
    for table, *variant in (
        ("Table 1", "train", "t2tsim", "linear"),
        ("Table 1", "train", "pmi", "linear"),
        ("Table 2", "test", "t2tsim", "clustered"),
        ("Not in the paper", "test", "t2tsim", "linear"),
    ):
        cells = (correlations(folder, level, *variant) for level in datasets.CROSS_LEVELS)
        print(f"{table}: {', '.join(variant)}", *cells, sep=" | ")
