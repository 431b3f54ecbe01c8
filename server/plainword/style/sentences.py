"""Read a whole sentence of a block, for the few that a quick look at its words picks out."""

from plainword.language.sentence import Sentence
from plainword.language.tokens import tokens_of
from plainword.language.words import Words

# A longer one is a table or a list that has lost its layout, and is read in parts.
_LONGEST_SENTENCE = 200


def extent_around(words: Words, index: int) -> range:
    """The words of the sentence that holds a word."""
    whole = words.sentences.around(index)
    start = index - (index - whole.start) % _LONGEST_SENTENCE
    return range(start, min(start + _LONGEST_SENTENCE, whole.stop))


def sentence_of(words: Words, extent: range) -> Sentence:
    """With the signs after its last word, such as "%"."""
    start, end = words.span(extent.start, extent.stop)
    return Sentence(
        list(
            tokens_of(
                words,
                start,
                end + len(words.text[end : words.gap_span(extent.stop)[1]][:3].rstrip()),
            )
        )
    )
