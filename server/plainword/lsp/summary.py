"""The command that gives a status bar its figures."""

from typing import Any

from plainword.checking.readability import readability_of
from plainword.checking.rules import complex_share
from plainword.lsp.arguments import text_in
from plainword.lsp.session import Session

SUMMARIZE = "plainword.summarize"


async def summarize(session: Session, *arguments: Any) -> dict[str, Any] | None:
    """Null for a document that is not open, or that could not be checked."""
    document = session.current(text_in(arguments, "uri"))
    if not document or not document.surveyed or not document.checker:
        return None
    readability = readability_of(document.surveyed[0])
    # As the report counts them, and not the marks.
    share = complex_share.share_of(document.surveyed[0], document.checker.settings)
    return {
        "complexWords": share.uses.total(),
        "grade": readability.flesch_kincaid,
        "isShort": readability.is_short_for_flesch_kincaid,
        "level": document.checker.settings.level,
    }
