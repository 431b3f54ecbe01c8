"""The second pass: what only the whole document tells about each use of a term."""

from collections.abc import Collection, Iterator, Sequence
from copy import copy
from typing import NamedTuple

from plainword.checking.analysis import Analysis, Foreign
from plainword.checking.page_senses import PageSenses
from plainword.checking.site import leads_to_a_glossary, link_around, links_to_its_page, topics_of
from plainword.detection.allowed import AllowedTerms
from plainword.detection.detector import Detector
from plainword.detection.glosses.verdicts import Verdict
from plainword.detection.terms import Term
from plainword.language.spelled import readable
from plainword.settings import Settings
from plainword.text.blocks import Block
from plainword.text.document import Document
from plainword.text.lines import Position, place_in_words

_LONGEST_QUOTE = 80


class Span(NamedTuple):
    """A place in the source, with its source text and the way a message would quote it."""

    start: Position
    end: Position
    text: str
    quote: str


class Sighting(NamedTuple):
    """One use of a term in a document."""

    block: Block
    analysis: Analysis
    term: Term
    verdict: Verdict
    offset: int
    end: int
    """These two are its place in the source, with its line ends unified."""
    in_running_text: bool


class Survey:
    """A document's uses of terms, and where each term is explained."""

    def __init__(
        self,
        document: Document,
        analysed: tuple[list[Analysis], list[Foreign]],
        detector: Detector,
        allowed: Sequence[AllowedTerms],
        settings: Settings,
    ) -> None:
        self.document = document
        self.analyses = analyses = analysed[0]
        self.foreign = analysed[1]
        """What is not checked because it is not English."""
        self.earlier: Sequence[Survey] = ()
        self.later: Sequence[Survey] = ()
        """The other fragments of its page, if it is one."""
        self._settings = settings
        self._allowed = [terms for terms in allowed if terms]
        self.detector = detector
        self.senses = PageSenses(document.blocks, analyses, detector.senses)
        self.sightings = list(_sightings(document, analyses, detector, self.senses))
        self._explained_at: dict[str, int] = {}
        self._quiet_from: dict[str, int] = {}
        self._spelled_out: set[str] = set()
        self._topics: set[str] = set()
        self._first_in_text: dict[str, Sighting] = {}
        is_off = document.directives.is_off if document.directives.switches else None
        self.checked = (
            [s for s in self.sightings if not is_off(s.offset)] if is_off else self.sightings
        )
        """The uses that are not switched off."""
        has_links = settings.glossary_links or settings.quiet_topics
        for sighting in self.sightings:
            term = sighting.term
            if sighting.in_running_text and not (is_off and is_off(sighting.offset)):
                self._first_in_text.setdefault(term.name, sighting)
            if sighting.verdict is Verdict.EXPLAINS or (has_links and self._is_linked(sighting)):
                # Explaining "hiatus hernia" explains "hernia", but not "hiatus".
                for explained in (term, *term.parts[-1:]):
                    self._note_explanation(explained.name, sighting)
        self._quieten_topics_of(self)

    @property
    def is_foreign(self) -> bool:
        """Whether none of it is English."""
        return bool(self.foreign) and all(a.tongue != "english" for a in self.analyses)

    def place_between(self, earlier: Sequence["Survey"], later: Sequence["Survey"]) -> None:
        """Make it one fragment of a page. The others are surveys of their own, and stay so."""
        self.earlier, self.later = earlier, later
        self._quiet_from = dict(self._quiet_from)
        if earlier:
            # Its own first heading is a section's, and no title.
            for name in self._topics - self._explained_at.keys():
                del self._quiet_from[name]
            self._quieten_topics_of(earlier[0])
        for fragment in earlier:
            self._quiet_from |= dict.fromkeys(fragment._explained_at, 0)
        for fragment in later:
            self._quiet_from |= dict.fromkeys(fragment._spelled_out, 0)

    def whole_page(self) -> list["Survey"]:
        """Each fragment of its page in its place; or only itself."""
        alone = [*self.earlier, self, *self.later]
        placed = [each if each is self else copy(each) for each in alone]
        for at, fragment in enumerate(placed):
            if fragment is not self:
                fragment.place_between(alone[:at], alone[at + 1 :])
        return placed

    def met_earlier(self, level: int, kinds: Collection[str]) -> set[str]:
        """The terms that earlier fragments of its page use, so that here they are repeats."""
        return {s.term.name for each in self.earlier for s in each.unexplained(level, kinds)}

    def _is_linked(self, sighting: Sighting) -> bool:
        settings, address = self._settings, link_around(sighting)
        return leads_to_a_glossary(address, settings.glossary_links) or (
            settings.quiet_topics and links_to_its_page(sighting, address)
        )

    def _quieten_topics_of(self, titled: "Survey") -> None:
        self._topics = topics_of(titled) if self._settings.quiet_topics else set()
        self._quiet_from |= dict.fromkeys(self._topics, 0)

    def _note_explanation(self, name: str, sighting: Sighting) -> None:
        if name in self._explained_at:
            return
        term, first = sighting.term, self._first_in_text.get(name, sighting)
        sentences = sighting.analysis.words.sentences
        close = first.block is sighting.block and (
            sentences.around(first.term.first).stop >= sentences.around(term.first).start
        )
        self._explained_at[name] = sighting.offset
        if term.kind == "abbreviation":
            self._spelled_out.add(name)
        self._quiet_from[name] = 0 if close or term.kind == "abbreviation" else sighting.offset

    def unexplained(self, level: int, kinds: Collection[str]) -> Iterator[Sighting]:
        """The checked uses, up to `level`, that are neither allowed nor explained in time."""
        for sighting in self.checked:
            term = sighting.term
            if term.kind not in kinds or term.level > level:
                continue
            may_be_settled = self._allowed or term.parts or term.name in self._quiet_from
            if not (may_be_settled and self._is_quiet(sighting, level)):
                yield sighting

    def first_in_text(self, name: str) -> Sighting | None:
        """A term's first checked use that is in neither a heading nor an image's text."""
        return self._first_in_text.get(name)

    def is_explained(self, name: str) -> bool:
        """Whether the document explains a term anywhere, even after its first use."""
        return name in self._explained_at

    def place_of_explanation(self, name: str) -> str | None:
        """Where a term is explained: "on line 4", or in a Word file "in paragraph 4"."""
        if (offset := self._explained_at.get(name)) is None:
            return None
        place = place_in_words(self.document.lines.position(offset))
        return f"{'in' if place.startswith('paragraph') else 'on'} {place}"

    def span(self, block: Block, start: int, end: int) -> Span:
        """Where a stretch of a block's text is in the source."""
        lines = self.document.lines
        source_start, source_end = block.source_span(start, end)
        first, last = lines.position(source_start), lines.position(source_end)
        return Span(
            first, last, lines.source[first.offset : last.offset], quote_of(block, start, end)
        )

    def _is_quiet(self, sighting: Sighting, level: int) -> bool:
        """A phrase is also quiet once all its hard parts are."""
        if self._is_settled(sighting.term, sighting):
            return True
        parts = [part for part in sighting.term.parts if part.level <= level]
        if parts and all(self._is_settled(part, sighting) for part in parts):
            return True
        return bool(self._allowed) and self.has_only_parts_in(self._allowed, sighting, level)

    def has_only_parts_in(
        self, lists: Sequence[AllowedTerms], sighting: Sighting, level: int
    ) -> bool:
        """Whether a phrase has hard words, and each is in one of the lists."""
        words = sighting.analysis.words
        parts = self.detector.hard_parts(sighting.term, words, level)
        return bool(parts) and all(any(own.covers(p, words) for own in lists) for p in parts)

    def _is_settled(self, term: Term, sighting: Sighting) -> bool:
        if sighting.offset >= self._quiet_from.get(term.name, sighting.offset + 1):
            return True
        words = sighting.analysis.words
        return bool(self._allowed) and any(terms.covers(term, words) for terms in self._allowed)


