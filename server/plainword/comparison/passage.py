"""A passage as a list of sentences, each of which can be read on its own."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from plainword.comparison.layout import Entry, entries_of
from plainword.comparison.results import Excerpt
from plainword.comparison.stems import STOP_WORDS
from plainword.comparison.tokens import Token
from plainword.errors import PlainwordError
from plainword.text.document import Document, Language, parse
from plainword.text.lines import Lines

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


class Sentence(NamedTuple):
    """A list item starts with the words that lead in to its list; a table row is one sentence."""

    tokens: list[Token]
    own: int = 0
    """How many of the tokens are those of the lead."""
    heading: tuple[Token, ...] = ()
    is_heading: bool = False


@dataclass(frozen=True)
class Passage:
    """All or part of a document. `name` is `rewrite` or `reference`, for messages."""

    name: str
    lines: Lines
    sentences: list[Sentence]
    words: int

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
    source: str, language: Language, name: str, span: tuple[int, int] | None = None
) -> Passage:
    """Parse a text, for all of it or for a span."""
    _require_short(source[slice(*span)] if span else source, name)
    return passage_of(parse(source, language), name, span)


def passage_of(document: Document, name: str, span: tuple[int, int] | None = None) -> Passage:
    """`span` is in offsets of the source."""
    lines = document.lines
    start, end = map(lines.unified_offset, span) if span else (0, len(lines.unified))
    _require_short(lines.unified[start:end], name)
    entries: list[Entry] = []
    words = 0
    for block in document.blocks:
        if block.pieces[0].source_start >= end or block.pieces[-1].source_end <= start:
            continue
        _require_short(block.text, name)
        for entry in entries_of(block):
            kept = [[t for t in s if t.start < end and start < t.end] for s in entry.sentences]
            entries.append(Entry(entry.role, list(filter(None, kept))))
            words += sum(_count_words(sentence) for sentence in kept)
        if words > MOST_WORDS:
            raise _too_long(name)
    sentences = [part for s in _Reader(lines).sentences(entries) for part in _shortened(s)]
    if sum(len(sentence.tokens) for sentence in sentences) > _MOST_TOKENS:
        raise _too_long(name)
    return Passage(name, lines, sentences, words)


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


def _shortened(sentence: Sentence) -> Iterator[Sentence]:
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
    column: int
    """Only the items that start to the right of this column are led by it."""


class _Reader:
    def __init__(self, lines: Lines) -> None:
        self._lines = lines
        self._heading: tuple[Token, ...] = ()
        self._leads: list[_Lead] = []

    def sentences(self, entries: list[Entry]) -> Iterator[Sentence]:
        entries = [e for e in entries if e.sentences or "cell" in e.role]
        rows: list[list[list[Token]]] = []
        for index, entry in enumerate(entries):
            if "cell" in entry.role:
                if entry.role == "first cell" or not rows:
                    rows.append([])
                rows[-1].append([token for sentence in entry.sentences for token in sentence])
                continue
            yield from self._table(rows)
            rows = []
            following = entries[index + 1] if index + 1 < len(entries) else None
            yield from self._entry(entry, following)
        yield from self._table(rows)

    def _entry(self, entry: Entry, following: Entry | None) -> Iterator[Sentence]:
        column = self._column(entry) if entry.role == "item" else 0
        self._leads = [lead for lead in self._leads if lead.column < column]
        lead = self._leads[-1].tokens if self._leads else []
        first, *rest = entry.sentences
        sentences = [Sentence(lead + first, len(lead), self._heading)]
        # "Children: give 5 mg. The limit is 10 mg." is all about children.
        colons = (at for at, token in enumerate(first[:_LONGEST_HEADING]) if token.key == ":")
        heading = tuple(first[: next(colons, 0)]) or self._heading
        sentences += (Sentence(tokens, 0, heading) for tokens in rest)
        last = sentences[-1].tokens
        has_items = following and following.role == "item" and self._column(following) > column
        if entry.role == "heading" or _looks_like_heading(entry, following):
            self._heading = tuple(last[-_LONGEST_HEADING:])
            sentences = [s._replace(heading=(), is_heading=True) for s in sentences]
            keys = {token.key for token in last}
            is_lead = bool(keys & _COMMANDING or last[-1].key == ":") and "and" not in keys
        else:
            is_open = last[-1].key in STOP_WORDS or last[-1].key in _BEFORE_A_LIST
            is_lead = is_open or any(token.key in _POINTING for token in last[-6:])
        if has_items and is_lead:
            closed = last[:-1] if last[-1].key in ".!?:" else last
            colon = Token(":", ":", last[-1].end, last[-1].end, True)
            self._leads.append(_Lead([*closed[-_LONGEST_LEAD:], colon], column))
            if len(closed) <= _LONGEST_LEAD:
                sentences.pop()
        yield from sentences

    def _column(self, entry: Entry) -> int:
        return self._lines.position(entry.sentences[0][0].start).column

    def _table(self, rows: list[list[list[Token]]]) -> Iterator[Sentence]:
        """Each cell is read after its column's title: "Maximum", then "600 mg a day"."""
        titles = rows.pop(0) if len(rows) > 1 else []
        if any(token.is_number for title in titles[1:] for token in title[:1]):
            rows, titles = [titles, *rows], []
        for row in rows:
            tokens: list[Token] = []
            for column, cell in enumerate(row):
                title = titles[column] if len(titles) == len(row) else []
                if cell:
                    bar = Token("|", "|", cell[0].start, cell[0].start, False)
                    placed = (t._replace(start=bar.start, end=bar.start) for t in title)
                    tokens += [bar] * bool(tokens)
                    tokens += [*placed, bar._replace(key=":")][-_LONGEST_HEADING:] * bool(title)
                    tokens += cell
            if tokens:
                yield Sentence(tokens, 0, self._heading)


def _looks_like_heading(entry: Entry, following: Entry | None) -> bool:
    """Plain text has no markup for one, but it is short, has capitals and is no sentence."""
    tokens = entry.sentences[-1]
    if (
        entry.role != "text"
        or not following
        or len(tokens) > _LONGEST_HEADING
        or not tokens[-1].is_word
    ):
        return False
    words = [token.written for token in tokens if token.is_word and token.key not in STOP_WORDS]
    is_labelled = any(token.key == ":" for token in tokens) or any(t.is_number for t in tokens[1:])
    return (
        not is_labelled and all(word[0].isupper() for word in words) and len(entry.sentences) == 1
    )
