"""The fingerprint by which an `accept` comment names a difference.

It is a hash of the kind, and of the keys of both sentences and both places. So it changes with
their words, but not with their position, wrapping or markup. Users keep fingerprints in their
documents, and the first release cut some sentences and tokens in other places than we do now:
`first_fingerprints` gives each that it can have written.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from itertools import groupby, product

from plainword.comparison.differences.places import Found, Place
from plainword.comparison.links import Links
from plainword.comparison.paragraphs import said_in
from plainword.comparison.passage import Passage
from plainword.language.tokens import MINUS, RAISED_FIGURES, Token, tokens_of
from plainword.text.blocks import GAP, Block
from plainword.text.lines import Lines
from plainword.vocabulary.keys import ODD_APOSTROPHES

_LENGTH = 10
_MOST_CUTS = 6
_MOST_UNREAD = 3
_CONTEXT = 400
# What the first release did not read, or read as something else.
_UNREAD = str.maketrans(
    {**dict.fromkeys(f"{ODD_APOSTROPHES}^*⁻﹣－↑↓→⇒≠", " "), "º": "o"}
    | {raised: chr(0x2080 + value) for value, raised in enumerate(RAISED_FIGURES)}
)
_LOWERED = str.maketrans(f"{RAISED_FIGURES}⁻", "0123456789-")
_PLAIN_END = re.compile(r"[a-z]{4}[.!?] [A-Z]")
_SYMBOL_FONT = re.compile("[\uf020-\uf0ff]")

_FIRST_KINDS = {
    "order": ("number", "medicine", "opposite"), "number": ("omission", "addition"),
    "addition": ("number",), "detail": ("omission",), "omission": ("condition", "number"),
}  # fmt: skip
_MOST_RIVALS = 6

_Texts = tuple[str, str]
"""The keys of a sentence, and those of a place in it."""


def fingerprint_of(found: Found, links: Links) -> str:
    """The one to write in a new comment. Shorthand counts as it is written."""
    texts = []
    for place, passage in zip((found.reference, found.rewrite), links.passages, strict=True):
        spans = (place.statement.tokens, place.tokens) if place else ((), ())
        sentence, part = (_joined(_read_again(tokens, passage, 0)) for tokens in spans)
        texts.append((sentence, part))
    return _hash(found.kind, *texts)


def first_fingerprints(found: Found, links: Links) -> Iterator[str]:
    """Some thousands, so ask only for a document that has comments which name nothing else."""
    places = zip((found.reference, found.rewrite), links.passages, strict=True)
    readings = []
    for (place, passage), other in zip(places, (found.rewrite, found.reference), strict=True):
        # It may have marked the clause or the sentence, and named the partner or none.
        partners = links.of(other.statement)[:2] if other and not place else []
        wider = (
            (place, place.clause, Place.whole(place.statement))
            if place
            else tuple(map(Place.whole, partners))
        )
        if other and other is found.rewrite and other.statement.quantities:
            # It may have held the same number against another of the source's.
            sources = links.of(other.statement)[:2]
            rivals = [Place(s, q.first, q.stop) for s in sources for q in s.quantities]
            wider = (*wider, *rivals[:_MOST_RIVALS])
        readings.append(
            {("", ""), *(text for each in wider for text in _first_readings(each, passage))}
        )
    kinds = dict.fromkeys((found.kind, *_FIRST_KINDS.get(found.kind, ())))
    return (_hash(kind, *texts) for kind in kinds for texts in product(*readings))


def _hash(kind: str, *texts: _Texts) -> str:
    parts = "\n".join([kind, *(text for pair in texts for text in pair)])
    return sha256(parts.encode(errors="replace")).hexdigest()[:_LENGTH]


def _first_readings(place: Place, passage: Passage) -> Iterator[_Texts]:
    """With and without the lead and the columns' titles, and cut at each stop nearby."""
    statement = place.statement
    own = statement.sentence.own
    start, end = place.tokens[0].start, place.tokens[-1].end
    lead = _read_again(statement.tokens[:own], passage, 0)
    for has_titles in {True, "|" not in statement.forms and ":" not in statement.forms}:
        body = [t for t in statement.tokens[own:] if has_titles or t.start < t.end or t.key == "|"]
        tokens = _read_again(body, passage, _CONTEXT)
        inside = [at for at, t in enumerate(tokens) if start <= t.start < min(t.end, end)] or [0]
        first, stop = inside[0], inside[-1] + 1
        edges = {body[0].start, body[-1].end}
        cuts = [
            at
            for at in range(len(tokens) + 1)
            if at in (0, len(tokens))
            or tokens[at - 1].key in ".!?|"
            or tokens[at].key == "|"
            or edges & {tokens[at].start, tokens[at - 1].end}
        ]
        starts = [at for at in cuts if at <= first][-_MOST_CUTS:]
        stops = [at for at in cuts if at >= stop][:_MOST_CUTS]
        led = [token for token in lead if start <= token.start < end]
        # A sign, a bound or a unit that it could not read was not in the place.
        ends = range(min(stop - first, _MOST_UNREAD + 1))
        parts = [
            part for n in ends for part in (tokens[first + n : stop], tokens[first : stop - n])
        ]
        for before, at, to in product((lead, []), starts, stops):
            for part in (*parts, led + tokens[first:stop], led, tokens[at:to], tokens[first:to]):
                yield _joined(before + tokens[at:to]), _joined(part)


def _read_again(tokens: Sequence[Token], passage: Passage, context: int) -> list[Token]:
    """`context` is how many characters to take in on each side, from the same block."""
    again: list[Token] = []
    for (words, is_real), group in groupby(tokens, lambda t: (t.words, t.start < t.end)):
        run, (block, lines, _) = list(group), passage.origins[words]
        if not is_real:
            again += (token for token in run if token.key != "if")
            continue
        start, end = run[0].offset, run[-1].offset + len(run[-1].written)
        if not block.cell:
            start -= 0 if _is_plain_end(block.text, start) else context
            end += 0 if _is_plain_end(block.text, end) else context
        text, origins = _first_text(block, lines, range(max(0, start), min(end, len(block.text))))
        for token in tokens_of(words, 0, len(text), prose=text):
            at = origins[token.start]
            again.append(token._replace(start=at[0], end=origins[token.end - 1][1]))
    return again


def _is_plain_end(text: str, offset: int) -> bool:
    """Whether both releases are sure to end a sentence here, as in "with food. Take"."""
    return bool(_PLAIN_END.search(text, max(0, offset - len("word. ")), offset + len(" T")))


def _first_text(block: Block, lines: Lines, span: range) -> tuple[str, list[tuple[int, int]]]:
    """With struck words put back and superscripts apart, and each character's source span."""
    struck: dict[int, str] = {}
    for at, _, deleted in block.struck:
        struck[at] = struck.get(at, "") + deleted
    text, origins = "", []
    for at in span:
        piece, origin = block.pieces[block.piece_index(at)], block.source_span(at, at + 1)
        character = block.text[at]
        if _SYMBOL_FONT.match(lines.unified, origin[0]):
            character = " "
        elif piece.raised:
            character = GAP * (at == piece.offset) + character.translate(_LOWERED)
        written = struck.get(at, "") + character.translate(_UNREAD)
        text += written
        origins += [origin] * len(written)
    return said_in(text), origins


def _joined(tokens: Iterable[Token]) -> str:
    return " ".join("-" if token.key == MINUS else token.key for token in tokens)
