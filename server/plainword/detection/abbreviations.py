"""Find the abbreviations that readers may not know."""

import re

from plainword.detection.judge import RELAXED, STANDARD, Judge
from plainword.detection.senses import Senses
from plainword.detection.terms import Term
from plainword.language.words import Words
from plainword.lists import class_of_words
from plainword.memo import memoized
from plainword.vocabulary.abbreviations import QUIET_KINDS, SHORTHAND_KINDS, Abbreviation
from plainword.vocabulary.keys import fold, without_clitic
from plainword.vocabulary.kinds import DRUG, NAME, WORD
from plainword.vocabulary.tables import Vocabulary

ERROR_PRONE = {"U": "units", "IU": "international units"}

_UNITS_IN_A_DOSE = re.compile(r"(\d*)(i?u)", re.IGNORECASE)
_INTERVAL = re.compile(r"q\d+(?:-\d+)?(?:h|hrs?|d|w|min)", re.IGNORECASE)
_ROMAN_NUMERAL = re.compile(r"X{0,3}(?:IX|IV|V?I{0,3})[ABCabc]?")
_PLACEHOLDER = re.compile(r"DD|MM|YY|YYYY|HH|XX+")
_ABBREVIATION_SHAPE = re.compile(r"(?:[A-Z]{3,5}\d[A-Z]?\d?|[A-Za-z]{2,7})")
_VOWELS = re.compile("[AEIOUY]")
_REST_OF_REFERENCE = re.compile(r"(?:/[A-Z]{1,4}){0,3}/\d{4}")
_ZIP_CODE = re.compile(r"\d{5}")
_NUMBERED = class_of_words("numbered-things")
_DOSE_WORDS = class_of_words("dose-words")
_INNER_MARKS = frozenset(".&/-")
_LONGEST_DOTTED = 5
_LONGEST_UNPRONOUNCED = 5
_DOSE_REACH = 3