def quote_of(block: Block, start: int, end: int) -> str:
    """A stretch of a block's text, as a message would quote it."""
    quote = readable(block.text[start:end])
    return quote if len(quote) <= _LONGEST_QUOTE else quote[:_LONGEST_QUOTE] + "..."


def _sightings(
    document: Document, analyses: list[Analysis], detector: Detector, senses: PageSenses
) -> Iterator[Sighting]:
    blocks = document.blocks
    for index, (block, analysis) in enumerate(zip(blocks, analyses, strict=True)):
        # Most blocks are one stretch of the source, with no markup in it.
        piece = block.pieces[0] if len(block.pieces) == 1 and block.pieces[0].literal else None
        is_running_text = block.is_running_text(0)
        length = len(analysis.words)
        for found, own_verdict, start, stop in analysis.uses:
            term = senses.settled(found, index) if found.senses or found.readings else found
            verdict = own_verdict
            if piece:
                offset, end = piece.source_start + start, piece.source_start + stop
            else:
                offset, end = block.source_span(start, stop)
                is_running_text = block.is_running_text(start)
            alone = term.stop - term.first == length and index + 1 < len(blocks)
            if alone and _may_define(blocks[index + 1], block):
                following = analyses[index + 1]
                if len(following.words):
                    verdict = detector.judge_opening(
                        term, following.words, following.terms, in_table=block.role == "cell"
                    )
            if offset in document.titled_abbreviations:
                verdict = Verdict.EXPLAINS
            yield Sighting(block, analysis, term, verdict, offset, end, is_running_text)


def _may_define(following: Block, block: Block) -> bool:
    """As in a glossary: a term alone in a heading or a paragraph, or first in a table's row."""
    if block.cell and following.cell:
        return block.cell.column == 0 and block.cell.row == following.cell.row
    return block.role in ("heading", "text") and following.role == "text"
