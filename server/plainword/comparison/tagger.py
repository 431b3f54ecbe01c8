"""Parts of speech, from nltk's averaged perceptron with weights of our own."""

from collections.abc import Sequence
from typing import Any, BinaryIO

from nltk.tag.perceptron import PerceptronTagger

from plainword.storage import envelope

_KIND = "tagger"
_VERSION = 1


class Tagger:
    """It gives Universal Dependencies tags."""

    def __init__(self, file: BinaryIO, name: str) -> None:
        content = envelope.unpack(file, name, _KIND, _VERSION)
        self._tagger = PerceptronTagger(load=False)
        self._tagger.tagdict = content["words"]
        self._tagger.model.weights = content["weights"]
        self._tagger.model.classes = self._tagger.classes = set(content["tags"])

    def tags(self, words: Sequence[str]) -> list[str]:
        """A tag for each word or sign of a sentence."""
        return [tag for _, tag in self._tagger.tag(list(words))]


def pack_tagger(trained: Any, smallest_weight: float) -> bytes:
    """A trained `PerceptronTagger`, with its weights in tenths and the faint ones left out."""
    weights = {
        feature: kept
        for feature, by_tag in sorted(trained.model.weights.items())
        if (
            kept := {
                t: round(10 * w) for t, w in sorted(by_tag.items()) if abs(w) >= smallest_weight
            }
        )
    }
    content = {"tags": sorted(trained.classes), "words": trained.tagdict, "weights": weights}
    return envelope.pack(_KIND, _VERSION, content)
