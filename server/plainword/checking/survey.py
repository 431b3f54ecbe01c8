"""The second pass: what only the whole document tells about each use of a term."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from plainword.checking.analysis import Analysis
from plainword.detection.allowed import AllowedTerms
from plainword.detection.detector import Detector, Use
from plainword.detection.glosses.verdicts import Verdict
from plainword.detection.terms import Term
from plainword.text.blocks import Block
from plainword.text.document import Document
from plainword.text.lines import Position
from plainword.text.words import readable

_LONGEST_QUOTE = 80
# A term that stands alone in the first kind of block may be defined by the second.
_GLOSSARY_LAYOUTS = {("heading", "text"), ("text", "text"), ("first cell", "cell")}


class Span(NamedTuple):
    """A place in the source, with its source text and the way a message would quote it."""

    start: Position
    end: Position
    text: str
    quote: str


@dataclass(frozen=True, slots=True)
class Sighting:
    """One use of a term in a document."""

    block: Block
    analysis: Analysis
    use: Use
    offset: int
    in_running_text: bool

    @property
    def term(self) -> Term:
        """The term that is used."""
        return self.use.term


class Survey:
    """A document's uses of terms, and where each term is explained."""

    def __init__(
        self,
        document: Document,
        analyses: list[Analysis],
        detector: Detector,
        allowed: Sequence[AllowedTerms],
    ) -> None:
        self.document = document
        self.analyses = analyses
        self._allowed = allowed
        self.sightings = list(_sightings(document, analyses, detector))
        self._explained_at: dict[str, int] = {}
        self._quiet_from: dict[str, int] = {}
        self._first_in_text: dict[str, Sighting] = {}
        for sighting in self.sightings:
            term = sighting.term
            if sighting.in_running_text and not document.directives.is_off(sighting.offset):
                self._first_in_text.setdefault(term.name, sighting)
            if sighting.use.verdict is Verdict.EXPLAINS:
                # Explaining "hiatus hernia" explains "hernia", but not "hiatus".
                for explained in (term, *term.parts[-1:]):
                    self._note_explanation(explained.name, sighting)

    def _note_explanation(self, name: str, sighting: Sighting) -> None:
        if name in self._explained_at:
            return
        term, first = sighting.term, self._first_in_text.get(name, sighting)
        sentences = sighting.analysis.words.sentences
        close = first.block is sighting.block and (
            sentences.around(first.term.first).stop >= sentences.around(term.first).start
        )
        self._explained_at[name] = sighting.offset
        self._quiet_from[name] = 0 if close or term.kind == "abbreviation" else sighting.offset

    def checked(self) -> Iterator[Sighting]:
        """The uses that are not switched off."""
        return (s for s in self.sightings if not self.document.directives.is_off(s.offset))

    def unexplained(self, level: int) -> Iterator[Sighting]:
        """The checked uses, up to `level`, that are neither allowed nor explained in time."""
        for sighting in self.checked():
            term = sighting.term
            if term.level <= level and not self._is_settled(term, sighting):
                parts = [part for part in term.parts if part.level <= level]
                if not parts or not all(self._is_settled(part, sighting) for part in parts):
                    yield sighting

    def first_in_text(self, name: str) -> Sighting | None:
        """A term's first checked use that is in neither a heading nor an image's text."""
        return self._first_in_text.get(name)

    def line_of_explanation(self, name: str) -> int | None:
        """The line on which a term is explained, if it is."""
        offset = self._explained_at.get(name)
        return None if offset is None else self.document.lines.position(offset).line

    def span(self, block: Block, start: int, end: int) -> Span:
        """Where a stretch of a block's text is in the source."""
        lines = self.document.lines
        first, last = map(lines.position, block.source_span(start, end))
        quote = readable(block.text[start:end])
        if len(quote) > _LONGEST_QUOTE:
            quote = quote[:_LONGEST_QUOTE] + "..."
        return Span(first, last, lines.source[first.offset : last.offset], quote)

    def _is_settled(self, term: Term, sighting: Sighting) -> bool:
        if sighting.offset >= self._quiet_from.get(term.name, sighting.offset + 1):
            return True
        return any(allowed.covers(term, sighting.analysis.words) for allowed in self._allowed)


def _sightings(
    document: Document, analyses: list[Analysis], detector: Detector
) -> Iterator[Sighting]:
    blocks = document.blocks
    for index, (block, analysis) in enumerate(zip(blocks, analyses, strict=True)):
        for use in analysis.uses:
            term, verdict = use.term, use.verdict
            start, end = analysis.words.span(term.first, term.stop)
            offset = block.source_span(start, end)[0]
            alone = term.stop - term.first == len(analysis.words) and index + 1 < len(blocks)
            if alone and (block.role, blocks[index + 1].role) in _GLOSSARY_LAYOUTS:
                following = analyses[index + 1]
                if len(following.words):
                    verdict = detector.judge_opening(
                        term, following.words, following.terms, in_table=block.role == "first cell"
                    )
            if offset in document.titled_abbreviations:
                verdict = Verdict.EXPLAINS
            judged = use._replace(verdict=verdict)
            yield Sighting(block, analysis, judged, offset, block.is_running_text(start))
