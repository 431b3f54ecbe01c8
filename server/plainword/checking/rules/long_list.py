"""`long-list`: more items than `max-list-length`."""

from collections.abc import Iterator

from plainword.checking.findings import Finding
from plainword.checking.lists_on_page import lists_in
from plainword.checking.rule import Draft, Rule
from plainword.checking.whole_page import about_a_stretch
from plainword.language.words import Words
from plainword.text.blocks import Block

CODE = "long-list"


def _check(draft: Draft) -> Iterator[Finding]:
    """Each list over the limit, on its first item."""
    survey, limit = draft.survey, draft.settings.limit(CODE) or 0
    blocks, analyses = survey.document.blocks, survey.analyses
    lists = [
        (items[0], 0, len(items))
        for items in lists_in(blocks)
        if len(items) > limit and not all(_is_a_link(blocks[item]) for item in items)
    ]
    for number, (block, analysis) in enumerate(zip(blocks, analyses, strict=True)):
        if block.text.count("\n") >= limit and len(starts := _typed_items(analysis.words)) > limit:
            lists.append((number, starts[0], len(starts)))
    for number, first, length in lists:
        words = analyses[number].words
        if first < len(words):
            message = (
                f"This list has {length} items; the limit is {limit}. "
                "Cut it, or part it into shorter lists that each have a lead-in."
            )
            stretch = words.span(first, words.sentences.around(first).stop)
            yield from about_a_stretch(draft, CODE, message, blocks[number], stretch)


def _is_a_link(block: Block) -> bool:
    """A list of links is a menu or an index, which nobody has to keep in mind."""
    return all(p.link or not block.text[p.offset :][: p.length].strip() for p in block.pieces)


def _typed_items(words: Words) -> list[int]:
    """The first word of each item that is typed with its own bullet, as in plain text."""
    return [words.index_at(entry.start) for entry in words.entries if entry.is_item]


RULE = Rule(CODE, "A list with more items than the limit.", "advice", _check)
