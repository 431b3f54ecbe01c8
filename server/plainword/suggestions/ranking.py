"""Rank the thesaurus's candidates for one word in its sentence."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from plainword.suggestions.grammar import COUNTING
from plainword.suggestions.readings import Reading, reading_of
from plainword.suggestions.slot import Slot
from plainword.vocabulary.inflection import Inflector
from plainword.vocabulary.thesaurus import PLACES, Thesaurus


class Ranked(NamedTuple):
    """A candidate, inflected for its slot."""

    forms: list[str]
    """Two, as "gave" and "given", if the sentence does not tell which."""
    score: float
    share: float
    """The logarithm of its share of all the candidates' odds."""
    confidence: float
    is_synonym: bool


def rank(
    slot: Slot, thesaurus: Thesaurus, inflector: Inflector, dialect: str
) -> tuple[Reading, list[Ranked]] | None:
    """How the word was read and its candidates, best first; None if the thesaurus lacks it."""
    if not (reading := reading_of(slot, inflector, thesaurus.candidates)):
        return None
    context = thesaurus.context(key for _, key in neighbours(slot))
    counted = reading.word_class == "noun" and (reading.inflections or slot.before() in COUNTING)
    scored = []
    for candidate in thesaurus.candidates(reading.base)[reading.word_class]:
        profile = thesaurus.profile(candidate)
        if profile.has_plural or not counted:
            word = (dialect == "uk" and profile.british) or candidate.word
            forms = reading.inflect(word, inflector)
            scored.append((thesaurus.score(candidate, context), forms, candidate.is_synonym))
    total = sum(math.exp(score) for score, *_ in scored)
    _, per_score, per_share, bias = thesaurus.ranking
    ranked = []
    for score, forms, is_synonym in sorted(scored, reverse=True):
        share = score - math.log(total)
        odds = math.exp(per_score * score + per_share * share + bias)
        ranked.append(Ranked(forms, score, share, round(odds / (1 + odds), 3), is_synonym))
    return reading, ranked


def neighbours(slot: Slot) -> Iterator[tuple[str, str]]:
    """The place of each word around the slot, and the key under which its vector is kept."""
    sentence = slot.words.sentences.around(slot.first)
    for place, distances in PLACES.items():
        for index in (slot.first + distance for distance in distances):
            if index in sentence:
                yield place, f"{place} {slot.words.records[index].base}"
