"""Which of an entry's plain words fit a slot, and in what shape."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from plainword.language.classes import DETERMINERS, MODALS, SUBJECTS
from plainword.lists import class_of_words
from plainword.suggestions import noun_phrases
from plainword.suggestions.articles import article_for
from plainword.suggestions.slot import TIMES, Slot
from plainword.vocabulary.inflection import PREPOSITIONS
from plainword.vocabulary.lexicon import Entry, Plain

COUNTING = frozenset("a an another each either every neither one".split())
_MEASURING = frozenset("enough less little more much some".split())
_POINTING = frozenset("that this these those".split())
BEFORE_A_NOUN = DETERMINERS - _POINTING - {"each", "either", "one"}
"""The determiners that cannot stand alone as a subject."""
_DEGREES = class_of_words("harmless-adjectives")
_LINKING = class_of_words("linking-verbs")
_KINDS = frozenset("class dose form kind sort type".split())
_BEFORE_A_VERB = SUBJECTS | MODALS | {"who"}
_BEFORE_BE = MODALS | {"to"}
_BEFORE_AN_ACTION = frozenset("about as by for from include includes including like of".split())
_CHANCES = frozenset("chance evidence history risk sign symptom".split())
_IS_A_CLAUSE = re.compile(r" \w+ing\b|^too ")
_OBJECT_PRONOUNS = frozenset("her him it me them us you".split())


class Fit(NamedTuple):
    """Plain words as they would stand in a slot, which may take in the term's noun or object."""

    text: str
    slot: Slot
    plain: Plain


def fitting_words(entry: Entry, slot: Slot) -> list[Fit]:
    """Those that can stand for the term, best first, with an article if they need one."""
    if entry.pos in ("noun", "plural"):
        return list(_nouns(entry, slot))
    if entry.pos == "verb":
        return list(_verbs(entry, slot))
    if entry.pos == "adjective":
        return list(_adjectives(entry, slot))
    # "orally inhaled" cannot become "by mouth inhaled".
    is_tight = entry.pos == "adverb" and _leads_a_phrase(slot)
    return [Fit(p.text, slot, p) for p in entry.plain if not (is_tight and has_a_tail(p.text))]


def has_determiner(slot: Slot) -> bool:
    """As in "the dose" and "your usual dose"."""
    return not DETERMINERS.isdisjoint(map(slot.before, (1, 2)))


def is_used_as_a_verb(slot: Slot) -> bool:
    """Some nouns can be: "it may haemorrhage", "when the valve malfunctions"."""
    words = slot.words
    if slot.before() in _BEFORE_A_VERB - {"you"}:
        return True
    can_be = slot.stop - slot.first == 1 and "v" in words.records[slot.first].classes
    return can_be and bool(slot.before()) and words.tag(slot.first) in ("VB", "VBP", "VBZ")


def _leads_a_phrase(slot: Slot) -> bool:
    following = slot.after()
    return slot.base_before() in DETERMINERS or (
        following.isalpha()
        and following not in TIMES
        and slot.words.word_class(slot.stop) in ("noun", "verb", "adjective")
    )


def has_a_tail(words: str) -> bool:
    """Whether they go on past their head: "loss of hair", "trouble breathing"."""
    return bool(_IS_A_CLAUSE.search(words)) or not PREPOSITIONS.isdisjoint(words.split())


def _nouns(entry: Entry, slot: Slot) -> Iterator[Fit]:
    if is_used_as_a_verb(slot):
        return
    opening = noun_phrases.opening_of(slot)
    fitting = [plain for plain in entry.plain if _suits_its_neighbours(plain, opening, slot)]
    counted = [plain for plain in fitting if plain.use == "count"]
    others = [plain for plain in fitting if plain.use != "count"]
    whole = slot._replace(first=opening.first)
    is_a_kind = whole.before() == "of" and slot.vocabulary.word(whole.before(2)).base in _KINDS
    if slot.precedes_noun and entry.term.rpartition(" ")[2] not in PREPOSITIONS:
        # "large bowel screening" reads; "a painkiller medicine" does not.
        fitting = others + [plain for plain in counted if " " in plain.text]
        fitting = [p for p in fitting if not has_a_tail(p.text) and not _is_plural(p.text, slot)]
    elif opening.determiner in COUNTING:
        fitting = counted
    elif opening.determiner in _MEASURING:
        fitting = others
    elif opening.determiner or whole.is_label or is_a_kind:
        pass
    elif noun_phrases.is_in_a_list(slot):
        fitting = others + counted
    else:
        yield from (Fit(plain.text, slot, plain) for plain in others)
        if whole == slot and not slot.follows_unknown:
            wanting = (plain for plain in counted if _wants_article(plain.text, slot))
            yield from (Fit(f"{article_for(p.text)} {p.text}", slot, p) for p in wanting)
        return
    yield from (Fit(plain.text, slot, plain) for plain in fitting)


def _suits_its_neighbours(plain: Plain, opening: noun_phrases.Opening, slot: Slot) -> bool:
    words, text = slot.words, plain.text
    if _is_plural(text, slot) != (plain.use == "") and (
        opening.determiner in _POINTING | COUNTING or not noun_phrases.cannot_be_a_subject(slot)
    ):
        return False
    if has_a_tail(text) and (slot.after() in ("of", "that") or slot.is_possessive(slot.stop - 1)):
        return False
    # "postoperative nausea and vomiting" is not "feeling sick after surgery and vomiting".
    is_turned = slot.stop - slot.first > 1 and has_a_tail(text)
    if (
        is_turned
        and words.word_class(slot.first) == "adjective"
        and (noun_phrases.is_first_of_two(slot) or noun_phrases.shares_its_noun(slot))
    ):
        return False
    if _is_an_action(text, slot) and not _takes_an_action(opening, slot):
        return False
    if slot.after() in PREPOSITIONS and slot.after() in text.split():
        return False
    if text.startswith("too ") and opening.determiner:
        return False
    if " " not in text or opening.first == slot.first or slot.before() in _DEGREES:
        return True
    if words.word_class(slot.first - 1) != "noun":
        return not text.startswith("too ")
    # "food allergy triggers" reads; "brain tiny blood vessels" does not.
    return slot.vocabulary.word(text.split()[0]).word_class == "noun" and not has_a_tail(text)


