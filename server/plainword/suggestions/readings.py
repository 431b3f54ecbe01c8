"""Guess which dictionary word a slot holds, and in which inflection."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from plainword.suggestions.slot import Slot
from plainword.vocabulary.inflection import Inflector
from plainword.vocabulary.parts import INFLECTIONS, stems


class Reading(NamedTuple):
    """One way to take a word."""

    base: str
    word_class: str
    inflections: tuple[str, ...] = ()
    """`plural`, or those of a verb's forms that are spelled like the word, likeliest first."""

    def inflect(self, word: str, inflector: Inflector) -> list[str]:
        """Another word in each of the same inflections."""
        if not self.inflections:
            return [word]
        if self.word_class == "noun":
            return inflector.plurals(word)[:1]
        forms = inflector.verb_forms(word)
        return list(dict.fromkeys(forms[name][0] for name in self.inflections))


def reading_of(
    slot: Slot, inflector: Inflector, classes_of: Callable[[str], Iterable[str]]
) -> Reading | None:
    """The likeliest reading, by the word's tag and then by its usual class and base form."""
    word = slot.words.records[slot.first]
    readings = list(_readings(slot, inflector, classes_of))
    tagged = slot.words.word_class(slot.first) if readings[1:] else None

    def likelihood(reading: Reading) -> tuple[bool, ...]:
        word_class = reading.word_class
        return word_class == tagged, word_class == word.word_class, reading.base == word.base

    return max(readings, key=likelihood, default=None)


def _readings(
    slot: Slot, inflector: Inflector, classes_of: Callable[[str], Iterable[str]]
) -> Iterator[Reading]:
    key = slot.words.records[slot.first].spelling
    for base in dict.fromkeys((key, slot.vocabulary.word(key).base, *stems(key, INFLECTIONS))):
        for word_class in classes_of(base):
            if base == key:
                yield Reading(base, word_class)
            elif word_class == "noun" and key in inflector.plurals(base):
                yield Reading(base, word_class, ("plural",))
            elif word_class == "verb":
                names = [n for n, forms in inflector.verb_forms(base).items() if key in forms]
                if names:
                    yield Reading(base, word_class, _tenses(names, slot))


def _tenses(names: list[str], slot: Slot) -> tuple[str, ...]:
    tense = slot.tense if names == ["past", "participle"] else ""
    return (tense,) if tense else tuple(names)
