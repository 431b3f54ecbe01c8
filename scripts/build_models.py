"""Rebuild every shipped model from the data folder. The same data gives the same bytes."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

import datasets
from plainword.detection.model import Model
from plainword.storage.atomic import write_atomically
from plainword.storage.table import Table
from plainword.text.words import fold
from plainword.training.inflection import Inflector
from plainword.training.lexicon_builder import build_lexicon
from plainword.training.lexicon_source import read_rows
from plainword.training.thresholds import Labels, Values, fit_bagged, fit_to_share, g_score
from plainword.vocabulary.forms import WordForms
from plainword.vocabulary.lexicon import Lexicon
from word_forms import build_word_forms

MODELS = Path(__file__).resolve().parent.parent / "models"
SEED = 2016
SHARES = {"relaxed": 0.02, "standard": 0.05, "strict": 0.10}
FEWEST_CHANNELS = 3
# Between "easy" and "neutral" on CompLex's scale; "moderate" on the lexicon's.
HARD_IN_COMPLEX = 0.375
HARD_IN_LEXICON = 3


def untrained(counts: dict[str, int]) -> Model:
    """A model with a table and no thresholds yet."""
    return Model(Table.of(counts), max(counts.values()), {}, votes_alone=True)


def examples(model: Model, labelled: list[tuple[str, bool]]) -> tuple[Values, Labels]:
    """Labelled words as the model's values."""
    values = np.array([model.value(fold(word)) for word, _ in labelled], dtype=float)
    return values, np.array([label for _, label in labelled])


def build_pomona(data: Path) -> Model:
    """The paper's setting: Wikipedia counts, and thresholds fitted for G on SemEval-2016."""
    model = untrained(datasets.wikipedia_counts(data))
    thresholds = fit_bagged(*examples(model, datasets.semeval(data, "training")), g_score, SEED)
    return Model(model.table, model.highest, {"standard": thresholds}, votes_alone=True)


def build_default(data: Path) -> Model:
    """Spoken frequencies, and thresholds that mark a set share of MedlinePlus."""
    channels = datasets.spoken_channels(data)
    model = untrained({word: n for word, n in channels.items() if n >= FEWEST_CHANNELS})
    labelled = [
        (word, score >= HARD_IN_COMPLEX) for word, score in datasets.complex_scores(data, "train")
    ]
    labelled += [(word, score >= HARD_IN_LEXICON) for word, score in datasets.lexicon_scores(data)]
    values, labels = examples(model, [pair for pair in labelled if pair[0].islower()])
    text = np.array([model.value(key) for key in datasets.medlineplus_words(data)], dtype=float)
    levels = {}
    for level, share in SHARES.items():
        levels[level], cost = fit_to_share(values, labels, text, share, SEED)
        print(f"{level}: a false alarm costs {cost:.2f} misses; thresholds {levels[level]}")
    return Model(model.table, model.highest, levels, votes_alone=False)


def compile_lexicon(data: Path) -> Lexicon:
    """The lexicon's sources, with every inflection."""
    paths = sorted((MODELS / "lexicon").glob("*.tsv"))
    listed = datasets.rows(MODELS / "lists/cue-groups.tsv", header=True)
    groups = {name: words.split("|") for name, words in listed}
    rows = [row for path in paths for row in read_rows(path.read_text("utf-8"), path.name)]
    return build_lexicon(rows, Inflector(datasets.inflections(data)), groups)


if __name__ == "__main__":
    folder = datasets.data_folder(__doc__)
    builders: dict[str, Callable[[Path], Model | Lexicon | WordForms]] = {
        "forms": build_word_forms,
        "lexicon": compile_lexicon,
        "pomona": build_pomona,
        "default": build_default,
    }
    for name, build in builders.items():
        built = build(folder).to_bytes()
        write_atomically(MODELS / "plainword_models" / f"{name}.msgpack", built)
        print(f"{name}.msgpack: {len(built):,} bytes")
