"""Short vectors whose product says how well a word suits the words around it."""

from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.utils.extmath import randomized_svd

from plainword.language.spelled import keys_in
from plainword.vocabulary.tables import Vocabulary
from plainword.vocabulary.thesaurus import NEAR, PLACES
from scripts import datasets
from scripts.build.sources import SEED, Sources

DIMENSIONS = 200
SHIPPED_DIMENSIONS = 48
NEIGHBOURS = 5000
# Raising the counts of neighbours to this power keeps rare ones from looking telling.
SMOOTHING = 0.75


class Contexts(NamedTuple):
    """A factorised table of positive pointwise mutual information, most telling column first."""

    words: dict[str, NDArray[np.float64]]
    neighbours: dict[str, NDArray[np.float64]]
    """Keyed by a place and a base form, as in "-1 the"."""

    def shortened(self) -> "Contexts":
        """The same, as unit vectors of the length that ships."""
        return Contexts(*({key: _short(vector) for key, vector in side.items()} for side in self))


def _short(vector: NDArray[np.float64]) -> NDArray[np.float64]:
    start = vector[:SHIPPED_DIMENSIONS]
    return start / (float(np.linalg.norm(start)) or 1)


def build_contexts(sources: Sources, vocabulary: Vocabulary, words: Sequence[str]) -> Contexts:
    """Count the neighbours of `words` in the two Wikipedias and MedQuAD."""
    numbers = {"": 0}
    text = array("i", (numbers.setdefault(b, len(numbers)) for b in _bases(sources, vocabulary)))
    tokens = np.frombuffer(text, np.int32)
    counts = Counter(dict(zip(numbers, np.bincount(tokens), strict=True)))
    common = [base for base, _ in counts.most_common() if base.isalpha()][:NEIGHBOURS]
    known = [word for word in words if word in numbers]
    row, column = (_positions(chosen, numbers)[tokens] for chosen in (known, common))
    shape = (len(known), len(common))
    blocks = [_information(_pairs(row, column, offsets, shape)) for offsets in PLACES.values()]
    left, strength, right = randomized_svd(
        sparse.hstack(blocks, "csr"), DIMENSIONS, n_iter=3, random_state=SEED
    )
    root = np.sqrt(strength)
    keys = [f"{place} {base}" for place in PLACES for base in common]
    neighbours = dict(zip(keys, right.T * root, strict=True))
    for base in common:
        if vocabulary.word(base).word_class == "function":
            del neighbours[f"{NEAR} {base}"]
    return Contexts(dict(zip(known, left * root, strict=True)), neighbours)


def _bases(sources: Sources, vocabulary: Vocabulary) -> Iterator[str]:
    for corpus in ("enwiki", "simplewiki", "medquad"):
        for paragraph in datasets.paragraphs(sources.data, corpus):
            yield from vocabulary.bases(keys_in(paragraph))
            yield ""


def _positions(chosen: list[str], numbers: dict[str, int]) -> NDArray[np.int32]:
    positions = np.full(len(numbers), -1, np.int32)
    positions[[numbers[base] for base in chosen]] = range(len(chosen))
    return positions


def _pairs(
    row: NDArray[np.int32],
    column: NDArray[np.int32],
    offsets: Sequence[int],
    shape: tuple[int, int],
) -> sparse.coo_matrix:
    total = sparse.csr_matrix(shape, dtype=np.float32)
    for offset in offsets:
        shifted = np.roll(column, -offset)
        both = (row >= 0) & (shifted >= 0)
        ones = np.ones(both.sum(), np.float32)
        total += sparse.csr_matrix((ones, (row[both], shifted[both])), shape)
    return total.tocoo()


def _information(counts: sparse.coo_matrix) -> sparse.csr_matrix:
    of_word = np.asarray(counts.sum(1)).ravel()
    of_neighbour = np.asarray(counts.sum(0)).ravel() ** SMOOTHING
    expected = of_word[counts.row] * of_neighbour[counts.col] / of_neighbour.sum()
    positive = np.maximum(0, np.log(counts.data / expected))
    table = sparse.csr_matrix((positive, (counts.row, counts.col)), counts.shape)
    table.eliminate_zeros()
    return table
