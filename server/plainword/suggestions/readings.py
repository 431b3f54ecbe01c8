"""Guess which dictionary word a slot holds, and in which inflection."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from plainword.suggestions.grammar import AUXILIARIES, BEFORE_A_NOUN, MODALS, SUBJECTS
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
    """The likeliest reading, by the word's usual class and the word before it."""
    forms, before = slot.forms, slot.before()
    key = slot.words.keys[slot.first]

    def likelihood(reading: Reading) -> float:
        score = (reading.word_class == forms.word_class(key)) + (
            reading.base == forms.base(key)
        ) / 2
        is_verb, is_bare = reading.word_class == "verb", not reading.inflections
        if is_verb and before in BEFORE_A_NOUN:
            return score - (2 if is_bare or "third" in reading.inflections else 1)
        return score + 2 * (is_verb and is_bare and (before in MODALS or before == "to"))

    return max(_readings(slot, inflector, classes_of), key=likelihood, default=None)


def _readings(
    slot: Slot, inflector: Inflector, classes_of: Callable[[str], Iterable[str]]
) -> Iterator[Reading]:
    key = slot.forms.spelling(slot.words.keys[slot.first])
    for base in dict.fromkeys((key, slot.forms.base(key), *stems(key, INFLECTIONS))):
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
    if names != ["past", "participle"]:
        return tuple(names)
    before = slot.before()
    if before == "not" or slot.forms.word_class(before) == "adverb":
        before = slot.before(2)
    if before in AUXILIARIES | BEFORE_A_NOUN or slot.after() == "by":
        return ("participle",)
    return ("past",) if before in SUBJECTS else tuple(names)
