"""Train the part-of-speech tagger that `opi` uses."""

import random
from io import BytesIO

from nltk.tag.perceptron import PerceptronTagger

from plainword.comparison.tagger import Tagger, pack_tagger
from scripts import datasets
from scripts.build.sources import SEED, save

# Leaving out fainter weights costs a few tenths of a point, and saves most of the size.
SMALLEST_WEIGHT = 1.0

if __name__ == "__main__":
    data = datasets.data_folder(__doc__)
    random.seed(SEED)
    trained = PerceptronTagger(load=False)
    trained.train(datasets.treebank(data, "train"))
    packed = pack_tagger(trained, SMALLEST_WEIGHT)
    save("tagger", packed)
    tagger = Tagger(BytesIO(packed), "tagger")
    hits = [
        found == tag
        for sentence in datasets.treebank(data, "test")
        for found, (_, tag) in zip(tagger.tags([w for w, _ in sentence]), sentence, strict=True)
    ]
    print(f"Accuracy on the treebank's test split: {sum(hits) / len(hits):.1%}")
