"""Cut blocks of prose into paragraphs, list items, headings and cells, each in sentences."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from plainword.language.layout import TypedEntry, entries_in
from plainword.language.sentences import offset_of_sentence
from plainword.language.tokens import Token, tokens_of
from plainword.language.words import Words
from plainword.text.blocks import Block, Cell, Role

# What is no prose, and the numbers that only point somewhere else.
_NOT_SAID = re.compile(
    r"""(?:\b(?:https?://|www\.)|(?<![\w.+-])[\w.+-]{1,64}+@)\S*[^\s.,;:)] | \{\{[^{}]*+\}\}
    | \[\s*+(?:\d[\d,\s–-]*+|\^[\w-]++|see\b[^\[\]]{0,200}+)\]
    | (?<=\.)\(\d\.\d++\) | \(\s++\d\.\d++\s++\) | \((?:r|R|tm|TM)\) | ([=~_*\#])\1{2,}+ | -{3,}+
    | \A\d{1,2}(?:\.\d{1,2})++\.?(?=\ [A-Z][A-Za-z]{3}) | \A\d{1,2}(?=\ [A-Z]{5})
    | \b(?i:section|table|figure|fig\.|step|page|part|chapter|appendix)\s\d++(?:\.\d++)*+""",
    re.VERBOSE,
)


class Paragraph(NamedTuple):
    """What stands on its own in the layout: a heading, an item or a cell too."""

    role: Role
    sentences: list[list[Token]]
    depth: tuple[int, int]
    """How far in it stands: the lists around it, then the width of a typed marker."""
    cell: Cell | None
    step: int


def said_in(text: str) -> str:
    """With spaces over what need not be in a rewrite: "[see Warnings]", "Table 2", an address."""
    return _NOT_SAID.sub(lambda match: " " * len(match[0]), text)


def paragraphs_of(block: Block, words: Words) -> Iterator[Paragraph]:
    """A block has several if it holds a typed list, or the lines of a form."""
    text = said_in(words.prose)
    typed = [TypedEntry(0, 0, False)] if block.cell else list(entries_in(words.prose))
    offsets = [offset_of_sentence(words, first) for first in words.sentences.starts[1:]]
    for entry, end in zip(typed, [*(later.line for later in typed[1:]), len(text)], strict=True):
        inner = offsets[bisect_right(offsets, entry.start) : bisect_left(offsets, end)]
        spans = pairwise([entry.start, *inner, end])
        sentences = (list(tokens_of(words, *span, block, text)) for span in spans)
        yield Paragraph(
            "item" if entry.is_item and block.role != "heading" else block.role,
            [tokens for tokens in sentences if any(t.key[-1].isalnum() for t in tokens)],
            (block.list_depth, 1 + entry.start - entry.line),
            block.cell,
            block.item.number if block.item and block.item.kind == "number" else 0,
        )
