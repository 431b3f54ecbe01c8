"""The command that gives the reviewer's report for an open document."""

from typing import Any

from pygls.lsp.server import LanguageServer

from plainword.errors import PlainwordError
from plainword.lsp.arguments import text_in
from plainword.lsp.background import in_background
from plainword.lsp.messages import show
from plainword.lsp.session import Session
from plainword.project.checksums import sources_of
from plainword.project.models import checker_of
from plainword.review.html import report_html, row_with_html
from plainword.review.overview import Overview
from plainword.review.page import Review
from plainword.review.scope import NOTHING_HIDDEN, widened
from plainword.settings import override

REPORT = "plainword.report"


async def report(
    server: LanguageServer, session: Session, *arguments: Any
) -> dict[str, str] | None:
    """For the text as it is now, saved or not."""
    document = session.current(text_in(arguments, "uri"))
    if not document or not (own := document.checker):
        return None
    if not document.is_page:
        show(server, "this file holds settings or data; open a page first", is_warning=True)
        return None
    settings = widened(override(own.settings, NOTHING_HIDDEN))
    checker = checker_of(settings, own.judge.model, own.glossary)
    source, format_name, path = document.source, document.format_name, document.path

    def build(_pause: object) -> str:
        name = path.name if path else "Untitled"
        review = Review(checker, source, format_name, name, sources_of(path), path=path)
        return report_html(Overview.of([row_with_html(review)], []))

    try:
        return {"html": await in_background(build)}
    except PlainwordError as error:
        show(server, str(error), is_warning=True)
        return None
