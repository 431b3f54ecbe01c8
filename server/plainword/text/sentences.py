"""Where sentences start."""

import re
from bisect import bisect_right
from functools import cached_property

from plainword.text.words import Words

# In plain text, a bullet at the start of a line also starts afresh.
_END = re.compile(r"""[.!?…]["'”’)\]*_\ufffc]*+\s|\n\s*+(?:[-*•·–]\s)|\u2029""")
_LONGEST_TITLE = 25
SMALL_WORDS = frozenset(
    "a an and as at but by for from in into of on or per than the to vs with".split()
)
"""Those that stay in lower case in a title."""
_ABBREVIATIONS = frozenset("approx dr eg fig ie mr mrs ms prof st vs".split())


class Sentences:
    """The sentences of a block, as ranges of its words."""

    def __init__(self, words: Words) -> None:
        self._words = words

    @cached_property
    def starts(self) -> list[int]:
        """The index of each sentence's first word."""
        words = self._words
        inner = enumerate(words.gaps[1:-1], 1)
        return [0, *(index for index, gap in inner if gap != " " and self._starts_at(index))]

    def around(self, index: int) -> range:
        """The words of the sentence that holds the word at `index`."""
        following = bisect_right(self.starts, index)
        stop = self.starts[following] if following < len(self.starts) else len(self._words)
        return range(self.starts[following - 1], stop)

    def is_title(self, index: int) -> bool:
        """Whether the sentence that holds the word at `index` is a heading in Title Case."""
        sentence = self.around(index)
        if len(sentence) > _LONGEST_TITLE or self._words.gaps[sentence.stop].startswith("."):
            return False
        written = self._words.written[sentence.start : sentence.stop]
        major = [word for word in written if word not in SMALL_WORDS and word[0].isalpha()]
        return len(major) > 1 and all(word[0].isupper() for word in major)

    def _starts_at(self, index: int) -> bool:
        words = self._words
        if not (end := _END.search(words.gaps[index])):
            return False
        if end.start() > 0 or end[0][0] != ".":
            return True
        previous = words.written[index - 1]
        dotted = len(previous) == 1 and words.gaps[index - 1] == "."
        return not (dotted or previous.lower() in _ABBREVIATIONS)
