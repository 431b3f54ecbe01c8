"""Make each sentence stand alone: an item with its lead, a cell with its column's title."""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby
from typing import NamedTuple

from plainword.comparison.paragraphs import Paragraph
from plainword.language.classes import FUNCTION_WORDS
from plainword.language.tokens import Token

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


def standalone_sentences(paragraphs: list[Paragraph]) -> list[Standalone]:
    """In order."""
    return [part for sentence in _Reader().sentences(paragraphs) for part in _shortened(sentence)]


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
                self._leads = []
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
        # Titles such as "10 mg" are themselves to be compared.
        if any(title[0].is_number for column, title in titles.items() if column):
            rows = [titles, *rows]
        for row in rows:
            tokens: list[Token] = []
            for column, cell in row.items():
                bar = cell[0]._replace(key="|", written="|", end=cell[0].start, is_attached=False)
                above = () if row is titles else titles.get(column, ())
                title = [t._replace(start=bar.start, end=bar.start) for t in above]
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
