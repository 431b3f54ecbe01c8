"""Where a finding about a whole page, a paragraph or a list goes."""

from collections.abc import Iterator

from plainword.checking.findings import Finding
from plainword.checking.rule import Draft
from plainword.checking.survey import Survey
from plainword.text.blocks import Block

_TERM = "whole page"


def about_the_page(survey: Survey, code: str, message: str, path: str | None) -> Iterator[Finding]:
    """One finding, on the first word that is checked. Of a page's fragments, the first has it."""
    document = survey.document
    if any(next(about_the_page(each, code, message, path), None) for each in survey.earlier):
        return
    for block, analysis in zip(document.blocks, survey.analyses, strict=True):
        for index in range(len(analysis.words)):
            start, end = analysis.words.span(index, index + 1)
            if not document.directives.is_off(block.source_span(start, end)[0]):
                span = survey.span(block, start, end)
                yield Finding(path, code, span.text, _TERM, True, message, span.start, span.end)
                return


def about_a_stretch(
    draft: Draft, code: str, message: str, block: Block, stretch: tuple[int, int]
) -> Iterator[Finding]:
    """One finding, whose term is the stretch's first words; none where checking is off."""
    survey = draft.survey
    if not survey.document.directives.is_off(block.source_span(*stretch)[0]):
        span = survey.span(block, *stretch)
        yield Finding(draft.path, code, span.text, span.quote, True, message, span.start, span.end)
