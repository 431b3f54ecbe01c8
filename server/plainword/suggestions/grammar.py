"""Which of an entry's plain words fit a slot, and in what shape."""

import re

from plainword.language.classes import DETERMINERS, MODALS, SUBJECTS
from plainword.lists import class_of_words
from plainword.suggestions.articles import article_for
from plainword.suggestions.slot import Slot
from plainword.vocabulary.lexicon import Entry

COUNTING = frozenset("a an another each either every neither one".split())
_MEASURING = frozenset("enough less little more much some".split())
BEFORE_A_NOUN = DETERMINERS - {"that", "this", "these", "those", "each", "either", "one"}
"""The determiners that cannot stand alone as a subject."""
_DEGREES = class_of_words("harmless-adjectives")
_KINDS = frozenset("class classes dose doses form forms kind kinds sort sorts type types".split())
_BEFORE_A_VERB = SUBJECTS | MODALS | {"who"}
_BE = frozenset("am are be been being is was were".split())
_BE_OR_HAVE = _BE | {"had", "has", "have", "having"}
_HAVING = frozenset("cause develop experience feel get need notice prevent take with".split())
_CHANCES = frozenset("chance history risk sign symptom".split())
_TIMES = frozenset("daily once twice today".split())
_IS_A_CLAUSE = re.compile(r" \w+ing\b| (?:of|in|to|on|at) ")
_OBJECT_PRONOUNS = frozenset("her him it me them us you".split())
_LOOK_BACK = 4


def fitting_words(entry: Entry, slot: Slot) -> list[str]:
    """The plain words that can stand in the slot, best first, with an article if they need one."""
    if entry.pos in ("noun", "plural"):
        return _nouns(entry, slot)
    if entry.pos == "verb":
        return _verbs(entry, slot)
    if entry.pos == "adverb" and _leads_a_phrase(slot):
        # "orally inhaled" cannot become "by mouth inhaled".
        return [plain.text for plain in entry.plain if " " not in plain.text]
    return [plain.text for plain in entry.plain if plain.use != "attributive" or slot.precedes_noun]


def has_determiner(slot: Slot) -> bool:
    """As in "the dose" and "your usual dose"."""
    return not DETERMINERS.isdisjoint(map(slot.before, (1, 2)))


def _leads_a_phrase(slot: Slot) -> bool:
    following = slot.after()
    return slot.before() in _BE_OR_HAVE | DETERMINERS or (
        following.isalpha()
        and following not in _TIMES
        and slot.vocabulary.word(following).word_class not in ("function", "adverb")
    )


def _nouns(entry: Entry, slot: Slot) -> list[str]:
    # "It may haemorrhage": some nouns are verbs too.
    if slot.before() in _BEFORE_A_VERB - {"you"}:
        return []
    distance = 1
    while distance < _LOOK_BACK and slot.before(distance) in _DEGREES:
        distance += 1
    opener = slot.before(distance)
    determined = opener in DETERMINERS or bool(opener and slot.is_possessive(slot.first - distance))
    if not determined and _may_be_modifier(slot, distance):
        return []
    mass = [plain.text for plain in entry.plain if plain.use == "mass"]
    count = [plain.text for plain in entry.plain if plain.use == "count"]
    plural = [plain.text for plain in entry.plain if not plain.use]
    if slot.precedes_noun:
        # "high blood pressure treatment" reads; "a painkiller medicine" does not, and nor
        # does "trouble swallowing patients".
        return [noun for noun in mass + plural if not _IS_A_CLAUSE.search(noun)]
    if opener in COUNTING:
        return count
    if opener in _MEASURING:
        return mass + plural
    if determined or slot.is_label or (opener == "of" and slot.before(distance + 1) in _KINDS):
        return [plain.text for plain in entry.plain]
    if distance > 1 or slot.follows_unknown:
        return mass + plural
    return mass + plural + [f"{article_for(n)} {n}" for n in count if _wants_article(n, slot)]


def _wants_article(noun: str, slot: Slot) -> bool:
    """Not in "your liver and oesophagus", "by incision" or "Prognosis is good"."""
    if slot.starts_sentence:
        return " " in noun and not slot.after().endswith("ing")
    if slot.before() == "of":
        return slot.vocabulary.word(slot.before(2)).base in _CHANCES
    return slot.before() in _BE_OR_HAVE - _BE or slot.vocabulary.word(slot.before()).base in _HAVING


def _may_be_modifier(slot: Slot, distance: int) -> bool:
    word = slot.before(distance)
    if not word.isalpha() or slot.before(distance + 1) in _BEFORE_A_VERB:
        return False
    word_class = slot.vocabulary.word(word).word_class
    if word_class == "verb":
        # "an untreated …", "your worsening …"
        return word.endswith(("ed", "ing")) and slot.before(distance + 1) in DETERMINERS
    return word_class not in ("function", "adverb")


def _verbs(entry: Entry, slot: Slot) -> list[str]:
    if slot.before() in DETERMINERS - {"that", "this", "these", "those"}:
        return []
    tense = slot.tense if any(plain.use for plain in entry.plain) else ""
    # "carry it out", never "carry out it"
    one_word_only = slot.after() in _OBJECT_PRONOUNS and " " not in entry.term
    return [
        plain.text
        for plain in entry.plain
        if plain.use in ("", tense) and not (one_word_only and " " in plain.text)
    ]
