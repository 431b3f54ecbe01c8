"""Cut blocks of prose into entries: paragraphs, list items, headings and cells, in sentences."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from plainword.comparison.stems import STOP_WORDS
from plainword.comparison.tokens import Token, tokens_of
from plainword.text.blocks import Block, Cell, Role
from plainword.text.words import Words

_MARKER = re.compile(r"[^\S\n]*+(?:[-*•·–+▪●◦]|(\(?(?:\d{1,2}|[a-z])[.)]))[^\S\n]++(?=\S)")
_LABEL = re.compile(r"[^\S\n]*+[A-Z][\w /-]{0,30}+:(?:\s|\Z)")
_SENTENCE_GAP = re.compile(r"[.!?…]\S*+\s++|[\n\u2029]")
_SHORTENED = frozenset(
    "al cap caps h hr hrs max mcg mg min mins ml no oz tab tabs tbsp tsp wk wks".split()
)
# What is no prose, and the numbers that only point somewhere else.
_NOT_SAID = re.compile(
    r"""(?:\b(?:https?://|www\.)|(?<![\w.+-])[\w.+-]{1,64}+@)\S*[^\s.,;:)] | \{\{[^{}]*+\}\}
    | \[\s*+(?:\d[\d,\s–-]*+|\^[\w-]++|see\b[^\[\]]{0,200}+)\]
    | (?<=\.)\(\d\.\d++\) | \(\s++\d\.\d++\s++\) | \((?:r|R|tm|TM)\) | ([=~_*\#])\1{2,}+ | -{3,}+
    | \b(?i:section|table|figure|fig\.|step|page|part|chapter|appendix)\s\d++(?:\.\d++)*+""",
    re.VERBOSE,
)
# A line this much shorter than its paragraph's longest was ended by its writer, not by wrapping.
_SHORT_LINE = 0.7
_NARROWEST_WRAP = 35


class Entry(NamedTuple):
    """What stands on its own in the layout."""

    role: Role
    sentences: list[list[Token]]
    depth: int
    """How far in it stands: by the lists around it, then by the spaces before a typed marker."""
    cell: Cell | None


def entries_of(block: Block) -> Iterator[Entry]:
    """A block has several if it holds a list that is not Markdown's, or lines of a form."""
    text = _NOT_SAID.sub(lambda match: " " * len(match[0]), block.text)
    starts = [(0, 0, block.role)] if block.cell else list(_starts(block))
    for (line, start, role), (end, *_) in pairwise([*starts, (len(text), 0, block.role)]):
        cuts = [start, *(start + cut for cut in _sentence_cuts(text[start:end])), end]
        sentences = [list(tokens_of(block, text, *span)) for span in pairwise(cuts)]
        said = [s for s in sentences if any(t.key[-1].isalnum() for t in s)]
        yield Entry(role, said, 100 * block.list_depth + 1 + start - line, block.cell)


def _starts(block: Block) -> Iterator[tuple[int, int, Role]]:
    """Where each entry's line starts, where its words do, and its role."""
    lines = block.text.split("\n")
    width = max(_NARROWEST_WRAP, *map(len, lines))
    offset, previous, role = 0, "", block.role
    for line in lines:
        marker = _MARKER.match(line)
        is_ended = _is_ended(previous, width)
        if marker and (not marker[1] or is_ended or role == "item" or previous.endswith(".")):
            role = "heading" if block.role == "heading" else "item"
            yield offset, offset + marker.end(), role
        elif not offset or (_LABEL.match(line) and not _runs_on(previous)):
            role = block.role
            yield offset, offset, role
        elif is_ended and _starts_afresh(line.lstrip(), previous):
            role = "item" if previous.endswith(":") or role == "item" else block.role
            yield offset, offset, role
        offset += len(line) + 1
        previous = line.rstrip()


def _is_ended(line: str, width: int) -> bool:
    if not any(map(str.isalnum, line)) or line.endswith(":"):
        return True
    return len(line) < _SHORT_LINE * width and not _runs_on(line)


def _starts_afresh(line: str, previous: str) -> bool:
    is_unit = previous[-1:].isdecimal() and line.partition(" ")[0].rstrip(".").lower() in _SHORTENED
    return (line[:1].isupper() and not is_unit) or not previous[-1:].isalnum()


def _runs_on(line: str) -> bool:
    return line.endswith((",", "-", "(", "/")) or line.rpartition(" ")[2].lower() in STOP_WORDS


def _sentence_cuts(text: str) -> Iterator[int]:
    words = Words(text)
    for first in words.sentences.starts[1:]:
        gap = words.gaps[first]
        is_shortened = words.keys[first - 1] in _SHORTENED and gap.rstrip() == "."
        if is_shortened and not words.is_capitalised(first) and not _is_count(words, first):
            continue
        if end := _SENTENCE_GAP.search(gap):
            yield words.span(first, first + 1)[0] - len(gap) + end.end()


def _is_count(words: Words, index: int) -> bool:
    """In "5 mg. 2 tablets" a sentence starts; in "max. 4" none does."""
    return words.written[index][0].isdigit() and words.keys[index - 1] not in ("max", "min", "no")
