"""Account for every sentence: beside its source, or as a line to check, or as left out."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from plainword import thresholds
from plainword.comparison.differences.places import Found
from plainword.comparison.ideas import Idea, weighty
from plainword.comparison.links import Links
from plainword.comparison.results import Excerpt, Line, Status
from plainword.comparison.statements import Statement
from plainword.language.moods import instructs

_MOST_SOURCES = 3


def lines_of(
    links: Links, every: list[Found], agreed: Mapping[Statement, list[Statement]]
) -> Iterator[Line]:
    """`agreed` holds the sentences that a second reader found to say just what their sources do."""
    about: defaultdict[Statement, list[Found]] = defaultdict(list)
    for found in every:
        # What is lacking is told on the source's line. A run's sentences each get their own.
        place = found.reference if found.kind == "omission" else found.rewrite
        if place and not found.last:
            about[place.statement].append(found)
    for statement in links.rewrite:
        sources = links.telling(statement, agreed.get(statement) or sources_of(statement, links))
        status, reason = _verdict(about[statement]) or _doubt(statement, sources, links, agreed)
        unmatched = _excerpts(
            statement, [] if statement in agreed else links.unsaid(statement), links
        )
        places = tuple(_whole(source, links) for source in sorted(sources, key=lambda s: s.number))
        yield Line(status, reason, _whole(statement, links), places, unmatched)
    said = {source for sources in agreed.values() for source in sources}
    for statement in links.reference:
        # A link may rest on its place alone, with not one word in common.
        is_gone = len(links.unsaid(statement)) == len(weighty(statement.own_ideas)) > 0 and not any(
            links.coverage(statement, p) >= thresholds.PARTLY_SAID for p in links.of(statement)
        )
        is_linked = (bool(links.of(statement)) and not is_gone) or statement in said
        if is_linked and not about[statement]:
            continue
        is_told = instructs(statement) and not statement.sentence.is_heading
        reason = (
            about[statement][0].message if about[statement] else "The rewrite does not say this."
        )
        weighty_ones = (found for found in about[statement] if found.serious or found.is_doubt)
        status, reason = _verdict(list(weighty_ones)) or (
            "check" if is_told else "left-out",
            reason,
        )
        unmatched = _excerpts(statement, links.unsaid(statement), links)
        yield Line(status, reason, None, (_whole(statement, links),), unmatched)


def sources_of(statement: Statement, links: Links) -> list[Statement]:
    """Its surest partners. A heading with none stands for the sentence under it."""
    sources = links.of(statement)[:_MOST_SOURCES]
    if sources or not statement.sentence.is_heading:
        return sources
    under = links.rewrite[statement.number + 1 : statement.number + 4]
    return [source for other in under for source in links.of(other)][:1]


def _verdict(about: list[Found]) -> tuple[Status, str] | None:
    if serious := [found.message for found in about if found.serious]:
        return "differs", " ".join(serious)
    return ("check", about[0].message) if about else None


def _doubt(
    statement: Statement, sources: list[Statement], links: Links, agreed: Mapping[Statement, object]
) -> tuple[Status, str]:
    """For a sentence in which no rule found anything."""
    new = links.unsaid(statement)
    if statement in agreed:
        return "linked", "A second reader found that each says what the other does."
    if not sources:
        return "check", "The source does not say this."
    if statement.sentence.is_heading and not (
        statement.quantities or any(idea.drug for idea in new)
    ):
        return "linked", "Nothing was found."
    if links.confidence(statement, sources[0]) < thresholds.FIRM:
        return "check", "Its link to the source is in doubt."
    is_swapped = len(new) > 1 and any(links.unsaid(source) for source in sources[:1])
    if is_swapped and len(new) >= thresholds.NEW_WORDS * len(weighty(statement.own_ideas)):
        return "check", "Many of its words are not in the source."
    return "linked", "Nothing was found."


def _whole(statement: Statement, links: Links) -> Excerpt:
    """The first item of a list takes in the words that lead to it, which have no other line."""
    is_source = links.is_in_reference(statement)
    own, text = statement.sentence.own, links.reference if is_source else links.rewrite
    before = text[statement.number - 1].tokens[:own] if statement.number else []
    shared = sum(one == other for one, other in zip(before, statement.tokens, strict=False))
    return links.passages[not is_source].excerpt(statement.tokens[shared:])


def _excerpts(statement: Statement, ideas: list[Idea], links: Links) -> tuple[Excerpt, ...]:
    passage = links.passages[not links.is_in_reference(statement)]
    excerpts = (passage.excerpt(statement.tokens[idea.at : idea.stop]) for idea in ideas)
    return tuple(dict.fromkeys(excerpt for excerpt in excerpts if excerpt.text))
