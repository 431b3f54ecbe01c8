"""Link two passages and judge the links: the one path under `compare` and `meaning-change`."""

from collections.abc import Iterator
from typing import NamedTuple

from plainword.comparison.differences.finder import difference_of, find_differences, order_of
from plainword.comparison.differences.fingerprints import fingerprint_of, first_fingerprints
from plainword.comparison.differences.places import Found
from plainword.comparison.links import Links
from plainword.comparison.passage import Passage
from plainword.comparison.results import Difference
from plainword.comparison.second_opinion import agreements, revised
from plainword.comparison.second_reading import Progress, SecondReader, SecondReading
from plainword.comparison.statements import Statement


class Judgement(NamedTuple):
    """All that was found, doubts too, and the lines whose links a second reader confirms."""

    found: list[Found]
    agreed: dict[Statement, list[Statement]]


def judged(links: Links, reader: SecondReader | None, progress: Progress) -> Judgement:
    """The serious ones come first."""
    found = find_differences(links)
    if not reader:
        return Judgement(found, {})
    reading = SecondReading(links, reader, progress)
    return Judgement(
        sorted(revised(found, reading, links), key=order_of), agreements(reading, links)
    )


def unaccepted(
    every: list[Found], links: Links, accepted: set[str]
) -> Iterator[tuple[Difference, str]]:
    """The serious ones that no `accept` comment names, each with its fingerprint."""
    serious = [(found, fingerprint_of(found, links)) for found in every if found.serious]
    unused = accepted - {fingerprint for _, fingerprint in serious}
    for found, fingerprint in serious:
        links.pause()
        if fingerprint not in accepted and (
            not unused or unused.isdisjoint(first_fingerprints(found, links))
        ):
            yield difference_of(found, links), fingerprint


def not_english(*passages: Passage) -> str | None:
    """Why no verdict can be given, if none can."""
    name = next((passage.name for passage in passages if not passage.is_english), None)
    return name and f"the {name} does not seem to be English, and only English can be compared"