def _is_an_action(words: str, slot: Slot) -> bool:
    """As "feeling sick" is, and "swelling of the legs" is not."""
    first, *rest = words.split()
    if not (rest and first.endswith("ing")) or rest[0] == "of":
        return False
    return slot.vocabulary.word(rest[0]).word_class != "noun" or rest[0] in ("urine", "blood")


def _takes_an_action(opening: noun_phrases.Opening, slot: Slot) -> bool:
    """ "Such as feeling sick" reads; "if you have feeling sick" and "mild feeling sick" do not."""
    if opening.determiner or opening.first < slot.first:
        return False
    return slot.is_label or noun_phrases.is_in_a_list(slot) or slot.before() in _BEFORE_AN_ACTION


def _is_plural(words: str, slot: Slot) -> bool:
    keys = words.replace("-", " ").split()
    head = next(
        (keys[at - 1] for at, key in enumerate(keys) if at and key in PREPOSITIONS), keys[-1]
    )
    word = slot.vocabulary.word(head)
    is_inflected = word.base != word.spelling and not head.endswith(("ing", "ed", "er"))
    return is_inflected or head in ("people", "children") or keys[0] in ("problems", "people")


def _wants_article(noun: str, slot: Slot) -> bool:
    """Not in "degree of abnormality", "by incision" or "Prognosis is good"."""
    if slot.starts_sentence:
        return " " in noun and not slot.after().endswith("ing")
    if slot.before() == "of":
        return slot.vocabulary.word(slot.before(2)).base in _CHANCES
    if slot.before() in ("", "by", "in", "per"):
        return False
    tag = slot.words.tag(slot.first - 1)
    # In "of varying intensity" and "a well known protocol" the word before describes it.
    describes = tag in ("VBG", "VBN", "VBD") and (
        slot.before(2) in ("of", "with") or not DETERMINERS.isdisjoint(map(slot.before, (2, 3)))
    )
    return tag[:2] in ("IN", "VB") and slot.base_before() != "be" and not describes


def _adjectives(entry: Entry, slot: Slot) -> Iterator[Fit]:
    describes = noun_phrases.describes_a_noun(slot)
    is_stated = not describes and slot.base_before(past_adverbs=True) in _LINKING
    is_graded = bool(slot.before()) and slot.words.tag(slot.first - 1) in ("RB", "RBR", "RBS")
    is_graded &= slot.before() not in ("not", "also", "often", "usually")
    for plain in entry.plain:
        if plain.place == "behind":
            if noun := noun_phrases.lone_noun_after(slot):
                yield Fit(_behind(noun, plain.text), slot._replace(stop=noun.stop), plain)
        elif plain.place == "before":
            if describes and not is_graded:
                yield Fit(plain.text, slot, plain)
        elif plain.place != "after be" or (is_stated and not is_graded):
            yield Fit(plain.text, slot, plain)


def _behind(noun: Slot, words: str) -> str:
    is_plural = noun.words.tag(noun.first).endswith("S")
    tail = noun.vocabulary.inflector.after_a_plural(words) if is_plural else words
    return f"{noun.words.written[noun.first]} {tail}"


def _verbs(entry: Entry, slot: Slot) -> Iterator[Fit]:
    words = slot.words
    is_inflected = words.keys[slot.first].endswith(("ed", "ing"))
    describes = slot.before() in BEFORE_A_NOUN or (is_inflected and _is_a_modifier(slot))
    if describes and not (is_inflected and slot.precedes_noun):
        return
    has_object = slot.has_object and not describes
    is_passive = slot.is_passive or (describes and words.keys[slot.first].endswith("ed"))
    tense = "participle" if is_passive else slot.tense
    for plain in entry.plain:
        text = plain.text
        if plain.use not in ("", tense) or (describes and " " in text):
            continue
        # Its subject is not known, so neither is the form: "they are", "it was".
        if text.startswith("was ") or (text.startswith("be ") and slot.before() not in _BEFORE_BE):
            continue
        if plain.place == "around" and not is_passive:
            if has_object and (object_ := noun_phrases.short_object(slot)):
                middle = words.text[slice(*object_.span)]
                whole = slot._replace(stop=object_.stop)
                yield Fit(text.replace(" ", f" {middle} ", 1), whole, plain)
            continue
        fits = {
            "before": has_object and not is_passive,
            "behind": not (has_object or is_passive),
            "after be": is_passive,
        }
        # "carry it out", never "carry out it"
        splits = slot.after() in _OBJECT_PRONOUNS and " " in text and " " not in entry.term
        if fits.get(plain.place, True) and not splits:
            yield Fit(text, slot, plain)


def _is_a_modifier(slot: Slot) -> bool:
    """As "elevated" is in "with elevated levels"."""
    if not slot.words.keys[slot.stop - 1].endswith("ed") or not slot.precedes_noun:
        return False
    return not slot.before() or slot.words.tag(slot.first - 1)[:2] in ("IN", "JJ", "TO")
