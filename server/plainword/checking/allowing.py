"""Let a marked term stay: the name to allow it by, and the comment that does so."""

import re

from plainword.checking.findings import Edit, edit_of
from plainword.checking.marks import Mark
from plainword.checking.rules import complex_word, unexplained_abbreviation
from plainword.checking.survey import Sighting
from plainword.language.spelled import readable
from plainword.text.document import Document

ABOUT_A_TERM = (complex_word.CODE, unexplained_abbreviation.CODE)

_NOT_IN_A_NAME = re.compile(r"[^\w\u0300-\u036f'’&./-]+|--+")


def name_to_allow(finding: Mark, sighting: Sighting) -> str:
    """The term's base form, unless the writer spells it another way."""
    words, term = sighting.analysis.words, sighting.term
    written = readable(words.text[slice(*words.span(term.first, term.stop))])
    written = _NOT_IN_A_NAME.sub(" ", written)
    if term.kind == "abbreviation":
        return finding.term if written == f"{finding.term}s" else written
    # All but its last letter, which an ending may change.
    is_base = written.lower().startswith(finding.term.lower()[:-1])
    return finding.term if is_base else written.lower()


def allowing_edit(document: Document, name: str) -> Edit:
    """Add a name to the document's `allow` comment, or add that comment."""
    format_, comments = document.format, document.directives.allowing
    longer = (format_.longer_comment(document, comment, f", {name}") for comment in comments)
    change = next(filter(None, longer), None) or format_.new_comment(
        document, f"plainword: allow {name}"
    )
    return edit_of(change, document.lines)
