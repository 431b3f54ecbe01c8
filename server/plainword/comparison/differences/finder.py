"""Run every kind, and report each fault once."""

from collections import defaultdict
from collections.abc import Callable
from hashlib import sha256

from plainword.comparison.collector import collector_paused
from plainword.comparison.differences import (
    conditions,
    help_calls,
    medicines,
    negations,
    numbers,
    obligations,
    omissions,
    opposites,
)
from plainword.comparison.differences.places import Found, Place
from plainword.comparison.links import Links
from plainword.comparison.meanings import Meanings
from plainword.comparison.passage import Passage
from plainword.comparison.results import Difference, Excerpt, Kind
from plainword.comparison.statements import Statement

_KINDS = (numbers, medicines, negations, opposites, conditions, obligations, help_calls, omissions)
_FINGERPRINT_LENGTH = 10
_ALONE: tuple[Kind, ...] = ("omission", "addition")


def find_differences(links: Links) -> list[Found]:
    """The serious ones in the order of the reference, then other omissions, then additions."""
    kept: list[Found] = []
    seen: set[tuple[object, ...]] = set()
    taken: defaultdict[Statement, list[Place]] = defaultdict(list)
    every = [found for kind in _KINDS for found in kind.differences(links)]
    for found in sorted(every, key=lambda found: (not found.serious, found.kind in _ALONE)):
        own = found.rewrite if found.kind == "addition" else found.reference
        assert own
        # The items of a list share their lead, and the ends of a range their place.
        key = (found.kind, _span(own), found.kind not in _ALONE and _span(found.rewrite))
        is_told = found.kind in _ALONE and any(_overlap(own, p) for p in taken[own.statement])
        if key in seen or (is_told and found.last in (None, own)):
            continue
        seen.add(key)
        kept.append(found)
        for place in (
            (own,) if found.kind in _ALONE else filter(None, (found.reference, found.rewrite))
        ):
            taken[place.statement].append(place)
    return sorted(kept, key=_order)


@collector_paused()
def serious_differences(
    reference: Passage, rewrite: Passage, meanings: Meanings, pause: Callable[[], None]
) -> list[tuple[Difference, str]]:
    """Each with its fingerprint."""
    every = find_differences(Links(reference, rewrite, meanings, pause))
    return [(difference_of(f, reference, rewrite), _fingerprint(f)) for f in every if f.serious]


def difference_of(found: Found, reference: Passage, rewrite: Passage) -> Difference:
    """A difference with its places in the sources."""

    def excerpt(passage: Passage, place: Place | None) -> Excerpt | None:
        return place and passage.excerpt([*place.tokens, *(found.last or place).tokens])

    places = excerpt(reference, found.reference), excerpt(rewrite, found.rewrite)
    return Difference(found.kind, found.serious, found.message, *places)


def _fingerprint(found: Found) -> str:
    """It changes with the words of either sentence, but not with their place, wrapping or markup.

    Users keep it in their documents, so what goes into it must not change.
    """
    parts: list[str] = [found.kind]
    for place in (found.reference, found.rewrite):
        parts += (
            (place.statement.text, place.statement.keys.text(*place[1:])) if place else ("", "")
        )
    return sha256("\n".join(parts).encode(errors="replace")).hexdigest()[:_FINGERPRINT_LENGTH]


def _span(place: Place | None) -> tuple[int, int] | None:
    return place and (place.tokens[0].start, place.tokens[-1].end)


def _overlap(one: Place, other: Place) -> bool:
    return one.first < other.stop and other.first < one.stop


def _order(found: Found) -> tuple[object, ...]:
    is_addition = found.kind == "addition"
    return not found.serious, is_addition, _span(found.rewrite if is_addition else found.reference)
