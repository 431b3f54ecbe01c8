"""Undo what typing and pasting did to a text. Every character keeps its offset."""

import re

from plainword.language.layout import entries_in
from plainword.language.sentences import SHORTENED
from plainword.lists import class_of_words
from plainword.vocabulary.keys import fold
from plainword.vocabulary.parts import CLEAR_SUFFIXES
from plainword.vocabulary.tables import Vocabulary

_LINE_END_HYPHEN = re.compile(r"[-‐](?<=[^\W\d_].)[ \t\u2028]*+\n\s*+([a-z]++)")
_LAST_WORD = re.compile(r"[^\W\d_]++\Z")
_NUMBERED_LINE = re.compile(r"[^\S\n]*+\(?(?:\d{1,2}|[a-z])[.)][^\S\n]")
_LATER_NUMBERED_LINE = re.compile(rf"\n{_NUMBERED_LINE.pattern}")
_NOTES = r"\d{1,3}+(?:[,–-]\ ?\d{1,3}+)*+"
_NOTE_NUMBER = re.compile(
    rf"""\. (?<=[a-z)”"’%]\.) ( {_NOTES} | \ ?(?:\[{_NOTES}\])++ | \({_NOTES}\) )
    (?= \s*+\Z | \s++[“"]?[A-Z](?:[a-z]|\ ) )""",
    re.VERBOSE,
)
_PREFIXES = class_of_words("hyphenated-prefixes")
# "followup" is a word, but "follow-up" is the usual one.
_PARTICLES = ("up", "off", "down")
_LONGEST_WORD = 40


def mended(text: str, vocabulary: Vocabulary) -> str:
    """Join "micro-" to "grams" on the next line, and blank the numbers of items and notes."""
    if "\n" in text:
        text = _LINE_END_HYPHEN.sub(lambda hyphen: _softened(hyphen, vocabulary), text)
    if _NUMBERED_LINE.match(text) or _LATER_NUMBERED_LINE.search(text):
        text = _without_markers(text)
    return _NOTE_NUMBER.sub(_without_note, text)


def _word_before(match: re.Match[str]) -> str:
    start = match.start()
    found = _LAST_WORD.search(match.string, max(0, start - _LONGEST_WORD), start)
    return fold(found[0]) if found else ""


def _softened(hyphen: re.Match[str], vocabulary: Vocabulary) -> str:
    is_soft = is_one_word(_word_before(hyphen), hyphen[1], vocabulary)
    return "\u00ad" + hyphen[0][1:] if is_soft else hyphen[0]


def is_one_word(first: str, second: str, vocabulary: Vocabulary) -> bool:
    """The hyphen of "long-term" is meant, wherever the line ends. That of "pain-less" is not."""
    first = fold(first)
    if second in _PARTICLES and vocabulary.word(first).classes:
        return False
    whole, *halves = map(vocabulary.word, (first + second, first, second))
    if all(half.classes for half in halves) and not (
        first in _PREFIXES or second in CLEAR_SUFFIXES
    ):
        return whole.word_class in ("noun", "verb", "function") or any(
            whole.classes and half.word_class == "function" for half in halves
        )
    return bool(whole.classes or whole.kind or not any(h.classes or h.kind for h in halves))


def _without_markers(text: str) -> str:
    """A typed "2." becomes a bullet, so that it is neither a word nor a quantity."""
    parts: list[str] = []
    done = 0
    for line, start, _ in entries_in(text):
        if (marker := text[line:start]).rstrip().endswith((".", ")")):
            parts += text[done:line], "• ".rjust(len(marker))
            done = start
    return "".join(parts) + text[done:]


def _without_note(note: re.Match[str]) -> str:
    """In "is rare.12 It" the number is a note's, but not in "max.4 Tablets"."""
    is_quantity = note[1][0].isdigit() and SHORTENED.get(_word_before(note), "may end") != "may end"
    return note[0] if is_quantity else ".".ljust(len(note[0]))
