"""Pair the numbers, drugs or details of two texts, by the words that stand around them."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from heapq import nsmallest
from typing import Generic, TypeVar

from plainword import thresholds
from plainword.comparison.differences.mentions import Mention, Pair
from plainword.comparison.differences.places import Found, changed
from plainword.comparison.links import Links
from plainword.comparison.results import Kind
from plainword.comparison.statements import Statement

Value = TypeVar("Value")

_MOST_CANDIDATES = 12
_CROWD = 80


class Pairing(Generic[Value]):
    """Each mention finds its best equal. It was replaced if something unequal fits much better.

    `to_agree` and `to_differ` give the affinity that a pair needs to say the same, or for one to
    have been written in place of the other; or None if no affinity would do.
    """

    def __init__(
        self,
        links: Links,
        mentions_in: Callable[[Statement], list[Mention[Value]]],
        to_agree: Callable[[Pair[Value]], float | None],
        to_differ: Callable[[Pair[Value]], float | None],
    ) -> None:
        mentions = {s: mentions_in(s) for s in (*links.reference, *links.rewrite)}
        self.best: dict[Mention[Value], Pair[Value]] = {}
        self.replaced: list[Pair[Value]] = []
        rivals = []
        for both in dict.fromkeys(_candidates(links, mentions)):
            pair = Pair(links, *both)
            if _reaches(pair, to_agree(pair)):
                for mention in both:
                    if mention not in self.best or self.best[mention].affinity < pair.affinity:
                        self.best[mention] = pair
            elif (needed := to_differ(pair) if _may_be_rivals(pair) else None) is not None:
                is_alike = needed < thresholds.SURELY_SAME_PLACE
                if _reaches(
                    pair, needed if pair.is_linked else max(needed, thresholds.SURELY_SAME_PLACE)
                ):
                    rivals.append((pair, is_alike))
        used: set[Mention[Value]] = set()
        for pair, is_alike in sorted(rivals, key=lambda rival: -rival[0].affinity):
            if used.isdisjoint(pair.both) and self._beats_the_equals(pair, is_alike=is_alike):
                used.update(pair.both)
                self.replaced.append(pair)
        self.kept = [p for p in dict.fromkeys(self.best.values()) if used.isdisjoint(p.both)]
        self.lost, self.added = (
            [m for s in text for m in mentions[s] if m not in self.best and m not in used]
            for text in (links.reference, links.rewrite)
        )

    def difference(self, pair: Pair[Value], kind: Kind) -> Found:
        """Two that have each an equal in the other's place changed places."""
        ours, theirs = (self.best.get(mention) for mention in pair.both)
        if (
            ours
            and theirs
            and any(p.both == (theirs.reference, ours.rewrite) for p in self.replaced)
        ):
            return changed("order", pair.reference.place, pair.rewrite.place, " in its place")
        return changed(kind, pair.reference.place, pair.rewrite.place)

    def _beats_the_equals(self, rival: Pair[Value], *, is_alike: bool) -> bool:
        """`is_alike` says whether the two are of one kind, as two doses are."""
        # A right heading does not excuse a wrong sentence under it.
        is_body = not rival.rewrite.statement.sentence.is_heading
        found = (self.best.get(mention) for mention in rival.both)
        equals = (
            None if e and is_body and e.rewrite.statement.sentence.is_heading else e for e in found
        )
        ours, theirs = (e if e and (e.is_linked or not rival.is_firm) else None for e in equals)
        leads = [rival.affinity - equal.affinity for equal in (ours, theirs) if equal]
        if not (equal := ours or theirs):
            return True
        if not is_alike or (ours and theirs):
            return is_alike and min(leads) > 0 and sum(leads) > 2 * thresholds.MARGIN
        # A leaflet may say a thing twice and get it wrong once, and an equal may be another's.
        is_apart = ours and ours.rewrite.statement is not rival.rewrite.statement
        is_taken = any(self.best[mention] is not equal for mention in equal.both)
        is_close = rival.affinity >= thresholds.SURELY_SAME_PLACE or not equal.is_linked
        is_weak = (is_taken or not equal.is_linked) and leads[0] > -thresholds.MARGIN
        return leads[0] > thresholds.MARGIN or (is_close and bool(is_apart or is_weak))


def _may_be_rivals(pair: Pair[Value]) -> bool:
    """A heading or a column's title names what many sentences are about."""
    one, other = (mention.statement.sentence.is_heading for mention in pair.both)
    return (one == other or pair.is_firm) and not any(mention.is_title for mention in pair.both)


def _reaches(pair: Pair[Value], needed: float | None) -> bool:
    return needed is not None and (not needed or pair.affinity >= needed)


def _candidates(
    links: Links, mentions: Mapping[Statement, list[Mention[Value]]]
) -> Iterator[tuple[Mention[Value], Mention[Value]]]:
    """Those in the sentences near each, and failing an equal there, equals anywhere."""
    for own, others in ((links.reference, links.rewrite), (links.rewrite, links.reference)):
        anywhere: defaultdict[str, list[Mention[Value]]] = defaultdict(list)
        for mention in (m for statement in others for m in mentions[statement]):
            for key in mention.keys:
                anywhere[key].append(mention)
        for statement in filter(mentions.get, own):
            links.pause()
            nearby = [mention for other in links.near(statement) for mention in mentions[other]]
            for mention in mentions[statement]:
                equals = [other for other in nearby if not mention.keys.isdisjoint(other.keys)]
                if not any(links.are_linked(statement, other.statement) for other in equals):
                    for found in (anywhere[key] for key in sorted(mention.keys)):
                        first = max(0, int(statement.share * len(found)) - _MOST_CANDIDATES // 2)
                        equals += found[first : first + _MOST_CANDIDATES]
                for other in (*_nearest(mention, nearby), *_nearest(mention, equals)):
                    yield (mention, other) if own is links.reference else (other, mention)


def _nearest(mention: Mention[Value], others: list[Mention[Value]]) -> list[Mention[Value]]:
    if len(others) <= _MOST_CANDIDATES:
        return others
    # In a crowd the words around tell little, and weighing them all would take long.
    most = _MOST_CANDIDATES if len(others) <= _CROWD else 3
    return nsmallest(most, others, key=lambda other: abs(other.share - mention.share))
