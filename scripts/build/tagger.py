"""Train the part-of-speech tagger on the English Web Treebank."""

import random
from pathlib import Path

from nltk.tag.perceptron import AveragedPerceptron

from plainword.language.tagger import best_tag, features_of
from plainword.language.words import Words
from plainword.project.models import shipped_vocabulary
from plainword.storage.table import Table, pack_tables
from scripts import datasets
from scripts.build.sources import SEED, save

PASSES = 6
# Leaving out fainter weights costs a few tenths of a point, and saves most of the size.
SMALLEST_WEIGHT = 1.0

Example = tuple[list[str], str]


def examples(data: Path, split: str) -> list[Example]:
    """The features and the tag of each word."""
    found = []
    for text, tags in datasets.treebank(data, split):
        words = Words(text, shipped_vocabulary())
        starts = (words.span(index, index + 1)[0] for index in range(len(words)))
        found += [(features_of(words, i), tags[at]) for i, at in enumerate(starts) if at in tags]
    return found


def trained(training: list[Example]) -> Table[dict[str, int]]:
    """Weights in tenths."""
    model = AveragedPerceptron()
    model.classes = {tag for _, tag in training}
    shuffle = random.Random(SEED).shuffle
    for _ in range(PASSES):
        shuffle(training)
        for features, tag in training:
            counted = dict.fromkeys(features, 1)
            model.update(tag, model.predict(counted)[0], counted)
    model.average_weights()
    weights = {
        feature: {t: round(10 * w) for t, w in sorted(by_tag.items()) if abs(w) >= SMALLEST_WEIGHT}
        for feature, by_tag in model.weights.items()
    }
    return Table.of({feature: by_tag for feature, by_tag in weights.items() if by_tag})


if __name__ == "__main__":
    folder = datasets.data_folder(__doc__)
    table = trained(examples(folder, "train"))
    save("tagger", pack_tables("tagger", {"weights": table}))
    hits = [best_tag(features, table) == tag for features, tag in examples(folder, "test")]
    print(f"Words tagged rightly in the treebank's test split: {sum(hits) / len(hits):.1%}")