class AbbreviationFinder:
    """Finds every abbreviation. Those that need no mark are only there to keep other marks off."""

    def __init__(self, judge: Judge, senses: Senses, vocabulary: Vocabulary) -> None:
        self._senses = senses
        self._judge = judge
        self._vocabulary = vocabulary
        self._listed = vocabulary.abbreviations.get
        self._is_notable = memoized(self._may_be_one)
        self._is_word = memoized(self._is_only_a_word)

    def find(self, words: Words) -> tuple[list[Term], set[int]]:
        """The ones to mark, and the index of every word that is in an abbreviation of any kind."""
        terms: list[Term] = []
        taken: set[int] = set()
        for first in words.where(self._is_notable):
            if first in taken or (
                words.gaps[first + 1] not in _INNER_MARKS and self._is_word(words.written[first])
            ):
                continue
            stop, name = self._compound(words, first) or self._single(words, first)
            taken.update(range(first, stop))
            if name:
                listed = self._listed(name)
                risky = name in ERROR_PRONE or (listed and listed.kind in SHORTHAND_KINDS)
                level = RELAXED if risky else STANDARD
                readings = tuple(
                    self._senses.readings(listed, words, first, stop) if listed else ()
                )
                terms.append(Term(first, stop, name, level, kind="abbreviation", readings=readings))
        return terms, taken

    def _may_be_one(self, word: str) -> bool:
        word = without_clitic(word)
        return (
            len(word) == 1
            or (word[0] in "qQ" and word[1].isdigit())
            or word[1:] != word[1:].lower()
            or self._listed(word) is not None
            or _UNITS_IN_A_DOSE.fullmatch(word) is not None
        )

    def _is_only_a_word(self, word: str) -> bool:
        """Whether it is no abbreviation on its own, as "a" and "is" never are."""
        word = without_clitic(word)
        if len(word) == 1:
            return word not in "uU"
        listed = self._listed(word)
        if not listed or not word.isalpha() or _UNITS_IN_A_DOSE.fullmatch(word):
            return False
        is_known = self._vocabulary.word(fold(word)).kind & (WORD | NAME)
        in_other_case = word.removesuffix("s") != listed.written.removesuffix("s")
        return bool(is_known) and in_other_case and word[1:].islower()

    def _compound(self, words: Words, first: int) -> tuple[int, str | None] | None:
        """One of several words: "b.i.d.", "A&E", "q4-6h"."""
        stop = first + 1
        while (
            stop < min(len(words), first + _LONGEST_DOTTED)
            and words.gaps[stop] == "."
            and len(words.written[stop - 1]) == 1 == len(words.written[stop])
        ):
            stop += 1
        if stop > first + 1:
            letters = "".join(words.written[first:stop])
            listed = self._listed(letters)
            # "P.O. Box", and people's initials.
            initials = letters.isupper() and stop < len(words) and words.written[stop].istitle()
            if listed and listed.kind in SHORTHAND_KINDS and not initials:
                return stop, listed.written
            return stop, letters if letters in ERROR_PRONE else None
        if stop < len(words) and words.gaps[stop] in ("&", "/", "-"):
            text = words.written[first] + words.gaps[stop] + without_clitic(words.written[stop])
            if listed := self._listed(text):
                return stop + 1, None if listed.kind in QUIET_KINDS else listed.written
            if (words.gaps[stop] == "&" and text.isupper()) or _INTERVAL.fullmatch(text):
                return stop + 1, text
        return None

    def _single(self, words: Words, index: int) -> tuple[int, str | None]:
        """Where the abbreviation stops (at `index`, if it is none), and its name if marked."""
        word = without_clitic(words.written[index])
        if units := _UNITS_IN_A_DOSE.fullmatch(word):
            return index + 1, units[2].upper() if _is_dose(words, index, units[1]) else None
        if _PLACEHOLDER.fullmatch(word):
            return index + 1, None
        listed = self._listed(word)
        if not listed and _INTERVAL.fullmatch(word):
            return index + 1, word.lower()
        if len(word) == 1 or not self._is_abbreviation(words, index, word, listed):
            return index, None
        if (listed and listed.kind in QUIET_KINDS) or self._is_label(words, index, word):
            return index + 1, None
        return index + 1, listed.written if listed else word.removesuffix("s")

    def _is_abbreviation(
        self, words: Words, index: int, word: str, listed: Abbreviation | None
    ) -> bool:
        key = fold(word)
        kind = self._vocabulary.word(key).kind
        capitals = 2 * sum(map(str.isupper, word)) >= len(word) and not word.istitle()
        if not listed:
            return capitals and self._is_unlisted_abbreviation(words, index, word)
        if not capitals and word.removesuffix("s") != listed.written.removesuffix("s"):
            # Written in another case, it counts only if it can be nothing else: "copd", "Prn".
            return not kind & (WORD | NAME) and listed.kind != "shorthand-word"
        ordinary = kind & WORD and (listed.kind != "shorthand" or listed.written != key)
        if listed.kind in QUIET_KINDS or not (ordinary or listed.kind == "shorthand-word"):
            return True
        small_word = self._vocabulary.word(key).word_class in ("function", "adverb")
        if listed.kind == "shorthand-word" and self._in_a_dose(words, index):
            # "5 mg ON" is shorthand; "5 mg on Monday" is not.
            return not small_word or (capitals and not words.spaced(index + 1))
        return capitals and not small_word and not self._is_shouted(words, index)

    def _is_unlisted_abbreviation(self, words: Words, index: int, word: str) -> bool:
        key = fold(word)
        kind = self._vocabulary.word(key).kind
        if not _ABBREVIATION_SHAPE.fullmatch(word) or kind & DRUG:
            return False
        if len(word) > _LONGEST_UNPRONOUNCED:
            return not kind and 3 * len(_VOWELS.findall(word)) < len(word)
        # On its own in capitals, a rare short word is more likely an abbreviation: "VAS".
        form = self._vocabulary.lexicon.get(key)
        rare = self._judge.level(key) <= RELAXED and not (form and form.entries)
        return not kind or (rare and not kind & NAME and not self._is_shouted(words, index))

    def _in_a_dose(self, words: Words, index: int) -> bool:
        start = max(words.sentences.around(index).start, index - _DOSE_REACH)
        return any(
            self._vocabulary.word(key.lstrip("0123456789")).base in _DOSE_WORDS
            or self._vocabulary.word(key).kind & DRUG
            for key in words.keys[start:index]
        ) and words.keys[index - 1] not in ("a", "the", "your")

    def _is_shouted(self, words: Words, index: int) -> bool:
        neighbours = (words.written[at] for at in (index - 1, index + 1) if 0 <= at < len(words))
        return any(
            len(word) > 1 and word.isupper() and self._vocabulary.word(fold(word)).kind & WORD
            for word in neighbours
            if word != words.written[index]
        )

    def _is_label(self, words: Words, index: int, word: str) -> bool:
        """Whether it is a numeral, a time zone, a state, in a reference, or after a name."""
        before = words.keys[index - 1] if index else ""
        is_time_zone = before in ("am", "pm", "m") and word.endswith("T")
        if is_time_zone or _REST_OF_REFERENCE.match(words.text, words.span(index, index + 1)[1]):
            return True
        if _ROMAN_NUMERAL.fullmatch(word):
            return word != "IV" or before in _NUMBERED
        if words.spaced(index + 1) and _ZIP_CODE.fullmatch(words.written[index + 1]):
            return len(word) == len("NY")
        if word == "PO":
            return words.keys[index + 1 : index + 2] == ["box"]
        name = index - 1
        while name > max(0, index - _DOSE_REACH) and words.gaps[name + 1] == ", ":
            if words.written[name].istitle():
                kind = words.records[name].kind
                return bool(kind & NAME) or not kind
            name -= 1
        return False


def _is_dose(words: Words, index: int, number: str) -> bool:
    counted = bool(number) or (words.spaced(index) and words.keys[index - 1].isdigit())
    lab_unit = words.gaps[index + 1] == "/" and words.keys[index + 1 : index + 2] == ["l"]
    return counted and not lab_unit and not words.hyphenated(index + 1)
