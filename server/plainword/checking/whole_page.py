"""Where a finding about a whole page goes."""

from collections.abc import Iterator

from plainword.checking.findings import Finding
from plainword.checking.survey import Survey

_TERM = "whole page"


def about_the_page(survey: Survey, code: str, message: str, path: str | None) -> Iterator[Finding]:
    """One finding, on the first word that is checked."""
    document = survey.document
    for block, analysis in zip(document.blocks, survey.analyses, strict=True):
        for index in range(len(analysis.words)):
            start, end = analysis.words.span(index, index + 1)
            if not document.directives.is_off(block.source_span(start, end)[0]):
                span = survey.span(block, start, end)
                yield Finding(path, code, span.text, _TERM, True, message, span.start, span.end)
                return
