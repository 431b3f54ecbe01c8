"""A passage as a list of sentences, each of which can be read on its own."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, groupby
from typing import NamedTuple

from plainword.comparison.paragraphs import Paragraph, paragraphs_of
from plainword.comparison.results import Excerpt
from plainword.comparison.shorthand import written_out
from plainword.errors import PlainwordError
from plainword.formats.parsing import FormatName, parse
from plainword.language.classes import FUNCTION_WORDS
from plainword.language.tokens import Token
from plainword.language.words import Words
from plainword.text.blocks import Block
from plainword.text.document import Document
from plainword.text.lines import Lines
from plainword.vocabulary.tables import Vocabulary

MOST_WORDS = 30_000
MOST_CHARACTERS = 40 * MOST_WORDS

# Signs count too, and a list's lead once for each item.
_MOST_TOKENS = 4 * MOST_WORDS
_LONGEST_SENTENCE = 160
_LONGEST_LEAD = 40
_LONGEST_HEADING = 10
# Under a heading with one of these, a list says what not to do or when to get help.
_COMMANDING = frozenset(
    "avoid call contact contraindication contraindications help never not seek".split()
)
_BEFORE_A_LIST = frozenset(": - — avoid feel get include includes never notice take".split())
_POINTING = frozenset(("these", "following", "below"))


class Standalone(NamedTuple):
    """A list item starts with the words that lead in to its list; a table row is one sentence."""

    tokens: list[Token]
    own: int = 0
    """How many of the tokens are those of the lead."""
    heading: tuple[Token, ...] = ()
    is_heading: bool = False
    step: int = 0
    """Its number, if it starts an item of a numbered list."""


@dataclass(frozen=True)
class Passage:
    """All or part of a document. `name` is `rewrite` or `reference`, for messages."""

    name: str
    lines: Lines
    sentences: list[Standalone]
    words: int
    blocks: dict[Words, Block]
    """Where each token's words come from."""

    def excerpt(self, tokens: Iterable[Token]) -> Excerpt:
        """The source from the first of some tokens to the last."""
        tokens = list(tokens)
        start = self.lines.position(min(token.start for token in tokens))
        end = self.lines.position(max(token.end for token in tokens))
        return Excerpt(self.lines.source[start.offset : end.offset], start, end)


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


def read_passage(
    source: str,
    format_name: FormatName,
    vocabulary: Vocabulary,
    name: str,
    span: tuple[int, int] | None = None,
) -> Passage:
    """Parse a text, for all of it or for a span."""
    _require_short(source[slice(*span)] if span else source, name)
    return passage_of(parse(source, format_name), vocabulary, name, span)


def passage_of(
    document: Document, vocabulary: Vocabulary, name: str, span: tuple[int, int] | None = None
) -> Passage:
    """`span` is in offsets of the source."""
    lines = document.lines
    start, end = map(lines.unified_offset, span) if span else (0, len(lines.unified))
    _require_short(lines.unified[start:end], name)
    paragraphs: list[Paragraph] = []
    blocks: dict[Words, Block] = {}
    words = 0
    for block in document.blocks:
        if block.pieces[0].source_start >= end or block.pieces[-1].source_end <= start:
            continue
        _require_short(block.text, name)
        read = Words(block.text, vocabulary)
        blocks[read] = block
        for paragraph in paragraphs_of(block, read):
            kept = [[t for t in s if t.start < end and start < t.end] for s in paragraph.sentences]
            paragraphs.append(paragraph._replace(sentences=[written_out(s) for s in kept if s]))
            words += sum(_count_words(sentence) for sentence in kept)
        if words > MOST_WORDS:
            raise _too_long(name)
    sentences = [part for s in _Reader().sentences(paragraphs) for part in _shortened(s)]
    if sum(len(sentence.tokens) for sentence in sentences) > _MOST_TOKENS:
        raise _too_long(name)
    return Passage(name, lines, sentences, words, blocks)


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


