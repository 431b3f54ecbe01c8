"""With a second reader, the score also uses how alike the two texts' embeddings are."""

from plainword.comparison.links import Links
from plainword.comparison.opi import level_of
from plainword.comparison.second_reading import SecondReader
from plainword.comparison.wording import in_words

BLENDS = {
    "paragraph2sentence": (0.85, 0.8, -0.09),
    "sentence2phrase": (0.33, 3.03, 0.11),
    "phrase2word": (0.51, 2.29, 0.69),
    "word2sense": (0.58, 2.21, 0.56),
}
"""By the texts' lengths: the weights of the score and the cosine, and an offset.

`scripts/build/calibrate_comparison.py` fits them to training splits.
"""


def blended(score: float, links: Links, reader: SecondReader) -> float:
    """From 0 to 4."""
    level, cosine = embedded(links, reader)
    per_point, per_cosine, offset = BLENDS[level]
    return min(max(per_point * score + per_cosine * cosine + offset, 0), 4)


def embedded(links: Links, reader: SecondReader) -> tuple[str, float]:
    """The level that the texts' lengths give, and their cosine."""
    texts = (
        [in_words([s]).removesuffix(".") for s in text] for text in (links.reference, links.rewrite)
    )
    return level_of(*sorted(passage.words for passage in links.passages)), reader.similarity(*texts)
