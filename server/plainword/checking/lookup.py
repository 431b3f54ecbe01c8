"""Find the term, or the plain word, at a place in the source."""

from bisect import bisect_left, bisect_right

from plainword.checking.analysis import Analysis
from plainword.checking.survey import Sighting, Survey
from plainword.detection.glosses.verdicts import Verdict
from plainword.detection.judge import PLAIN
from plainword.detection.terms import Term
from plainword.text.blocks import Block


def sighting_at(survey: Survey, start: int, end: int) -> Sighting | None:
    """The one term that these offsets touch, else the one word. An empty span is a cursor."""
    lines = survey.document.lines
    start, end = lines.unified_offset(start), lines.unified_offset(max(end, start + 1))
    blocks = zip(survey.document.blocks, survey.analyses, strict=True)
    for index, (block, analysis) in enumerate(blocks):
        near = block.pieces[0].source_start < end and start < block.pieces[-1].source_end
        if (
            near
            and (not block.cell or block.holds(start))
            and (term := _term(block, analysis, start, end))
        ):
            term = survey.senses.settled(term, index)
            span = analysis.words.span(term.first, term.stop)
            place, is_running_text = block.source_span(*span), block.is_running_text(span[0])
            return Sighting(block, analysis, term, Verdict.NOTHING, *place, is_running_text)
    return None


def _term(block: Block, analysis: Analysis, start: int, end: int) -> Term | None:
    words = analysis.words

    def bounds(index: int) -> tuple[int, int]:
        return block.source_span(*words.span(index, index + 1))

    first = bisect_right(range(len(words)), start, key=lambda index: bounds(index)[1])
    stop = bisect_left(range(len(words)), end, key=lambda index: bounds(index)[0])
    terms = [term for term in analysis.terms if term.first < stop and first < term.stop]
    if terms and first < stop:
        return terms[0] if len(terms) == 1 else None
    return Term(first, stop, words.keys[first], PLAIN) if stop - first == 1 else None
