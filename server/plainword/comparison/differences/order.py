"""`order`: two steps that changed places."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from plainword import thresholds
from plainword.comparison.differences.places import Found, Place, changed
from plainword.comparison.ideas import Idea, coverage, offers_of, weighty
from plainword.comparison.links import Links
from plainword.comparison.statements import Statement
from plainword.language.negation import negators_of


class _Steps(NamedTuple):
    place: Place
    earlier: list[Idea]
    later: list[Idea]


def differences(links: Links) -> Iterator[Found]:
    """Only where both texts state an order: by "then", "before", "after" or a numbered list."""
    steps = {s: list(_steps(s, text)) for text in (links.reference, links.rewrite) for s in text}
    for statement in links.rewrite:
        links.pause()
        near = [
            s
            for partner in links.of(statement)
            for s in links.reference[partner.number : partner.number + 2]
        ]
        for theirs in steps[statement]:
            fits = [
                (
                    _fit(ours, theirs.later, theirs.earlier),
                    _fit(ours, theirs.earlier, theirs.later),
                    ours,
                )
                for s in near
                for ours in steps[s]
            ]
            kept = max((fit[1] for fit in fits), default=0)
            for swapped, _, ours in fits:
                if swapped >= thresholds.SURELY_SAID and swapped > kept + thresholds.MARGIN:
                    yield changed("order", ours.place, theirs.place, ", in another order")


def _fit(steps: _Steps, earlier: list[Idea], later: list[Idea]) -> float:
    """How well each of two steps is said by what is in its place."""
    pairs = ((steps.earlier, earlier), (steps.later, later))
    return min(max(coverage(a, offers_of(b)), coverage(b, offers_of(a))) for a, b in pairs)


def _steps(statement: Statement, text: list[Statement]) -> Iterator[_Steps]:
    keys, ideas = statement.keys, weighty(statement.own_ideas)
    if any(negators_of(statement).values()):
        return
    previous = text[statement.number - 1] if statement.number else None
    is_next = keys[statement.sentence.own] in ("then", "next", "afterwards", "finally")
    if previous and (is_next or statement.sentence.step > 1):
        yield _telling(Place.whole(statement), weighty(previous.own_ideas), ideas)
    cuts = [
        at
        for at in range(1, len(keys))
        if keys[at] == "then" or keys.text(at, at + 2) in ("followed by", "after which")
    ]
    if not cuts and sum(key in ("before", "after") for key in keys.all[1:]) == 1:
        cuts = [at for at in range(1, len(keys)) if keys[at] in ("before", "after")]
    parts = [
        [idea for idea in ideas if first <= idea.at < stop]
        for first, stop in pairwise([0, *cuts, len(keys)])
    ]
    for cut, (first, second) in zip(cuts, pairwise(parts), strict=True):
        yield _telling(
            Place.whole(statement),
            *(
                (second, first)
                if keys[cut] == "after" and keys[cut + 1] != "which"
                else (first, second)
            ),
        )


def _telling(place: Place, earlier: list[Idea], later: list[Idea]) -> _Steps:
    """Less what both steps say, as "daily" in "40 mg daily, then 20 mg daily"."""
    shared = {
        idea.stem
        for own, other in ((earlier, later), (later, earlier))
        for idea in own
        if idea.notion.found_in(offers_of(other)) >= thresholds.SURELY_SAID
    }
    return _Steps(
        place,
        *(
            [
                idea
                for idea in step
                if idea.stem not in shared
                and not (idea.at == place.first and not idea.drug and len(step) > 1)
            ]
            for step in (earlier, later)
        ),
    )
