"""`long-paragraph`: more sentences than `max-paragraph-length`."""

from collections.abc import Iterator
from itertools import pairwise

from plainword.checking.findings import Finding
from plainword.checking.rule import Draft, Rule
from plainword.checking.whole_page import about_a_stretch
from plainword.language.words import Words

CODE = "long-paragraph"


def _check(draft: Draft) -> Iterator[Finding]:
    """Each paragraph over the limit, on its first sentence, so that other marks stay in sight."""
    survey, limit = draft.survey, draft.settings.limit(CODE) or 0
    for block, analysis in zip(survey.document.blocks, survey.analyses, strict=True):
        words = analysis.words
        if block.role == "heading" or len(words) <= limit or len(words.sentences.starts) <= limit:
            continue
        for starts in _paragraphs(words):
            if len(starts) > limit:
                message = (
                    f"This paragraph has {len(starts)} sentences; the limit is {limit}. "
                    "Split it, or make a list."
                )
                stretch = words.span(starts[0], starts[1])
                yield from about_a_stretch(draft, CODE, message, block, stretch)


def _paragraphs(words: Words) -> Iterator[list[int]]:
    """The starts of the sentences in each. A typed item or line of its own is a paragraph too."""
    starts = words.sentences.starts
    typed = {words.index_at(entry.start) for entry in words.entries}
    breaks = [at for at, start in enumerate(starts) if not at or start in typed]
    return (starts[first:stop] for first, stop in pairwise([*breaks, len(starts)]))


RULE = Rule(CODE, "A paragraph with more sentences than the limit.", "advice", _check)
