"""Where sentences start, and where a capital letter says nothing about a word."""

import re
from bisect import bisect_right
from itertools import compress, count
from typing import TYPE_CHECKING

from plainword.language.classes import COMMANDS, FUNCTION_WORDS, SMALL_WORDS
from plainword.lists import class_of_words, cues
from plainword.memo import GAPS_KEPT, memoized
from plainword.vocabulary.abbreviations import SHORTHAND_KINDS
from plainword.vocabulary.kinds import NAME, WORD

if TYPE_CHECKING:
    from plainword.language.words import Words

SHORTENED = cues("shortened")
"""For a word that is written with a stop, whether that stop can end a sentence."""

_END = re.compile(
    r"""[.!?…] [⁰¹²³⁴-⁹⁻˒,"'”’)\]*_†‡\ufffc]*+ (?<!\.,) \s | \u2029 | \A[.!?]\Z""", re.VERBOSE
)
_OPENS_CLAUSE = re.compile(r"""[\n:;(\[“"‘|/*–—\ufffc]|\s[-\s]|\t""")
_STARTERS = class_of_words("sentence-starters")
_SPECIES = class_of_words("species")
_LONGEST_SHORTENED = 5
_LONGEST_TITLE = 25

_find_end = memoized(_END.search, GAPS_KEPT)


class Sentences:
    """The sentences of a block, as ranges of its words. Each typed entry starts one."""

    def __init__(self, words: "Words") -> None:
        # Not the object itself, which holds this one: a cycle would wait for the collector.
        self._written, self._gaps = words.written, words.gaps
        ends = compress(count(1), map(_find_end, words.gaps[1:-1]))
        starts = [0, *(index for index in ends if _starts_at(words, index))]
        if len(words.entries) > 1:
            typed = (words.index_at(entry.start) for entry in words.entries)
            starts = sorted({*starts, *typed} - {len(words)} | {0})
        self.starts = starts
        """The index of each sentence's first word."""
        self._stops = [*starts[1:], len(words)]

    def around(self, index: int) -> range:
        """The words of the sentence that holds the word at `index`."""
        number = bisect_right(self.starts, index) - 1
        return range(self.starts[number], self._stops[number])

    def is_title(self, index: int) -> bool:
        """Whether the word at `index` is in a heading in Title Case, or in a shouted sentence."""
        sentence = self.around(index)
        start = max(sentence.start, index - _LONGEST_TITLE)
        written = self._written[start : min(sentence.stop, index + _LONGEST_TITLE)]
        major = []
        for word in written:
            if word not in SMALL_WORDS and word[0].isalpha():
                if not word[0].isupper():
                    return False
                major.append(word)
        if len(major) <= 1:
            return False
        return not self._gaps[sentence.stop].startswith(".") or all(map(str.isupper, major))

    def capital_is_due(self, index: int) -> bool:
        """Whether any word in this place might have a capital."""
        return (
            self.around(index).start == index
            or self._written[index].isupper()
            or not self._written[index - 1][0].isalpha()
            or _OPENS_CLAUSE.search(self._gaps[index]) is not None
            or self.is_title(index)
        )


def offset_of_sentence(words: "Words", first: int) -> int:
    """Where the sentence with that first word starts, with any bracket or sign that opens it."""
    start, stop = words.gap_span(first)
    gap = words.prose[start:stop]
    end = _find_end(gap) or re.search("\n", gap)
    return start + (end.end() if end else 0)


def _starts_at(words: "Words", index: int) -> bool:
    """Whether the stop, or the like, before a word ends a sentence."""
    gap, previous, word = words.gaps[index], words.records[index - 1], words.records[index]
    if gap in (".", "!", "?") and not _lacks_a_space(words, index):
        return False
    if gap[0] != "." or gap[1:2] == ")":
        # "“Is it safe?” she asked" and "(see fig.) and then" go on.
        return not (word.written.islower() and gap.lstrip("!?.").startswith(tuple("”\"’')")))
    if gap.startswith("..."):
        return not word.written.islower()
    if len(previous.key) == 1 and previous.key.isalpha():
        return _follows_a_letter(words, index)
    if how := SHORTENED.get(previous.key):
        return _follows_shortened(words, index, how)
    # So may any short word be, if it is unknown or counted: "the ung. at night", "1 amp. of".
    is_short = len(previous.key) <= _LONGEST_SHORTENED and previous.key.isalpha()
    is_counted = index > 1 and words.keys[index - 2].isdigit() and previous.base == previous.key
    return not (is_short and word.written.islower() and (is_counted or not previous.classes))


def _lacks_a_space(words: "Words", index: int) -> bool:
    """As in "with food.Do not drive", and unlike "2.5", "b.i.d" and "Ph.D"."""
    previous, word = words.records[index - 1], words.records[index]
    if len(previous.key) == 1 and not previous.key.isdigit():
        return len(word.key) > 1 and word.written.istitle()
    if (
        word.key in _STARTERS
        or word.written == "I"
        or (word.written == "A" and words.spaced(index + 1))
    ):
        return True
    if previous.key.isdigit():
        # "1.Asthma 2.Gout" is a list.
        return word.written.istitle() and (word.key in COMMANDS or word.key in FUNCTION_WORDS)
    return len(word.key) > 1 and word.written[0].isupper() and bool(word.classes or word.kind)


def _follows_shortened(words: "Words", index: int, how: str) -> bool:
    previous, word = words.records[index - 1], words.records[index]
    if how == "title":
        # "people with MS. They" and "on Mill St. The" do end.
        is_title = not previous.written.isupper() or word.written.isupper()
        return not is_title or (word.written.istitle() and word.key in _STARTERS)
    if word.key[0].isdigit():
        # "5 mg. 2 tablets" and "say no. 3 in 4 do" end, but not "max. 4" or "tabs. 3 times a day".
        is_rate = words.keys[index + 1 : index + 2] in (["times"], ["x"], ["hourly"], ["hours"])
        return how == "may end" and not (
            is_rate or word.key.endswith("x") or "(" in words.gaps[index]
        )
    return how != "never ends" and word.written[0].isupper() and not _is_shorthand(words, index)


def _follows_a_letter(words: "Words", index: int) -> bool:
    """A sentence ends in "vitamin D. It" and "b.i.d. Take", but not in "J. Patel" or "e.g. Ann"."""
    letter, word = words.records[index - 1], words.records[index]
    is_dotted = index > 1 and words.gaps[index - 1] == "."
    if is_dotted and words.keys[index - 2] + letter.key in ("eg", "ie"):
        return False
    if not word.written[0].isupper():
        return word.key[0].isdigit() and not is_dotted and letter.key not in "pc"
    is_initial = len(word.key) == 1 and words.gaps[index + 1].startswith(".")
    if is_initial or word.key in _SPECIES or _is_shorthand(words, index):
        return False
    if word.key in FUNCTION_WORDS or word.key in COMMANDS or word.key in _STARTERS:
        return True
    if is_dotted:
        return letter.written.islower() and word.written.istitle() and not word.kind & NAME
    before = words.records[index - 2] if index > 1 else None
    follows_a_name = not before or len(before.key) == 1 or SHORTENED.get(before.key) == "title"
    is_surname = word.kind & NAME or not word.kind or (before and before.kind & NAME)
    return letter.written.islower() or not (follows_a_name or is_surname)


def _is_shorthand(words: "Words", index: int) -> bool:
    """As in "2 tabs. PO daily"."""
    word = words.records[index]
    listed = word.written.isupper() and words.vocabulary.abbreviations.get(word.written)
    return bool(listed and listed.kind in SHORTHAND_KINDS and not word.kind & WORD)
