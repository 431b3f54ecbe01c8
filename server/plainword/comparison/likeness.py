"""How alike the words of two texts are, in a form that is quick to ask about.

Each word has two bits, and what some words say is the union of their bits. The second bit stands
for a word that is only in the explanation of another.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator

from plainword import thresholds
from plainword.comparison.meanings import Concepts, Meanings, Paraphrase

Offers = int


class Notion:
    """A word, drug or quantity. Ask about one only once both texts are read."""

    __slots__ = ("_holders", "_paraphrased_by", "_partners", "offers", "own", "paraphrases")

    def __init__(self, number: int, holders: list[tuple[float, dict[float, Offers]]]) -> None:
        """`holders` has each of its concepts' strength, and the words with that concept."""
        self.own: Offers = 1 << 2 * number
        self.offers = self.own
        """Itself, and the words of its paraphrases."""
        self.paraphrases: list[tuple[Paraphrase, list[Notion]]] = []
        self._holders = holders
        self._partners: list[tuple[float, Offers]] = []
        self._paraphrased_by = 0

    @property
    def partners(self) -> list[tuple[float, Offers]]:
        """The words that are like it, the likest first."""
        if not self._partners:
            own = self.own
            levels = {1.0: own}
            for strength, holders in self._holders:
                for other, words in holders.items():
                    if words != own:
                        levels[strength * other] = levels.get(strength * other, 0) | words
            faint = [
                (s * thresholds.IN_AN_EXPLANATION, words << 1)
                for s, words in levels.items()
                if s > thresholds.IN_AN_EXPLANATION
            ]
            self._partners = sorted([*levels.items(), *faint], reverse=True)
            for word in (word for _, words in self.paraphrases for word in words):
                for _, others in word.partners:
                    self._paraphrased_by |= others
        return self._partners

    def found_in(self, offers: Offers) -> float:
        """How fully some words say this one, from 0 to 1."""
        if offers & self.own:
            return 1
        best = 0.0
        for strength, holders in self._partners or self.partners:
            if offers & holders:
                best = strength
                break
        for paraphrase, words in self.paraphrases if offers & self._paraphrased_by else ():
            found = sum([word.found_in(offers) for word in words])
            if paraphrase.is_exact:
                best = max(best, found / len(words))
            else:
                needed = 1 + thresholds.SHARE_OF_AN_EXPLANATION * len(words)
                best = max(best, thresholds.EXPLAINED * min(1, found / needed))
        return best


class Likeness:
    """The words of one comparison."""

    def __init__(self, meanings: Meanings) -> None:
        self.meanings = meanings
        self._holders: defaultdict[str, dict[float, Offers]] = defaultdict(dict)
        """For each concept and strength, the words that have it."""
        self._words: dict[Hashable, Notion] = {}

    def notion(
        self, key: str, groups: tuple[int, ...] = (), paraphrases: tuple[Paraphrase, ...] = ()
    ) -> Notion:
        """`groups` of equivalents and `paraphrases` come from the phrases that it is in."""
        name = (key, groups, paraphrases) if groups or paraphrases else key
        if word := self._words.get(name):
            return word
        concepts = self.meanings.facts(key).concepts or {key: 1}
        if groups:
            concepts = {**concepts, **{f"={group}": thresholds.EQUIVALENT for group in groups}}
        word = self.thing(name, concepts)
        for paraphrase in paraphrases:
            words = list(map(self.notion, paraphrase.content))
            word.paraphrases += [(paraphrase, words)] if words else []
            for other in words:
                word.offers |= other.own << (not paraphrase.is_exact)
        return word

    def thing(self, name: Hashable, concepts: Concepts) -> Notion:
        """The word of that name, which is made from `concepts` if it is new."""
        if not (word := self._words.get(name)):
            shared = [(strength, self._holders[concept]) for concept, strength in concepts.items()]
            word = self._words[name] = Notion(len(self._words), shared)
            for strength, holders in shared:
                holders[strength] = holders.get(strength, 0) | word.own
        return word


def bits_of(offers: Offers) -> Iterator[int]:
    """The place of each bit that is set."""
    while offers:
        place = offers.bit_length() - 1
        yield place
        offers ^= 1 << place
