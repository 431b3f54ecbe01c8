"""Words from the thesaurus: for general vocabulary only, and as edits only when that is safe."""

from plainword.detection.phrases import LONGEST_PHRASE, listed_phrases
from plainword.suggestions.capitals import style_of
from plainword.suggestions.fix import Fix
from plainword.suggestions.grammar import has_determiner
from plainword.suggestions.place import Place
from plainword.suggestions.ranking import Ranked, rank
from plainword.suggestions.readings import Reading
from plainword.suggestions.replacements import can_be_swapped, echoes, swap
from plainword.suggestions.slot import Slot
from plainword.vocabulary.inflection import PREPOSITIONS
from plainword.vocabulary.kinds import DRUG, MEDICAL
from plainword.vocabulary.tables import Vocabulary

SURE = 0.65
"""The confidence from which the thesaurus is sure of a word."""

# An edit is accepted with less thought than a word in a list.
_SURE_ENOUGH_TO_EDIT = 0.7

_GOVERNED = PREPOSITIONS | {"about", "as", "off", "out", "than", "up", "upon"}


class GeneralWords:
    """Keeps the thesaurus away from all that is medical."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary

    def candidates(self, place: Place, dialect: str) -> list[Fix]:
        """All that could stand for a general word, best first."""
        slot = place.slot(self._vocabulary.forms)
        ranking = self._rank(place, slot, dialect) if self._is_general(place) else None
        return [_fix(candidate, slot) for candidate in ranking[1]] if ranking else []

    def sure(self, place: Place, dialect: str) -> list[Fix]:
        """The best candidate for a word outside the lexicon, if it is safe as an edit."""
        if place.term.entry or not self._is_general(place) or self._is_in_medical_sentence(place):
            return []
        slot = place.slot(self._vocabulary.forms)
        reading, ranked = self._rank(place, slot, dialect) or (None, [])
        if not (reading and ranked and _is_safe(ranked[0], reading, slot)):
            return []
        return [_fix(ranked[0], slot)]

    def _rank(self, place: Place, slot: Slot, dialect: str) -> tuple[Reading, list[Ranked]] | None:
        if self._is_in_medical_phrase(place):
            return None
        return rank(slot, self._vocabulary.thesaurus, self._vocabulary.inflector, dialect)

    def _is_general(self, place: Place) -> bool:
        """A word with any medical sense is not, since its cues may have missed that sense."""
        term = place.term
        if term.kind != "word" or term.stop - term.first > 1 or _may_be_abbreviation(place):
            return False
        is_house = term.entry and term.entry.register == "house"
        return not is_house and not self._has_medical_entry(place.words.keys[term.first])

    def _has_medical_entry(self, key: str) -> bool:
        form = self._vocabulary.lexicon.get(key)
        entries = form.entries if form else ()
        return any(entry.register == "medical" and entry.mode != "leave" for entry in entries)

    def _is_in_medical_phrase(self, place: Place) -> bool:
        """As "failure" is in "heart failure", although nothing there is marked."""
        index = place.term.first
        return any(
            stop > index
            for first in range(max(0, index - LONGEST_PHRASE + 1), index + 1)
            for stop, _ in listed_phrases(self._vocabulary, place.words, first)
        )

    def _is_in_medical_sentence(self, place: Place) -> bool:
        """There "precipitate" and "compromise" mean something else."""
        words, near = place.words, place.surroundings
        if near != words.sentences.around(place.term.first):
            return True
        terms = place.terms_between(near.start, near.stop)
        if any(
            t.kind != "word" or t.parts or (t.entry and t.entry.register != "general")
            for t in terms
        ):
            return True
        keys = words.keys[near.start : near.stop]
        return any(map(self._is_medical_word, keys)) or any(map(self._is_dose, keys, ["", *keys]))

    def _is_medical_word(self, key: str) -> bool:
        vocabulary = self._vocabulary
        if kind := vocabulary.kinds.of(key):
            bar = self._vocabulary.thesaurus.bar(vocabulary.forms.base(key))
            return bool(kind & (MEDICAL | DRUG)) or bar == "medical"
        return key.isalpha() and vocabulary.kinds.looks_medical(key)

    def _is_dose(self, key: str, previous: str) -> bool:
        """An amount with its unit: "5mg", "5 mg", "two teaspoons"."""
        unit = key.lstrip("0123456789")
        if unit == key and not (previous[:1].isdigit() or self._is_quantity(previous)):
            return False
        listed = self._vocabulary.abbreviations.get(unit)
        return bool(listed and listed.kind == "unit") or self._is_quantity(unit)

    def _is_quantity(self, key: str) -> bool:
        return self._vocabulary.thesaurus.bar(self._vocabulary.forms.base(key)) == "quantity"


def _may_be_abbreviation(place: Place) -> bool:
    words, index = place.words, place.term.first
    return words.written[index].isupper() and not words.sentences.is_title(index)


def _fix(candidate: Ranked, slot: Slot) -> Fix:
    fix = swap(candidate.forms[0], slot, style_of(slot))
    return fix._replace(source="thesaurus", confidence=candidate.confidence)


def _is_safe(candidate: Ranked, reading: Reading, slot: Slot) -> bool:
    return (
        candidate.confidence >= _SURE_ENOUGH_TO_EDIT
        and candidate.is_synonym
        and len(candidate.forms) == 1
        and can_be_swapped(slot, reading.base)
        and _binds_no_neighbour(reading, slot)
        and not echoes(candidate.forms[0], slot)
    )


def _binds_no_neighbour(reading: Reading, slot: Slot) -> bool:
    """Another word may want another preposition ("adhere to"), or an article."""
    if reading.word_class != "noun":
        return slot.after() not in _GOVERNED
    determined = bool(reading.inflections) or has_determiner(slot)
    return determined and slot.after() not in _GOVERNED - {"of"} and not slot.precedes_noun
