"""Run every kind, and report each fault once."""

from collections import defaultdict
from collections.abc import Iterator

from plainword.comparison.differences import (
    conditions,
    denials,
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
    stops,
)
from plainword.comparison.differences.places import Found, Place, in_doubt
from plainword.comparison.links import Links
from plainword.comparison.results import Difference, Kind
from plainword.comparison.statements import Statement

_KINDS = (
    numbers, medicines, negations, denials, opposites, order, details, conditions, obligations,
    help_calls, stops, inventions, omissions,
)  # fmt: skip
_MOST_TOLD_APART = 4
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
    kept.sort(key=order_of)
    return list(_weighed(kept, links)) if links.is_loose else kept


def difference_of(found: Found, links: Links) -> Difference:
    """A difference with its places in the sources."""
    places = zip((found.reference, found.rewrite), links.passages, strict=True)
    excerpts = (
        p and passage.excerpt([*p.tokens, *(found.last or p).tokens]) for p, passage in places
    )
    return Difference(found.kind, found.serious, found.message, *excerpts)


def _weighed(every: list[Found], links: Links) -> Iterator[Found]:
    """Between loose texts a link proves little, and all that either lacks is told as one."""
    alone = {kind: [f for f in every if f.serious and f.kind == kind] for kind in _ALONE}
    for found in every:
        same = alone.get(found.kind, [])
        if not found.serious:
            yield found
        elif len(same) > _MOST_TOLD_APART:
            more = f" So it is for {len(same) - 1} more: see the lines to check."
            yield (
                found._replace(message=found.message + more)
                if found is same[0]
                else in_doubt(found)
            )
        else:
            statements = [place.statement for place in (found.reference, found.rewrite) if place]
            is_sure = bool(same) or links.is_close(*statements[::-1])
            yield found if is_sure else in_doubt(found)


def _span(place: Place | None) -> tuple[object, ...] | None:
    return place and (place.tokens[0].words, place.tokens[0].start, place.tokens[-1].end)


def _overlap(one: Place, other: Place) -> bool:
    return one.first < other.stop and other.first < one.stop


def order_of(found: Found) -> tuple[object, ...]:
    """The serious ones first, each group in the order of its text."""
    is_addition = found.kind == "addition"
    place = found.rewrite if is_addition else found.reference
    assert place
    return not found.serious, is_addition, place.statement.number, place.first
