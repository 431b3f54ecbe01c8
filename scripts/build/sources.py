"""The data that several models are built from, each read once."""

import re
from collections import Counter
from functools import cached_property
from pathlib import Path

from plainword.language.spelled import keys_in
from plainword.storage.atomic import write_atomically
from scripts import ROOT, datasets

MODELS = ROOT / "models"
BUILT = MODELS / "plainword_models"
SEED = 2016
CHANNELS = 2
"""The column of `Sources.spoken` that counts channels."""

_MID_SENTENCE_WORD = re.compile(r"(?<=[a-z,] )[A-Za-z]+\b")


class Sources:
    """Only data that may ship."""

    def __init__(self, data: Path) -> None:
        self.data = data
        self.spoken = datasets.spoken_counts(data)
        self.subtitles = datasets.subtitle_counts(data)
        self.wikipedia = datasets.wikipedia_counts(data)
        self.wikipedia_size = sum(self.wikipedia.values())
        self.simple_wikipedia = datasets.simple_wikipedia_counts(data)
        self.inflections = datasets.inflections(data)
        self.wordnet = datasets.wordnet(data)
        self.nci = datasets.nci_terms(data)

    def channels(self, key: str) -> int:
        """In how many YouTube channels a word is spoken."""
        return self.spoken[key][CHANNELS] if key in self.spoken else 0

    @cached_property
    def health_text(self) -> list[str]:
        """MedQuAD's answers and the NCI's definitions."""
        return [*datasets.paragraphs(self.data, "medquad"), *(text for _, text in self.nci)]

    @cached_property
    def health(self) -> Counter[str]:
        """Counts in that text and in the NCI's terms."""
        texts = [*self.health_text, *(term for term, _ in self.nci)]
        return Counter(key for text in texts for key in keys_in(text) if _is_letters(key))

    @cached_property
    def health_size(self) -> int:
        """How many words `health` counts."""
        return self.health.total()

    @cached_property
    def as_written(self) -> Counter[str]:
        """Counts, with case kept, of the words that do not start a sentence in any corpus."""
        counts: Counter[str] = Counter()
        for corpus in ("enwiki", "simplewiki"):
            counts.update(
                _MID_SENTENCE_WORD.findall("\n".join(datasets.paragraphs(self.data, corpus)))
            )
        counts.update(_MID_SENTENCE_WORD.findall("\n".join(self.health_text)))
        return counts

    @cached_property
    def senses(self) -> dict[str, list[datasets.Synset]]:
        """WordNet's meanings of each word or phrase, with case kept."""
        senses: dict[str, list[datasets.Synset]] = {}
        for synset in self.wordnet.values():
            for member in synset.members:
                senses.setdefault(member, []).append(synset)
        return senses

    @cached_property
    def vocabulary(self) -> list[str]:
        """Every word with enough evidence to be more than a slip of the keyboard."""
        words = {word for word in self.spoken if self.channels(word) > 2}  # noqa: PLR2004
        words.update(self.wikipedia, self.subtitles, (word.lower() for word in self.senses))
        words.update(word for word, count in self.health.items() if count > 1)
        words.update(lemma for lemma, _ in self.inflections)
        return sorted(word for word in words if _is_letters(word) and word.islower())


def save(name: str, content: bytes) -> None:
    """Write one shipped file."""
    write_atomically(BUILT / f"{name}.msgpack", content)
    print(f"{name}.msgpack: {len(content):,} bytes")


def _is_letters(word: str) -> bool:
    return word.isalpha() and word.isascii() and len(word) > 1
