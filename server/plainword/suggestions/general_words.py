"""Words from the thesaurus: for general vocabulary only, and as edits only when that is safe."""

from plainword.detection.phrases import LONGEST_PHRASE, listed_phrases
from plainword.suggestions.capitals import style_of
from plainword.suggestions.fix import Fix
from plainword.suggestions.grammar import has_determiner
from plainword.suggestions.occurrence import Occurrence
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

    def candidates(self, occurrence: Occurrence, dialect: str) -> list[Fix]:
        """All that could stand for a general word, best first."""
        slot = occurrence.slot
        ranking = self._rank(occurrence, slot, dialect) if self._is_general(occurrence) else None
        return [_fix(candidate, slot) for candidate in ranking[1]] if ranking else []

    def sure(self, occurrence: Occurrence, dialect: str) -> list[Fix]:
        """The best candidate for a word outside the lexicon, if it is safe as an edit."""
        if (
            occurrence.term.entry
            or not self._is_general(occurrence)
            or self._is_in_medical_sentence(occurrence)
        ):
            return []
        slot = occurrence.slot
        reading, ranked = self._rank(occurrence, slot, dialect) or (None, [])
        if not (reading and ranked and _is_safe(ranked[0], reading, slot)):
            return []
        return [] if _is_beside_a_measure(occurrence) else [_fix(ranked[0], slot)]

    def _rank(
        self, occurrence: Occurrence, slot: Slot, dialect: str
    ) -> tuple[Reading, list[Ranked]] | None:
        if self._is_in_medical_phrase(occurrence):
            return None
        return rank(slot, self._vocabulary.thesaurus, self._vocabulary.inflector, dialect)

    def _is_general(self, occurrence: Occurrence) -> bool:
        """A word with any medical sense is not, since its cues may have missed that sense."""
        term = occurrence.term
        if term.kind != "word" or term.stop - term.first > 1 or _may_be_abbreviation(occurrence):
            return False
        is_house = term.entry and term.entry.register == "house"
        return not is_house and not self._has_medical_entry(occurrence.words.keys[term.first])

    def _has_medical_entry(self, key: str) -> bool:
        form = self._vocabulary.lexicon.get(key)
        entries = form.entries if form else ()
        return any(entry.register == "medical" and entry.mode != "leave" for entry in entries)

    def _is_in_medical_phrase(self, occurrence: Occurrence) -> bool:
        """As "failure" is in "heart failure", although nothing there is marked."""
        index = occurrence.term.first
        return any(
            stop > index
            for first in range(max(0, index - LONGEST_PHRASE + 1), index + 1)
            for stop, _ in listed_phrases(occurrence.words, first)
        )

    def _is_in_medical_sentence(self, occurrence: Occurrence) -> bool:
        """There "precipitate" and "compromise" mean something else."""
        words, near = occurrence.words, occurrence.surroundings
        if near != words.sentences.around(occurrence.term.first):
            return True
        terms = occurrence.terms_between(near.start, near.stop)
        if any(
            t.kind != "word" or t.parts or (t.entry and t.entry.register != "general")
            for t in terms
        ):
            return True
        return any(map(self._is_medical_word, words.keys[near.start : near.stop]))

    def _is_medical_word(self, key: str) -> bool:
        vocabulary = self._vocabulary
        if kind := vocabulary.word(key).kind:
            bar = self._vocabulary.thesaurus.bar(vocabulary.word(key).base)
            return bool(kind & (MEDICAL | DRUG)) or bar == "medical"
        return key.isalpha() and vocabulary.looks_medical(key)


def _is_beside_a_measure(occurrence: Occurrence) -> bool:
    """Whether its sentence has an amount with a unit: "5mg", "two teaspoons", "3 days"."""
    from plainword.language.sentence import Sentence  # noqa: PLC0415 - few pages need it

    near = occurrence.surroundings
    quantities = Sentence.among(occurrence.words, near.start, near.stop).quantities
    return any(q.dimension != "count" and not q.is_implied for q in quantities)


def _may_be_abbreviation(occurrence: Occurrence) -> bool:
    words, index = occurrence.words, occurrence.term.first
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
