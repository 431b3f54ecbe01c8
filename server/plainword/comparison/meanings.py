"""What a word may mean, as concepts that other words share."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, TypeVar

from plainword.comparison.stems import STOP_WORDS, stem_of
from plainword.text.words import Words
from plainword.vocabulary.lexicon import Entry
from plainword.vocabulary.tables import Vocabulary

Concepts = Mapping[str, float]
"""Two words are as alike as the highest product of their strengths for one concept."""

Value = TypeVar("Value")

_KEPT = 1 << 13
_EQUIVALENT = 0.92
_SENSES = (0.92, 0.82, 0.72)
_RELATED_SENSE = 0.7
_EXPLANATION = 0.7
_LONGEST_PHRASE = 6
_VAGUE = frozenset("make get go come thing something kind type way used usually often".split())


class Paraphrase(NamedTuple):
    """Other words for a term, from the lexicon."""

    keys: tuple[str, ...]
    words: tuple[Concepts, ...]
    is_exact: bool
    """Whether they could replace the term, and do not merely explain it."""


@dataclass(frozen=True, eq=False, slots=True)
class Meaning:
    """A word's own concepts, and all that it offers: those and the concepts of its paraphrases."""

    own: Concepts
    paraphrases: tuple[Paraphrase, ...]
    offers: Concepts

    def found_in(self, offers: Concepts) -> float:
        """How fully some words say this, from 0 to 1."""
        best = _best(self.own, offers)
        for paraphrase in self.paraphrases if best < 1 else ():
            found = sum(_best(word, offers) for word in paraphrase.words)
            # Nobody repeats all of an explanation.
            needed = len(paraphrase.words) if paraphrase.is_exact else 1 + len(paraphrase.words) / 3
            best = max(best, min(1, found / needed) * (1 if paraphrase.is_exact else 0.85))
        return best


class Meanings:
    """Looks words and phrases up in the lexicon, the listed equivalents and WordNet."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.of = lru_cache(_KEPT)(self._meaning)
        """The meaning of a word, given the concepts and paraphrases of the phrases it is in."""
        self._concepts = lru_cache(_KEPT)(self._concepts_of)

    def stem(self, key: str) -> str:
        """The same for every form and spelling of a word."""
        return stem_of(self.vocabulary.forms.base(key))

    def paraphrases(self, keys: Sequence[str], at: int) -> tuple[int, tuple[tuple[str, bool], ...]]:
        """The end of the lexicon's longest term that starts here, and other words for it."""

        def entries(phrase: str) -> tuple[Entry, ...] | None:
            form = self.vocabulary.lexicon.get(phrase)
            return form and form.entries

        stop, found = longest_phrase(keys, at, entries)
        plain = [(plain.text, True) for entry in found for plain in entry.plain]
        # An everyday word with a medical sense is more often meant in its everyday one.
        explained = [(e.explanation, False) for e in found if e.explanation and not e.cues]
        return stop, tuple(dict.fromkeys((*plain, *explained)))

    def readings(self, written: str) -> tuple[tuple[str, bool], ...]:
        """What an abbreviation may stand for."""
        listed = self.vocabulary.abbreviations.get(written.replace(".", ""))
        is_meant = listed and (listed.written == written or listed.kind == "shorthand")
        return tuple((text, True) for text in listed.readings) if listed and is_meant else ()

    def _meaning(
        self, key: str, concepts: tuple[str, ...] = (), others: tuple[tuple[str, bool], ...] = ()
    ) -> Meaning:
        own = {**self._concepts(key), **dict.fromkeys(concepts, _EQUIVALENT)}
        paraphrases = tuple(self._paraphrases(others))
        offers = dict(own)
        for paraphrase in paraphrases:
            for word in paraphrase.words:
                add_offers(offers, word, 1 if paraphrase.is_exact else _EXPLANATION)
        return Meaning(own, paraphrases, offers)

    def _paraphrases(self, others: tuple[tuple[str, bool], ...]) -> Iterator[Paraphrase]:
        for text, is_exact in others:
            keys = Words(text).keys
            content = [key for key in keys if key not in STOP_WORDS and key not in _VAGUE]
            if words := tuple(map(self._concepts, content or keys)):
                yield Paraphrase(tuple(keys), words, is_exact)

    def _concepts_of(self, key: str) -> Concepts:
        relations, base = self.vocabulary.relations, self.vocabulary.forms.base(key)
        concepts: dict[str, float] = {}
        for senses in () if key in STOP_WORDS else relations.senses_of.get(base) or ():
            for sense, strength in zip(senses.split(), _SENSES, strict=False):
                add_offers(concepts, {f"@{sense}": strength})
                if strength == _SENSES[0]:
                    related = relations.sense(sense)
                    near = (f"@{other}" for other in (*related.wider, *related.similar))
                    add_offers(concepts, dict.fromkeys(near, _RELATED_SENSE * strength))
        for stem in (stem_of(key), stem_of(base)):
            concepts |= {
                f"={group}": _EQUIVALENT for group in relations.equivalents.get(stem) or ()
            }
            concepts[stem] = 1
        return concepts


@lru_cache(maxsize=1)
def meanings_of(vocabulary: Vocabulary) -> Meanings:
    """Shared, so that each word is looked up once."""
    return Meanings(vocabulary)


def longest_phrase(
    keys: Sequence[str], at: int, look_up: Callable[[str], tuple[Value, ...] | None]
) -> tuple[int, tuple[Value, ...]]:
    """The end and the value of the longest listed phrase here. A mere start has an empty value."""
    found: tuple[int, tuple[Value, ...]] = (at + 1, ())
    phrase = ""
    for index in range(at, min(len(keys), at + _LONGEST_PHRASE)):
        if phrase and keys[index] == "-":
            continue
        phrase = f"{phrase} {keys[index]}" if phrase else keys[index]
        if (value := look_up(phrase)) is None:
            break
        found = (index + 1, value) if value else found
    return found


def add_offers(offers: dict[str, float], concepts: Concepts, weight: float = 1) -> None:
    """Keep the highest strength of each concept."""
    for concept, strength in concepts.items():
        if weight * strength > offers.get(concept, 0):
            offers[concept] = weight * strength


def _best(concepts: Concepts, offers: Concepts) -> float:
    return max((concepts[c] * offers[c] for c in concepts.keys() & offers.keys()), default=0)
