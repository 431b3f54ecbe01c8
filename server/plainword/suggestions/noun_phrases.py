"""The noun phrase that a term is in, as far as tags can show it."""

from typing import NamedTuple

from plainword.language.classes import DETERMINERS
from plainword.language.words import Words
from plainword.lists import class_of_words
from plainword.suggestions.slot import Slot

_SUBORDINATORS = class_of_words("subordinators")
_LINKS = ("and", "or")
_LONGEST = 5


class Opening(NamedTuple):
    """What stands before a noun: in "of the first kidney scan", "the" and two modifiers."""

    first: int
    """The index of its first modifier, or of the noun if it has none."""
    determiner: str
    """It is "'s" for a possessive, and empty if there is none."""


def opening_of(slot: Slot) -> Opening:
    """Walk back from a noun over the words that describe it."""
    words, first = slot.words, slot.first
    while slot.first - first < _LONGEST and (before := _before(slot, first)):
        if before in DETERMINERS and words.tag(first - 1) not in ("IN", "WDT"):
            return Opening(first, before)
        if slot.is_possessive(first - 1):
            return Opening(first, "'s")
        if not (words.hyphenated(first) or _describes(slot, first - 1)):
            break
        first -= 1
    return Opening(first, "")


def _before(slot: Slot, index: int) -> str:
    words = slot.words
    return words.keys[index - 1] if words.hyphenated(index) else slot._replace(first=index).before()


def _describes(slot: Slot, index: int) -> bool:
    words = slot.words
    if words.word_class(index) in ("noun", "adjective") or words.hyphenated(index):
        return True
    if words.word_class(index) == "adverb":
        return index + 1 < slot.first
    # "an untreated …" and "with worsening …", but not "has caused …" or "for treating …".
    tag, before = words.tag(index), _before(slot, index)
    if tag == "VBG":
        return before in DETERMINERS
    return tag == "VBN" and not (before and words.word_class(index - 1) in ("verb", "adverb"))


def is_in_a_list(slot: Slot) -> bool:
    """As "b" and "c" are in "a, b and c", with nothing else in their item."""
    words = slot.words
    follows = slot.before() in _LINKS or words.gaps[slot.first].strip() in (",", ";", ":", "(")
    return follows and slot.after() in ("", *_LINKS)


def cannot_be_a_subject(slot: Slot) -> bool:
    """Then a singular can stand for a plural, or the reverse, and no verb has to change."""
    opening = opening_of(slot)
    start = opening.first - bool(opening.determiner)
    whole = slot._replace(first=start)
    if slot.after() in ("that", "which", "is", "are", "was", "were", "has", "have"):
        return False
    if not (lead := whole.before()) or lead in _LINKS:
        return whole.is_label or is_in_a_list(whole)
    return lead not in _SUBORDINATORS and slot.words.tag(start - 1)[:2] in ("IN", "TO", "VB")


def describes_a_noun(slot: Slot) -> bool:
    """As "renal" does in "renal failure" and in "renal or liver failure"."""
    words, following = slot.words, slot
    if words.gaps[slot.stop].strip() == "," and slot.stop < len(words):
        if words.word_class(slot.stop) != "adjective":
            return False
        return describes_a_noun(Slot(words, slot.stop, slot.stop + 1))
    if slot.after() in _LINKS and words.spaced(slot.stop + 1):
        following = Slot(words, slot.stop + 1, slot.stop + 2)
        if words.word_class(following.first) not in ("noun", "adjective"):
            return False
    while following.after() and following.stop - slot.stop < _LONGEST:
        if following.precedes_noun:
            return True
        if words.word_class(following.stop) != "adjective":
            break
        following = Slot(words, following.stop, following.stop + 1)
    return words.hyphenated(following.stop + 1) and bool(following.after())


def lone_noun_after(slot: Slot) -> Slot | None:
    """The noun that an adjective can move behind: "injection" in "a subcutaneous injection".

    Not in "subcutaneous injection site", "subcutaneous injection or drip" or "oral or subcutaneous
    injection", where the words behind would cover less, or more, than the adjective did.
    """
    words = slot.words
    if not (slot.precedes_noun and words.spaced(slot.stop)) or shares_its_noun(slot):
        return None
    noun = Slot(words, slot.stop, slot.stop + 1)
    goes_on = noun.precedes_noun or noun.is_compounded or noun.is_possessive(noun.first)
    sign = words.gaps[noun.stop].strip()[:1]
    if goes_on or sign in ("/", "(") or noun.precedes_label:
        return None
    if noun.after() in ("of", "that", "which", "who") or is_first_of_two(noun):
        return None
    is_adjective_next = noun.after() and words.tag(noun.stop) == "JJ"
    return None if is_adjective_next else noun


def shares_its_noun(slot: Slot) -> bool:
    """As "cold" does in "a pale, cold hand" and in "a pale or cold hand"."""
    words, before = slot.words, slot.first - 1
    if slot.before() in _LINKS:
        return before > 0 and words.word_class(before - 1) == "adjective"
    if slot.before():
        return words.word_class(before) == "adverb" and words.keys[before].endswith("ly")
    return words.gaps[slot.first].strip() == "," and words.word_class(before) == "adjective"


def is_first_of_two(noun: Slot) -> bool:
    """As "injection" is in "injection or drip"."""
    if noun.after() not in _LINKS or not noun.words.spaced(noun.stop + 1):
        return False
    other = Slot(noun.words, noun.stop + 1, noun.stop + 2)
    return noun.words.word_class(other.first) == "noun" and not other.precedes_noun


def short_object(slot: Slot) -> Slot | None:
    """A verb's object, if nothing is added to it: "your asthma" in "can worsen your asthma."."""
    words = slot.words
    for stop in range(slot.stop + 1, slot.stop + _LONGEST):
        whole = Slot(words, slot.stop, stop)
        if not words.spaced(stop - 1) or not is_in_noun_phrase(words, stop - 1):
            return None
        ends = words.gaps[stop].strip()[:1] in tuple(".;!?") or stop == len(words)
        if ends or whole.after() in _SUBORDINATORS - {"that", "as"}:
            return whole
    return None


def is_in_noun_phrase(words: Words, index: int) -> bool:
    """Whether the word at `index` is a determiner, a number, an adjective, a noun or a pronoun."""
    return words.tag(index)[:2] in ("DT", "PR", "CD", "JJ", "NN")
