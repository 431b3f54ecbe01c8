"""Run every kind, and report each fault once."""

from collections import defaultdict

from plainword.comparison.collector import collector_paused
from plainword.comparison.differences import (
    conditions,
    details,
    help_calls,
    inventions,
    medicines,
    negations,
    numbers,
    obligations,
    omissions,
    opposites,
    order,
)
from plainword.comparison.differences.fingerprints import fingerprint_of, first_fingerprints
from plainword.comparison.differences.places import Found, Place
from plainword.comparison.links import Links
from plainword.comparison.passage import Passage
from plainword.comparison.results import Difference, Excerpt, Kind
from plainword.comparison.statements import Statement

_KINDS = (
numbers, medicines, negations, opposites, order, details, conditions, obligations, help_calls, inventions, omissions,
)  # fmt: skip
_ALONE: tuple[Kind, ...] = ("omission", "addition")


def find_differences(links: Links) -> list[Found]:
    """The serious ones in the order of the reference, then other omissions, then additions."""
    kept: list[Found] = []
    seen: set[tuple[object, ...]] = set()
    taken: defaultdict[Statement, list[tuple[Place, Kind]]] = defaultdict(list)
    every = [found for kind in _KINDS for found in kind.differences(links)]
    for found in sorted(every, key=lambda f: (not f.serious, f.is_doubt, f.kind in _ALONE)):
        places = [place for place in (found.reference, found.rewrite) if place]
        own = places[-1] if found.kind == "addition" else places[0]
        # The items of a list share their lead, and the ends of a range their place.
        key = (found.kind, _span(own), found.kind not in _ALONE and _span(found.rewrite))
        mine = [own] if found.kind in _ALONE else places
        is_told = all(
            any(_overlap(p, q) and kind != found.kind for q, kind in taken[p.statement])
            for p in mine
        )
        if key in seen or (is_told and found.last in (None, own)):
            continue
        seen.add(key)
        kept.append(found)
        for place in mine:
            taken[place.statement].append((place, found.kind))
    return sorted(kept, key=_order)


@collector_paused()
def unaccepted_differences(
    links: Links, reference: Passage, rewrite: Passage, accepted: set[str]
) -> list[tuple[Difference, str]]:
    """The serious ones that no `accept` comment names, each with its fingerprint."""
    serious = [(found, fingerprint_of(found)) for found in find_differences(links) if found.serious]
    unused = accepted - {fingerprint for _, fingerprint in serious}
    kept = []
    for found, fingerprint in serious:
        links.pause()
        is_accepted = fingerprint in accepted or (
            unused and not unused.isdisjoint(first_fingerprints(found, reference, rewrite))
        )
        if not is_accepted:
            kept.append((difference_of(found, reference, rewrite), fingerprint))
    return kept


def difference_of(found: Found, reference: Passage, rewrite: Passage) -> Difference:
    """A difference with its places in the sources."""

    def excerpt(passage: Passage, place: Place | None) -> Excerpt | None:
        return place and passage.excerpt([*place.tokens, *(found.last or place).tokens])

    places = excerpt(reference, found.reference), excerpt(rewrite, found.rewrite)
    return Difference(found.kind, found.serious, found.message, *places)


def _span(place: Place | None) -> tuple[int, int] | None:
    return place and (place.tokens[0].start, place.tokens[-1].end)


def _overlap(one: Place, other: Place) -> bool:
    return one.first < other.stop and other.first < one.stop


def _order(found: Found) -> tuple[object, ...]:
    is_addition = found.kind == "addition"
    return not found.serious, is_addition, _span(found.rewrite if is_addition else found.reference)
