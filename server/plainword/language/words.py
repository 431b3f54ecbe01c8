"""A block's words. Sentences, tags and tokens are worked out from them when they are asked for."""

import re
from array import array
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, compress, count, repeat
from operator import attrgetter, contains

from plainword.language.layout import TypedEntry, entries_in
from plainword.language.mending import mended
from plainword.language.sentences import Sentences
from plainword.language.spelled import WORD
from plainword.language.tagger import best_tag, features_of
from plainword.memo import GAPS_KEPT, memoized
from plainword.text.addresses import hide_addresses
from plainword.text.blocks import BREAK
from plainword.vocabulary.keys import without_clitic
from plainword.vocabulary.tables import Vocabulary

_NONE: frozenset[int] = frozenset()
_CLASS_OF_TAG = {"NN": "noun", "VB": "verb", "JJ": "adjective", "RB": "adverb"}
_WRITTEN, _KEY = attrgetter("written"), attrgetter("key")

_is_hyphen = memoized(re.compile(r"[-‐‑](?:[ \t\u2028]*+\n\s*+)?").fullmatch, GAPS_KEPT)
_WRAP = re.compile(r"(?<![^\S\n])[^\S\n]*+\n\s*+")
# In "pre- and post-natal" the hyphen ties nothing, even at the end of a line.
_AFTER_A_LOOSE_HYPHEN = ("and", "or")


def _without_wrap(gap: str) -> str:
    if BREAK in gap:
        return gap
    return gap[0] if _is_hyphen(gap) else _WRAP.sub(" ", gap)


_unwrapped = memoized(_without_wrap, GAPS_KEPT)


class Words:
    """A hyphen parts words. Addresses, file names and the numbers of notes hold none."""

    __slots__ = (
        "_ends", "_sentences", "_tags", "entries", "gaps", "hyphens", "keys", "prose", "records",
        "text", "vocabulary", "written",
    )  # fmt: skip

    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self.text = text
        self.prose = mended(text, vocabulary)
        self.vocabulary = vocabulary
        parts: list[str] = WORD.split(hide_addresses(self.prose))
        self._ends = array("I", accumulate(map(len, parts)))
        self.records = list(map(vocabulary.written_word, parts[1::2]))
        self.written: list[str] = list(map(_WRITTEN, self.records))
        self.keys: list[str] = list(map(_KEY, self.records))
        self.gaps = gaps = parts[::2]
        """What stands before each word, and last what follows the last word. A wrap is a space."""
        self.entries: Sequence[TypedEntry] = ()
        """The typed items and lines of a form. None are looked for in a single line."""
        if "\n" in text:
            self.entries = list(entries_in(self.prose))
            self._unwrap()
        self.hyphens = _NONE
        """The index of each word that a hyphen ties to the one before it."""
        if "-" in text or "‐" in text or "‑" in text:
            self.hyphens = frozenset(compress(range(1, len(self.keys)), map(_is_hyphen, gaps[1:])))
        self._sentences: Sentences | None = None
        self._tags: dict[int, str] | None = None

    def _unwrap(self) -> None:
        """After this, nothing that reads the gaps can depend on where the lines wrap."""
        gaps, keys = self.gaps, self.keys
        kept = {self.index_at(entry.start) for entry in self.entries}
        for index in compress(range(len(keys)), map(contains, gaps, repeat("\n"))):
            if index not in kept:
                gap = _unwrapped(gaps[index])
                is_loose = gap == "-" and keys[index] in _AFTER_A_LOOSE_HYPHEN
                gaps[index] = "- " if is_loose else gap

    def __len__(self) -> int:
        return len(self.written)

    @property
    def sentences(self) -> Sentences:
        """Where its sentences start."""
        if self._sentences is None:
            self._sentences = Sentences(self)
        return self._sentences

    def tag(self, index: int) -> str:
        """The word's part of speech here, as a Penn Treebank tag: "VBN" in "it was taken"."""
        if self._tags is None:
            self._tags = {}
        if index not in self._tags:
            self._tags[index] = best_tag(features_of(self, index), self.vocabulary.tagging_weights)
        return self._tags[index]

    def word_class(self, index: int) -> str | None:
        """`noun`, `verb`, `adjective` or `adverb`, if its tag is one of those."""
        word = self.records[index]
        # Most words can be only one thing, and tagging is slow.
        if word.classes in ("n", "j", "r", "f"):
            return None if word.classes == "f" else word.word_class
        return _CLASS_OF_TAG.get(self.tag(index)[:2])

    def where(self, wanted: Callable[[str], object]) -> Iterator[int]:
        """The index of each word that is wanted. Every word is asked about, so memoize it."""
        return compress(count(), map(wanted, self.written))

    def is_capitalised(self, index: int) -> bool:
        """Whether the word at `index` starts with a capital."""
        return self.written[index][0].isupper()

    def span(self, first: int, stop: int) -> tuple[int, int]:
        """Where the words from `first` to before `stop` stand, less a final possessive."""
        last = self.written[stop - 1]
        length = len(last if last.isalnum() else without_clitic(last))
        return self._ends[2 * first], self._ends[2 * stop - 2] + length

    def gap_span(self, index: int) -> tuple[int, int]:
        """Where the gap before a word stands, which may be longer than it is in `gaps`."""
        return self._ends[2 * index - 1] if index else 0, self._ends[2 * index]

    def index_at(self, offset: int) -> int:
        """Of the word that holds an offset, or else of the next word."""
        return min(bisect_right(self._ends, offset) // 2, len(self.written))

    def hyphenated(self, index: int) -> bool:
        """Whether a hyphen ties the word at `index` to the one before it."""
        return index in self.hyphens

    def spaced(self, index: int) -> bool:
        """Whether the word at `index` runs on from the one before, with only a space between."""
        if not 0 < index < len(self.written):
            return False
        gap = self.gaps[index]
        return gap == " " or (gap.isspace() and not self.starts_entry(index))

    def starts_entry(self, index: int) -> bool:
        """Whether a word starts a line that is no wrap, and starts afresh, as in a bare list."""
        return "\n" in self.gaps[index] and (
            self.written[index].istitle() or self.sentences.around(index).start == index
        )

    def joined(self, index: int) -> bool:
        """Whether the word at `index` can go on a phrase that the word before it is in."""
        return (
            0 < index < len(self.written) and self.gaps[index].isspace()
        ) or index in self.hyphens
