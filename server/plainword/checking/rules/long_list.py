"""`long-list`: more items than `max-list-length`."""

import re
from collections.abc import Iterator, Sequence

from plainword.checking.findings import Finding
from plainword.checking.lists_on_page import lists_in
from plainword.checking.rule import Draft, Rule
from plainword.checking.whole_page import about_a_stretch
from plainword.language.words import Words
from plainword.text.blocks import Block
from plainword.text.document import Document

CODE = "long-list"

_BOXES = tuple("☐☑☒")
_LABELLED = re.compile(r"[^:.,\n]{1,30}:(?:\s|\Z)")


def _check(draft: Draft) -> Iterator[Finding]:
    """Each list over the limit, on its first item."""
    survey, limit = draft.survey, draft.settings.limit(CODE) or 0
    document, analyses = survey.document, survey.analyses
    blocks = document.blocks
    lists = [
        (items[0], 0, [_as_shown(blocks[item], document) for item in items])
        for items in lists_in(blocks)
        if len(items) > limit and not all(_is_a_link(blocks[item]) for item in items)
    ]
    for number, (block, analysis) in enumerate(zip(blocks, analyses, strict=True)):
        if block.text.count("\n") >= limit and len(typed := _typed_items(analysis.words)) > limit:
            lists.append((number, min(typed), list(typed.values())))
    for number, first, texts in lists:
        words = analyses[number].words
        if first < len(words) and not _is_a_form(texts):
            message = (
                f"This list has {len(texts)} items; the limit is {limit}. "
                "Cut it, or part it into shorter lists that each have a lead-in."
            )
            stretch = words.span(first, words.sentences.around(first).stop)
            yield from about_a_stretch(draft, CODE, message, blocks[number], stretch)


def _is_a_link(block: Block) -> bool:
    """A list of links is a menu or an index, which nobody has to keep in mind."""
    return all(p.link or not block.text[p.offset :][: p.length].strip() for p in block.pieces)


def _is_a_form(texts: Sequence[str]) -> bool:
    """Boxes to tick, or readings such as "Pulse: 72", are gone through one by one."""
    if all(text.startswith(_BOXES) for text in texts):
        return True
    with_figures = sum(any(map(str.isdigit, text)) for text in texts)
    return all(map(_LABELLED.match, texts)) and 2 * with_figures >= len(texts)


def _as_shown(item: Block, document: Document) -> str:
    marker = document.appearance.markers.get(item.pieces[0].source_start, "")
    return marker + item.text if marker in _BOXES else item.text


def _typed_items(words: Words) -> dict[int, str]:
    """The items that are typed as lines, as in plain text, by the index of their first word."""
    ends = [*(entry.line for entry in words.entries[1:]), len(words.text)]
    return {
        words.index_at(entry.start): text
        for entry, end in zip(words.entries, ends, strict=True)
        if entry.is_item and (text := words.text[entry.start : end].strip())
    }


RULE = Rule(CODE, "A list with more items than the limit.", "advice", _check)
