"""A passage as a list of sentences, each of which can be read on its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from plainword import thresholds
from plainword.comparison.paragraphs import Paragraph, paragraphs_of
from plainword.comparison.results import Excerpt, SourceExcerpt
from plainword.comparison.shorthand import written_out
from plainword.comparison.standalone import Standalone, standalone_sentences
from plainword.errors import PlainwordError
from plainword.formats.parsing import FormatName, parse
from plainword.language.tokens import Token
from plainword.language.words import Words
from plainword.text.blocks import Block
from plainword.text.document import Document
from plainword.text.lines import Lines
from plainword.vocabulary.kinds import DRUG, MEDICAL
from plainword.vocabulary.tables import Vocabulary

MOST_WORDS = 30_000
MOST_CHARACTERS = 40 * MOST_WORDS

# Signs count too, and a list's lead once for each item.
_MOST_TOKENS = 4 * MOST_WORDS
_FEWEST_WORDS_OF_A_LANGUAGE = 4


class Origin(NamedTuple):
    """Where a token's words come from. `source` is None unless there are several references."""

    block: Block
    lines: Lines
    source: int | None = None


@dataclass(frozen=True)
class Passage:
    """All or part of a document. `name` is `rewrite` or `reference`, for messages."""

    name: str
    sentences: list[Standalone]
    words: int
    origins: dict[Words, Origin]

    def excerpt(self, tokens: Sequence[Token]) -> Excerpt:
        """The source from the first of some tokens to the last that is in the same document."""
        _, lines, source = self.origins[tokens[0].words]
        own = [token for token in tokens if self.origins[token.words].lines is lines]
        start = lines.position(min(token.start for token in own))
        end = lines.position(max(token.end for token in own))
        text = lines.source[start.offset : end.offset]
        return (
            Excerpt(text, start, end) if source is None else SourceExcerpt(text, start, end, source)
        )

    @property
    def is_english(self) -> bool:
        """Short words are left out, since many languages have "no", "in" or "die"."""
        tokens = (
            t
            for s in self.sentences
            for t in s.tokens[s.own :]
            if t.is_word and t.key[3:] and not t.written.isupper()
        )
        words = [token.words.vocabulary.word(token.key) for token in tokens]
        known = sum(bool(word.classes or word.kind & (DRUG | MEDICAL)) for word in words)
        return len(words) < _FEWEST_WORDS_OF_A_LANGUAGE or known >= thresholds.ENGLISH * len(words)


def joined(references: Sequence[Passage]) -> Passage:
    """Several references as one. The limit holds for them together."""
    for reference in references:
        require_words(reference)
    if len(references) == 1:
        return references[0]
    if (words := sum(reference.words for reference in references)) > MOST_WORDS:
        raise _too_long("reference")
    origins = {
        key: origin._replace(source=number)
        for number, reference in enumerate(references)
        for key, origin in reference.origins.items()
    }
    return Passage("reference", [s for each in references for s in each.sentences], words, origins)


def _require_short(source: str, name: str) -> None:
    """Refuse, before it is parsed, a text that cannot be within the limit."""
    if len(source) > MOST_CHARACTERS:
        raise _too_long(name)


def require_words(passage: Passage) -> None:
    """Refuse a passage that has nothing to compare."""
    # A selection can cut a sentence down to its signs.
    if not any(t.key[-1].isalnum() for sentence in passage.sentences for t in sentence.tokens):
        raise PlainwordError(
            f"the {passage.name} has no words; choose some prose, as code is not compared"
        )


def read_passage(  # noqa: PLR0913
    source: str,
    format_name: FormatName,
    vocabulary: Vocabulary,
    name: str,
    span: tuple[int, int] | None = None,
    *,
    article: str | None = None,
) -> Passage:
    """Parse a text, for all of it or for a span. `article` is the setting `html-article`."""
    # Most of an HTML page can be scripts.
    if format_name != "html":
        _require_short(source[slice(*span)] if span else source, name)
    return passage_of(parse(source, format_name, article), vocabulary, name, span)


def passage_of(
    document: Document, vocabulary: Vocabulary, name: str, span: tuple[int, int] | None = None
) -> Passage:
    """`span` is in offsets of the source."""
    lines = document.lines
    start, end = map(lines.unified_offset, span) if span else (0, len(lines.unified))
    if document.format.name != "html":
        _require_short(lines.unified[start:end], name)
    else:
        _require_short("".join(block.text for block in document.blocks), name)
    paragraphs: list[Paragraph] = []
    origins: dict[Words, Origin] = {}
    words = 0
    for block in document.blocks:
        if block.pieces[0].source_start >= end or block.pieces[-1].source_end <= start:
            continue
        _require_short(block.text, name)
        read = Words(block.text, vocabulary)
        origins[read] = Origin(block, lines)
        for paragraph in paragraphs_of(block, read):
            kept = [[t for t in s if t.start < end and start < t.end] for s in paragraph.sentences]
            paragraphs.append(paragraph._replace(sentences=[written_out(s) for s in kept if s]))
            words += sum(_count_words(sentence) for sentence in kept)
        if words > MOST_WORDS:
            raise _too_long(name)
    sentences = standalone_sentences(paragraphs)
    if sum(len(sentence.tokens) for sentence in sentences) > _MOST_TOKENS:
        raise _too_long(name)
    return Passage(name, sentences, words, origins)


def _too_long(name: str) -> PlainwordError:
    return PlainwordError(
        f"the {name} is past the limit of {MOST_WORDS:,} words; compare a section at a time"
    )


def _count_words(tokens: list[Token]) -> int:
    count, is_counted = 0, False
    for token in tokens:
        is_counted = is_counted and token.is_attached
        if token.key[-1].isalnum() and not is_counted:
            count, is_counted = count + 1, True
    return count
