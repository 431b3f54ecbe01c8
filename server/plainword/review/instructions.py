"""A page's instructions: whom they address, and which are numbered steps."""

from collections.abc import Iterator
from typing import NamedTuple

from plainword.checking.survey import Span, Survey
from plainword.language.moods import instructs, is_command
from plainword.style.sentences import extent_around, sentence_of

_THE_READER = frozenset(("you", "your", "yours", "yourself"))


class Instruction(NamedTuple):
    """ "Take it" and "You must take it" are direct. "Patients must take it" is not."""

    span: Span
    is_direct: bool


def instructions_in(survey: Survey) -> Iterator[Instruction]:
    """The checked sentences that say what is to be done, headings aside."""
    document = survey.document
    for block, analysis in zip(document.blocks, survey.analyses, strict=True):
        words = analysis.words
        if block.role == "heading" or not len(words):
            continue
        for extent in (extent_around(words, first) for first in words.sentences.starts):
            sentence, stretch = sentence_of(words, extent), words.span(extent.start, extent.stop)
            if instructs(sentence) and not document.directives.is_off(
                block.source_span(*stretch)[0]
            ):
                is_direct = not _THE_READER.isdisjoint(sentence.forms) or any(
                    is_command(sentence, clause) for clause in sentence.clauses
                )
                yield Instruction(survey.span(block, *stretch), is_direct)


def numbered_items(survey: Survey) -> int:
    """Those of a list, and those whose number is typed, as in plain text."""
    count = 0
    for block, analysis in zip(survey.document.blocks, survey.analyses, strict=True):
        count += bool(block.item and block.item.kind == "number" and block.role != "heading")
        markers = (block.text[e.line : e.start] for e in analysis.words.entries if e.is_item)
        count += sum(any(map(str.isalnum, marker)) for marker in markers)
    return count
