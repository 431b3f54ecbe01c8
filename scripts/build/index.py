"""Build the shipped co-occurrence index."""

from collections.abc import Iterator
from itertools import groupby, islice
from pathlib import Path

from plainword.training.corpus_text import Extract
from plainword.training.index_builder import build_index
from scripts import datasets
from scripts.build.sources import BUILT

# The whole corpus would pass the limit of 20 MB, and adds less than a point to any score.
ARTICLE_STEPS = {"simplewiki": 1, "medquad": 1, "enwiki": 3}


def articles(data: Path) -> Iterator[Extract]:
    """Simple Wikipedia, MedQuAD and every third article of English Wikipedia."""
    for corpus, step in ARTICLE_STEPS.items():
        for path in sorted((data / "corpus").glob(f"{corpus}*.txt.xz")):
            runs = groupby((row[0] for row in datasets.rows(path)), bool)
            texts = ("\n\n".join(lines) for is_text, lines in runs if is_text)
            yield from (Extract(path.name, "plaintext", t) for t in islice(texts, 0, None, step))


if __name__ == "__main__":
    print(build_index(articles(datasets.data_folder(__doc__)), BUILT / "index.msgpack"))
