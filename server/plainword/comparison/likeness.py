"""How alike the words of two texts are, in a form that is quick to ask about.

Each word has two bits, and what some words say is the union of their bits. The second bit stands
for a word that is only in the explanation of another.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from functools import cached_property

from plainword.comparison.meanings import EQUIVALENT, Concepts, Meanings, Paraphrase

Offers = int

_EXPLANATION = 0.68
_EXPLAINED = 0.85
_FAINTEST = 0.35
# Nobody repeats all of an explanation: one word and this share of the rest will do.
_SHARE_OF_AN_EXPLANATION = 1 / 3


class Word:
    """A word, drug or quantity. Ask about one only once both texts are read."""

    def __init__(self, likeness: "Likeness", number: int, concepts: Concepts) -> None:
        self._likeness = likeness
        self.concepts = concepts
        self.own: Offers = 1 << 2 * number
        self.offers = self.own
        """Itself, and the words of its paraphrases."""
        self.paraphrases: list[tuple[Paraphrase, list[Word]]] = []

    @cached_property
    def partners(self) -> list[tuple[float, Offers]]:
        """The words that are like it, the likest first."""
        levels: defaultdict[float, Offers] = defaultdict(int)
        for concept, strength in self.concepts.items():
            for other, holders in self._likeness.holders[concept].items():
                levels[strength * other] |= holders
        partners = [(strength, holders & ~self.own) for strength, holders in levels.items()]
        partners = [(1.0, self.own), *(partner for partner in partners if partner[1])]
        partners += [(strength * _EXPLANATION, holders << 1) for strength, holders in partners]
        return sorted((partner for partner in partners if partner[0] >= _FAINTEST), reverse=True)

    def found_in(self, offers: Offers) -> float:
        """How fully some words say this one, from 0 to 1."""
        if offers & self.own:
            return 1
        best = 0.0
        for strength, holders in self.partners:
            if offers & holders:
                best = strength
                break
        if self.paraphrases and offers & self._paraphrased_by:
            best = max(best, *self._paraphrased(offers))
        return best

    @cached_property
    def _paraphrased_by(self) -> Offers:
        offers = 0
        for _, words in self.paraphrases:
            for word in words:
                for _, holders in word.partners:
                    offers |= holders
        return offers

    def _paraphrased(self, offers: Offers) -> Iterator[float]:
        for paraphrase, words in self.paraphrases:
            found = sum([word.found_in(offers) for word in words])
            if paraphrase.is_exact:
                yield found / len(words)
            else:
                yield _EXPLAINED * min(1, found / (1 + _SHARE_OF_AN_EXPLANATION * len(words)))


class Likeness:
    """The words of one comparison."""

    def __init__(self, meanings: Meanings) -> None:
        self.meanings = meanings
        self.holders: defaultdict[str, dict[float, Offers]] = defaultdict(dict)
        """For each concept and strength, the words that have it."""
        self._words: dict[Hashable, Word] = {}

    def word(
        self, key: str, groups: tuple[int, ...] = (), paraphrases: tuple[Paraphrase, ...] = ()
    ) -> Word:
        """`groups` of equivalents and `paraphrases` come from the phrases that it is in."""
        name = (key, groups, paraphrases) if groups or paraphrases else key
        if word := self._words.get(name):
            return word
        concepts = self.meanings.facts(key).concepts or {key: 1}
        if groups:
            concepts = {**concepts, **{f"={group}": EQUIVALENT for group in groups}}
        word = self.thing(name, concepts)
        for paraphrase in paraphrases:
            words = list(map(self.word, paraphrase.content))
            word.paraphrases += [(paraphrase, words)] if words else []
            for other in words:
                word.offers |= other.own << (not paraphrase.is_exact)
        return word

    def thing(self, name: Hashable, concepts: Concepts) -> Word:
        """The word of that name, which is made from `concepts` if it is new."""
        if not (word := self._words.get(name)):
            word = self._words[name] = Word(self, len(self._words), concepts)
            for concept, strength in concepts.items():
                holders = self.holders[concept]
                holders[strength] = holders.get(strength, 0) | word.own
        return word


def bits_of(offers: Offers) -> Iterator[int]:
    """The place of each bit that is set."""
    while offers:
        place = offers.bit_length() - 1
        yield place
        offers ^= 1 << place
