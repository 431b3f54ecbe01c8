"""`complex-share`: more complex words in a hundred than `max-complex-share`."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from plainword.checking.findings import Finding
from plainword.checking.rule import Draft, Rule
from plainword.checking.rules import complex_word
from plainword.checking.survey import Sighting, Survey
from plainword.checking.whole_page import about_the_page
from plainword.language.counts import parts_words
from plainword.settings import Settings

CODE = "complex-share"

_USES_OF_A_TOPIC = 3
_MOST_NAMED = 3


class Share(NamedTuple):
    """How much of a page is complex words. A phrase is one."""

    uses: Counter[str]
    """Of each term, with one for a topic."""
    words: int
    topics: list[str]

    @property
    def percent(self) -> float:
        """To one decimal."""
        return round(100 * self.uses.total() / self.words, 1) if self.words else 0.0


def _check(draft: Draft) -> Iterator[Finding]:
    """One for a page over its budget."""
    survey, settings, path = draft.survey, draft.settings, draft.path
    share, limit = share_of(survey, settings), settings.limit(CODE) or 0
    if share.percent > limit:
        commonest = ", ".join(f'"{term}"' for term, _ in share.uses.most_common(_MOST_NAMED))
        message = (
            f"{share.percent:g}% of this page's words are complex ({share.uses.total():,} of "
            f"{share.words:,}); the limit is {limit:g}%. Start with {commonest}."
        )
        yield from about_the_page(survey, CODE, message, path)


def share_of(survey: Survey, settings: Settings) -> Share:
    """It counts what `complex-word` would mark, whether or not that rule runs."""
    page = survey.whole_page()
    marked = [each for fragment in page for each in complex_word.marked(fragment, settings)]
    uses = Counter(sighting.term.name for sighting in marked)
    topics = _topics(page[0], marked, uses)
    for topic in topics:
        uses[topic] = 1
    return Share(uses, sum(map(_checked_words, page)), topics)


def _topics(survey: Survey, marked: list[Sighting], uses: Counter[str]) -> list[str]:
    """The terms in the title; on a page without one, the term that is used most."""
    if title := survey.document.title:
        return list(dict.fromkeys(s.term.name for s in marked if s.block is title))
    return [term for term, count in uses.most_common(1) if count >= _USES_OF_A_TOPIC]


def _checked_words(survey: Survey) -> int:
    directives = survey.document.directives
    total = 0
    for block, analysis in zip(survey.document.blocks, survey.analyses, strict=True):
        words = analysis.words
        starts = (at for at in range(len(words)) if not at or parts_words(words.gaps[at]))
        total += sum(
            not (
                directives.switches
                and directives.is_off(block.source_span(*words.span(at, at + 1))[0])
            )
            for at in starts
        )
    return total


RULE = Rule(CODE, "A page with more complex words than its budget.", "advice", _check)
