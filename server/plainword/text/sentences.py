"""Where sentences start, and where a capital letter says nothing about a word."""

import re
from bisect import bisect_right
from itertools import compress, count

from plainword.lists import class_of_words
from plainword.memo import GAPS_KEPT, memoized

SMALL_WORDS = class_of_words("small-words")

# In plain text, a bullet at the start of a line also starts afresh.
_END = re.compile(r"""[.!?…]["'”’)\]*_\ufffc]*+\s|\n\s*+(?:[-*•·–]\s)|\u2029""")
_OPENS_CLAUSE = re.compile(r"""[\n:;(\[“"‘|/*–—\ufffc]|\s[-\s]|\t""")
_ABBREVIATIONS = frozenset("approx dr eg fig ie mr mrs ms prof st vs".split())
_LONGEST_TITLE = 25

_find_end = memoized(_END.search, GAPS_KEPT)


class Sentences:
    """The sentences of a block, as ranges of its words."""

    def __init__(self, written: list[str], gaps: list[str]) -> None:
        self._written = written
        self._gaps = gaps
        ends = compress(count(1), map(_find_end, gaps[1:-1]))
        self.starts = [0, *filter(self._starts_at, ends)]
        """The index of each sentence's first word."""

    def around(self, index: int) -> range:
        """The words of the sentence that holds the word at `index`."""
        following = bisect_right(self.starts, index)
        stop = self.starts[following] if following < len(self.starts) else len(self._written)
        return range(self.starts[following - 1], stop)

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

    def _starts_at(self, index: int) -> bool:
        if not (end := _find_end(self._gaps[index])):
            return False
        if end.start() > 0 or end[0][0] != ".":
            return True
        previous = self._written[index - 1]
        if len(previous) == 1 and self._gaps[index - 1] == ".":
            # "b.i.d." can end a sentence; "e.g." cannot.
            return previous.lower() not in "ge" and self._written[index].istitle()
        return previous.lower() not in _ABBREVIATIONS