def _shortened(sentence: Standalone) -> Iterator[Standalone]:
    """Work on a sentence grows faster than its length, so an endless one is cut at a comma."""
    tokens, start = sentence.tokens, 0
    while start < len(tokens):
        stop = start + _LONGEST_SENTENCE
        if stop < len(tokens):
            later_half = range(stop, stop - _LONGEST_SENTENCE // 2, -1)
            stop = next((at for at in later_half if tokens[at - 1].key in ",;|"), stop)
        yield sentence._replace(tokens=tokens[start:stop], own=0 if start else sentence.own)
        start = stop


class _Lead(NamedTuple):
    tokens: list[Token]
    depth: tuple[int, int]
    """Only the items that stand further in are led by it."""


class _Reader:
    def __init__(self) -> None:
        self._heading: tuple[Token, ...] = ()
        self._leads: list[_Lead] = []

    def sentences(self, paragraphs: list[Paragraph]) -> Iterator[Standalone]:
        paragraphs = [paragraph for paragraph in paragraphs if paragraph.sentences]
        following = dict(zip(map(id, paragraphs), paragraphs[1:], strict=False))
        for table, some in groupby(
            paragraphs, lambda paragraph: paragraph.cell and paragraph.cell.table
        ):
            if table is not None:
                yield from self._table(_rows(some))
                continue
            for paragraph in some:
                yield from self._paragraph(paragraph, following.get(id(paragraph)))

    def _paragraph(self, paragraph: Paragraph, following: Paragraph | None) -> Iterator[Standalone]:
        depth = paragraph.depth if paragraph.role == "item" else (0, 0)
        self._leads = [lead for lead in self._leads if lead.depth < depth]
        lead = self._leads[-1].tokens if self._leads else []
        first, *rest = paragraph.sentences
        sentences = [Standalone(lead + first, len(lead), self._heading, step=paragraph.step)]
        # "Children: give 5 mg. The limit is 10 mg." is all about children.
        colons = (at for at, token in enumerate(first[:_LONGEST_HEADING]) if token.key == ":")
        heading = tuple(first[: next(colons, 0)]) or self._heading
        sentences += (Standalone(tokens, 0, heading) for tokens in rest)
        last = sentences[-1].tokens
        has_items = following and following.role == "item" and following.depth > depth
        if paragraph.role == "heading" or _looks_like_heading(paragraph, following):
            self._heading = tuple(last[-_LONGEST_HEADING:])
            sentences = [s._replace(heading=(), is_heading=True) for s in sentences]
            keys = {token.key for token in last}
            is_lead = bool(keys & _COMMANDING or last[-1].key == ":") and "and" not in keys
        else:
            is_open = last[-1].key in FUNCTION_WORDS or last[-1].key in _BEFORE_A_LIST
            is_lead = is_open or any(token.key in _POINTING for token in last[-6:])
        if has_items and is_lead:
            closed = last[:-1] if last[-1].key in ".!?:" else last
            colon = last[-1]._replace(key=":", written=":", start=last[-1].end, is_attached=True)
            self._leads.append(_Lead([*closed[-_LONGEST_LEAD:], colon], depth))
            if len(closed) <= _LONGEST_LEAD:
                sentences.pop()
        yield from sentences

    def _table(self, rows: list[dict[int, list[Token]]]) -> Iterator[Standalone]:
        """Each cell is read after its column's title: "Maximum", then "600 mg a day"."""
        titles = rows.pop(0) if len(rows) > 1 else {}
        if any(title[0].is_number for column, title in titles.items() if column):
            rows, titles = [titles, *rows], {}
        for row in rows:
            tokens: list[Token] = []
            for column, cell in row.items():
                bar = cell[0]._replace(key="|", written="|", end=cell[0].start, is_attached=False)
                title = [t._replace(start=bar.start, end=bar.start) for t in titles.get(column, ())]
                tokens += [bar] * bool(tokens)
                tokens += [*title, bar._replace(key=":")][-_LONGEST_HEADING:] * bool(title)
                tokens += cell
            yield Standalone(tokens, 0, self._heading)


def _rows(paragraphs: Iterable[Paragraph]) -> list[dict[int, list[Token]]]:
    """For each row of a table, the tokens in each column."""
    rows: dict[int, dict[int, list[Token]]] = {}
    for paragraph in paragraphs:
        assert paragraph.cell
        cell = rows.setdefault(paragraph.cell.row, {}).setdefault(paragraph.cell.column, [])
        cell += chain.from_iterable(paragraph.sentences)
    return list(rows.values())


def _looks_like_heading(paragraph: Paragraph, following: Paragraph | None) -> bool:
    """Plain text has no markup for one, but it is short, has capitals and is no sentence."""
    tokens = paragraph.sentences[-1]
    if (
        paragraph.role != "text"
        or not following
        or len(tokens) > _LONGEST_HEADING
        or not tokens[-1].is_word
    ):
        return False
    words = [token.written for token in tokens if token.is_word and token.key not in FUNCTION_WORDS]
    is_labelled = any(token.key == ":" for token in tokens) or any(t.is_number for t in tokens[1:])
    return (
        not is_labelled
        and all(word[0].isupper() for word in words)
        and len(paragraph.sentences) == 1
    )
