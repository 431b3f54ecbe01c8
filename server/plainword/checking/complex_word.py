"""`complex-word`: a word or phrase that many readers will not know."""

from collections.abc import Iterator, Sequence

from plainword.checking.analysis import Analysis
from plainword.checking.findings import Edit, Finding, Suggestion
from plainword.detection.allowed import AllowedTerms
from plainword.suggestions.replacements import Replacement
from plainword.text.blocks import Block
from plainword.text.document import Document
from plainword.text.rewriting import source_changes
from plainword.text.words import readable

CODE = "complex-word"

_LONGEST_QUOTE = 80


def findings(
    document: Document, analyses: list[Analysis], allowed: Sequence[AllowedTerms], path: str | None
) -> Iterator[Finding]:
    """Every use of a hard term that is neither allowed nor switched off."""
    lines = document.lines
    seen: set[str] = set()
    for block, (words, terms, replacements) in zip(document.blocks, analyses, strict=True):
        for term, offered in zip(terms, replacements, strict=True):
            first, last = words.span(term.first, term.stop)
            span = block.source_span(first, last)
            if document.directives.is_off(span[0]) or any(a.covers(term, words) for a in allowed):
                continue
            start, end = map(lines.position, span)
            suggestions = tuple(_suggestions(document, block, offered))
            explanation = term.entry.explanation if term.entry else None
            yield Finding(
                path=path,
                code=CODE,
                text=lines.source[start.offset : end.offset],
                term=term.name,
                first_use=term.name not in seen,
                message=_message(readable(block.text[first:last]), suggestions, explanation),
                start=start,
                end=end,
                explanation=explanation,
                suggestions=suggestions,
            )
            seen.add(term.name)


def _suggestions(
    document: Document, block: Block, offered: list[Replacement]
) -> Iterator[Suggestion]:
    position = document.lines.position
    for replacement in offered:
        if changes := source_changes(document.lines.unified, block, replacement.changes):
            edits = tuple(Edit(position(start), position(end), new) for start, end, new in changes)
            yield Suggestion("replace", replacement.text, "lexicon", 1.0, edits)


def _message(term: str, suggestions: Sequence[Suggestion], explanation: str | None) -> str:
    if suggestions:
        advice = f'Try "{suggestions[0].text}".'
    elif explanation:
        advice = f'It means "{explanation}".'
    else:
        advice = "Use a plainer word, or explain it."
    shown = term if len(term) <= _LONGEST_QUOTE else term[:_LONGEST_QUOTE] + "..."
    return f'"{shown}" may be hard for readers. {advice}'
