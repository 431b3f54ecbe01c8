"""What a second reading adds to the rules' findings. It clears no difference."""

from collections.abc import Iterator

from plainword import thresholds
from plainword.comparison.differences.conditions import conditions_in
from plainword.comparison.differences.help_calls import sends_for_help
from plainword.comparison.differences.inventions import invention
from plainword.comparison.differences.places import Found, Place, changed, in_doubt
from plainword.comparison.links import Links
from plainword.comparison.second_reading import SecondReading
from plainword.comparison.statements import Statement
from plainword.language.moods import instructs

# A doubt of these kinds only means that no counterpart was found.
_OF_A_LINK = ("addition", "omission")
# The model takes many a plain word for another detail, or another condition.
_CONFIRMABLE = ("negation", "opposite", "addition")


def agreements(reading: SecondReading, links: Links) -> dict[Statement, list[Statement]]:
    """The lines with no firm link that say just what their sources do, with those sources."""
    return {
        statement: sources
        for statement in links.rewrite
        if (sources := reading.grounds.get(statement))
        and (links.unsaid(statement) or not links.is_firm(statement, sources[0]))
        and _is_mutual(statement, reading)
    }


def revised(found: list[Found], reading: SecondReading, links: Links) -> list[Found]:
    """A doubt that the model shares becomes serious, and one about a link alone may go."""
    kept = []
    for each in found:
        place = each.reference if each.kind == "omission" else each.rewrite
        if not (each.is_doubt and place and place.statement in reading.grounds):
            kept.append(each)
        elif (
            each.kind in _CONFIRMABLE
            and _is_denied(place.statement, reading)
            and not links.is_loose
        ):
            kept.append(each._replace(serious=True, is_doubt=False))
        elif each.kind not in _OF_A_LINK or not _is_mutual(place.statement, reading):
            kept.append(each)
    faulted = {
        f.rewrite.statement for f in kept if f.serious and f.rewrite and f.kind != "omission"
    }
    for statement in links.rewrite:
        if reading.grounds.get(statement) and statement not in faulted:
            kept += _unfounded(statement, reading, links)
    for statement in (s for s in links.reference if instructs(s) or conditions_in(s)):
        is_grave = sends_for_help(statement) and links.unsaid(statement)
        least = thresholds.ENTAILED if is_grave else thresholds.UNFOUNDED
        if statement in reading.grounds and reading.verdict(statement).entails < least:
            place = Place.whole(statement)
            message = f"A second reader doubts that the rewrite says all of {place.quote}."
            kept.append(in_doubt(Found("omission", True, message, place, None)))
    return kept


def _unfounded(statement: Statement, reading: SecondReading, links: Links) -> Iterator[Found]:
    verdict, source = reading.verdict(statement), Place.whole(reading.grounds[statement][0])
    found = changed(
        "contradiction", source, Place.whole(statement), ", which seems to go against it"
    )
    is_linked = (
        links.is_close(statement, source.statement) if links.is_loose else links.of(statement)
    )
    is_new = links.unsaid(statement)[1:] and not (
        links.is_loose or links.is_firm(statement, source.statement)
    )
    if verdict.contradicts >= thresholds.CONTRADICTED and is_linked:
        yield found
    elif (
        is_new
        and instructs(statement)
        and not statement.sentence.own
        and verdict.entails < thresholds.UNFOUNDED
    ):
        yield invention(statement)
    elif verdict.entails < thresholds.ENTAILED:
        message = f"A second reader doubts that this follows from {source.quote}."
        yield in_doubt(found)._replace(message=message)


def _is_denied(statement: Statement, reading: SecondReading) -> bool:
    return reading.verdict(statement).entails < thresholds.ENTAILED


def _is_mutual(statement: Statement, reading: SecondReading) -> bool:
    both = (statement, *reading.grounds[statement][:1])
    return all(reading.verdict(each).entails >= thresholds.ENTAILED for each in both)
