"""Count words, sentences and syllables."""

from collections.abc import Callable
from typing import NamedTuple

from plainword.language.words import Words

_LONG_WORD = 3


class Counts(NamedTuple):
    """A long word has three syllables or more."""

    words: int = 0
    sentences: int = 0
    syllables: int = 0
    long_words: int = 0


def parts_words(gap: str) -> bool:
    """As a word processor counts: "check-up" and "2.5" are one word each."""
    return gap in (" ", "—", "–") or any(map(str.isspace, gap))


def counts_of(words: Words, is_read: Callable[[int], bool] | None = None) -> Counts:
    """Of all the words of a block, or of those at the indexes that `is_read` accepts."""
    lengths: list[int] = []
    sentences = 0
    for sentence in map(words.sentences.around, words.sentences.starts):
        read = list(filter(is_read, sentence) if is_read else sentence)
        sentences += bool(read)
        for index in read:
            if index == read[0] or parts_words(words.gaps[index]):
                lengths.append(words.records[index].syllables)
            elif not words.keys[index].isdigit():
                lengths[-1] += words.records[index].syllables
    return Counts(len(lengths), sentences, sum(lengths), sum(n >= _LONG_WORD for n in lengths))
