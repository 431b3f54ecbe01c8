"""Words that stand where a gloss would and do another job: citations, names and remarks."""

import re

from plainword.detection.glosses.gloss import Gloss, marks_before
from plainword.detection.glosses.meanings import KIND_OF_NOUN, Meaning, is_a_noun, root_of
from plainword.detection.terms import Term
from plainword.language.classes import AUXILIARIES, COMMANDS, SMALL_WORDS
from plainword.language.words import Words
from plainword.lists import class_of_words

_POINTERS = class_of_words("asides")
_SOURCES = class_of_words("source-words")
_PLACES_IN_A_TEXT = class_of_words("parts-of-a-text")
_REMARKS = class_of_words("remark-words")
_OPENERS = class_of_words("subordinators") | set("and but so than to where which who".split())
_STARTS_A_DEFINITION = ("a", "an", "when", "where")
_STARTS_A_REMARK = AUXILIARIES | {"no", "none"}
_DENIALS = frozenset(map(root_of, ("lack", "loss", "no", "not", "nothing", "without")))
_HEAD_REACH = 3
_YEAR = re.compile(r"(?:19|20)\d\d[a-z]?")


def main_part(words: Words, gloss: Gloss) -> range:
    """What comes before any comma or further clause: "a fever" in "a fever, which we check"."""
    for index in range(gloss.first + 1, gloss.stop):
        if words.keys[index] in _OPENERS or marks_before(words, index) in (",", ";", "("):
            return range(gloss.first, index)
    return range(gloss.first, gloss.stop)


def points_elsewhere(words: Words, gloss: Gloss) -> bool:
    """As "(see below)", "(Table 2)" and "(source: a trial)" do."""
    keys = words.keys[gloss.first : gloss.stop]
    if keys[0] in _POINTERS or keys[0] in _SOURCES:
        return True
    if keys[0] in _PLACES_IN_A_TEXT and len(keys) > 1:
        label = words.written[gloss.first + 1]
        return label[0].isdigit() or label.isupper()
    return keys[-1] in ("above", "below", "overleaf") and keys[0] in ("more", "as", "details")


def is_citation(words: Words, gloss: Gloss) -> bool:
    """As in "(Davies et al.)" and "(Blood Pressure UK, 2021)"."""
    for index in range(gloss.first, gloss.stop):
        key = words.keys[index]
        if _YEAR.fullmatch(key) or words.keys[index : index + 2] == ["et", "al"]:
            return True
        if key not in SMALL_WORDS and words.written[index][0].islower():
            return False
    return False


def is_all_names(words: Words, gloss: Gloss) -> bool:
    """Whether every main word has a capital that its sentence does not call for."""
    major = [word for word in words.written[gloss.first : gloss.stop] if word not in SMALL_WORDS]
    is_capitalised = bool(major) and not any(word[0].islower() for word in major)
    return is_capitalised and not words.sentences.is_title(gloss.first)


def is_remark(term: Term, words: Words, gloss: Gloss, meaning: Meaning) -> bool:
    """Whether it advises, reports or cites, as in "Lactation: Breastfeeding not recommended"."""
    first = words.records[gloss.first]
    if gloss.form == "named" or (first.key in _STARTS_A_DEFINITION and gloss.form != "statement"):
        return False
    if gloss.form == "bracketed" and is_citation(words, gloss):
        return True
    if not is_a_noun(term):
        # "nil by mouth: you must not eat" and "idiopathic (cause unknown)" do explain.
        return False
    may_deny = first.key != "do" and meaning.core & _DENIALS
    if gloss.form == "loose" and first.key in _STARTS_A_REMARK and not may_deny:
        return True
    part = [words.records[index] for index in main_part(words, gloss)]
    if any(word.key in _REMARKS and root_of(word.base) not in meaning.core for word in part):
        return True
    may_command = gloss.form != "statement" and first.key in COMMANDS and part[1:]
    if may_command and first.word_class == "verb" and root_of(first.base) not in meaning.core:
        return first.classes == "v" or words.tag(gloss.first) == "VB"
    return False


def is_another_thing(words: Words, gloss: Gloss, meaning: Meaning) -> bool:
    """As "blood test" is not anaemia, and "the heart nurse" is not tachycardia."""
    bases = [words.records[index].base for index in main_part(words, gloss)[:_HEAD_REACH]]
    kinds = {KIND_OF_NOUN.get(base) for base in bases if root_of(base) not in meaning.wide}
    is_care = not kinds.isdisjoint(("procedure", "professional"))
    return is_care and bool(meaning.core) and meaning.kinds <= {"illness"}
