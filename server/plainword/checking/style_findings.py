"""From the faults that `style/` finds in each block to the findings of a rule."""

from collections.abc import Callable, Iterable, Iterator

from plainword.checking.findings import Finding, Suggestion, edit_of
from plainword.checking.rule import Draft
from plainword.language.words import Words
from plainword.style.fault import StyleFault
from plainword.style.phrasebook import FoundPhrase, phrasebook_of, settled
from plainword.text.blocks import Block, Change


def findings_of(
    draft: Draft, code: str, find: Callable[[Words, list[FoundPhrase]], Iterable[StyleFault]]
) -> Iterator[Finding]:
    """`find` is given a block's words and its listed phrases, once for each text."""
    survey, phrasebook = draft.survey, phrasebook_of(code, tuple(draft.settings.phrases))
    for block, analysis in zip(survey.document.blocks, survey.analyses, strict=True):
        if (faults := analysis.faults.get(code)) is None:
            found = phrasebook.found_in(analysis.words)
            faults = list(find(analysis.words, found))
            if faults or found:
                faults = list(settled(faults, found, analysis.words))
            analysis.faults[code] = faults
        for fault in faults:
            yield from finding_of_fault(draft, code, block, fault)


def finding_of_fault(draft: Draft, code: str, block: Block, fault: StyleFault) -> Iterator[Finding]:
    """None where checking is switched off."""
    survey, document = draft.survey, draft.survey.document
    if document.directives.is_off(block.source_span(fault.start, fault.end)[0]):
        return
    span = survey.span(block, fault.start, fault.end)
    fixes: tuple[Suggestion, ...] = ()
    if fault.fix:
        changes = document.format.changes(document, block, [Change(*fault[:2], fault.fix)])
        edits = tuple(edit_of(change, document.lines) for change in changes)
        fixes = (Suggestion("replace", fault.fix.strip(), "style", 1.0, edits),) if edits else ()
    message = f'"{span.quote}" {fault.advice}'
    yield Finding(
        draft.path, code, span.text, span.quote.lower(), True, message, span.start, span.end,
        suggestions=fixes,
    )  # fmt: skip
