"""Help for the term under the pointer."""

import re
from collections.abc import Iterator

from lsprotocol import types

from plainword.checking import complex_word
from plainword.checking.advice import Advice
from plainword.checking.allowing import ABOUT_A_TERM
from plainword.checking.checker import Checker
from plainword.checking.lookup import sighting_at
from plainword.checking.marks import Mark
from plainword.checking.reasons import account_of, word_part_hints
from plainword.checking.survey import Sighting
from plainword.lsp.documents import OpenDocument
from plainword.text.words import readable

_MARKDOWN_SIGN = re.compile(r"[\\`*_\[\]<>&|~#!$]")


def hover(
    document: OpenDocument, position: types.Position, client: types.ClientCapabilities
) -> types.Hover | None:
    """What the term means, what could stand for it, and why it is marked."""
    here = document.findings_in(types.Range(position, position))
    findings = [finding for finding in here if finding.code in ABOUT_A_TERM]
    if not findings or not document.checker or not document.surveyed:
        return None
    finding, (survey, advice) = findings[-1], document.surveyed
    if not (sighting := sighting_at(survey, finding.start.offset, finding.start.offset)):
        return None
    abilities = client.text_document.hover if client.text_document else None
    formats = abilities.content_format if abilities else None
    title, *paragraphs = _paragraphs(finding, sighting, advice, document.checker)
    if not formats or formats[0] != types.MarkupKind.Markdown:
        kind = types.MarkupKind.PlainText
    else:
        kind = types.MarkupKind.Markdown
        title, paragraphs = f"**{_as_text(title)}**", list(map(_as_text, paragraphs))
    content = types.MarkupContent(kind, "\n\n".join([title, *paragraphs]))
    return types.Hover(content, document.positions.range(finding.start, finding.end))


def _paragraphs(
    finding: Mark, sighting: Sighting, advice: Advice, checker: Checker
) -> Iterator[str]:
    term, words = sighting.term, sighting.analysis.words
    written = readable(words.text[slice(*words.span(term.first, term.stop))])
    yield written
    if finding.explanation:
        yield f"Means: {finding.explanation}."
    for hint in word_part_hints(term, words, checker):
        yield f"Hint: {hint}."
    certain = [fix for fix in finding.suggestions if fix.source != "thesaurus"]
    if plainer := [fix.text for fix in certain if fix.kind == "replace"]:
        yield f"Plainer: {', '.join(plainer)}."
    for fix in certain:
        if fix.kind == "explain" and plainer:
            yield f"Or keep it: {fix.text}."
    if synonyms := advice.less_certain(sighting):
        yield f"Less certain, from a thesaurus: {', '.join(synonyms)}."
    if finding.code == complex_word.CODE:
        yield f"Why: {' '.join(account_of(written, checker).reasons)}"
    else:
        yield f"Why: {finding.message}"


def _as_text(text: str) -> str:
    return _MARKDOWN_SIGN.sub(r"\\\g<0>", text)
