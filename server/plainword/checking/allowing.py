"""Let a marked term stay: the name to allow it by, and the comment that does so."""

import re

from plainword.checking import complex_word, unexplained_abbreviation
from plainword.checking.findings import Edit
from plainword.checking.marks import Mark
from plainword.checking.survey import Sighting
from plainword.text.document import Document
from plainword.text.words import readable

ABOUT_A_TERM = (complex_word.CODE, unexplained_abbreviation.CODE)

_TITLE = re.compile(r"\s*+(?:#[ \t][^\n]*+|[^\n]++\n=++[ \t]*+$)", re.MULTILINE)
_TEXT_FOLLOWS = re.compile(r"\n[ \t]*+\S")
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
    lines, text = document.lines, document.lines.unified
    for comment in document.directives.allowing:
        listed = comment.text.rstrip(", \t\n")
        if (found := text.find(listed, comment.start, comment.end)) >= 0:
            end = lines.position(found + len(listed))
            return Edit(end, end, f", {name}")
    opener, closer = ("{/*", "*/}") if document.language == "mdx" else ("<!--", "-->")
    new = f"{opener} plainword: allow {name} {closer}"
    # Site generators look for the front matter and the title at the very top.
    title = _TITLE.match(text, document.body_start)
    at = title.end() if title else document.body_start
    if text[:at].strip("\ufeff"):
        new = f"\n\n{new}" + ("\n" if _TEXT_FOLLOWS.match(text, at) else "")
    else:
        new += "\n\n"
    return Edit(lines.position(at), lines.position(at), new.replace("\n", lines.line_end))
