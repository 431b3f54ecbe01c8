"""Pair the numbers, drugs or directions of two texts, by the words that stand around them."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from heapq import nsmallest
from typing import Generic, Protocol, TypeVar

from plainword.comparison.differences.mentions import Mention, Pair
from plainword.comparison.links import Links
from plainword.comparison.statements import Statement

Value = TypeVar("Value")

_MOST_CANDIDATES = 12
_CROWD = 80
_MOST_IN_A_CROWD = 3
# How much better a rival must fit than an equal does, to show that the equal is another thing.
_MARGIN = 0.1
_EXCHANGE_MARGIN = 0.2
_SLACK = 0.05
_SAID_AGAIN = 0.55
_SAID_ELSEWHERE = 0.45
_UNLINKED = 0.25


class PairingRules(Protocol[Value]):
    """Each gives the affinity that a pair needs, or None if no affinity would do."""

    def to_agree(self, pair: Pair[Value]) -> float | None:
        """To say the same."""

    def to_differ(self, pair: Pair[Value]) -> float | None:
        """For one to have been written in place of the other."""

    def may_be_exchanged(self, mention: Mention[Value]) -> bool:
        """Whether it matters if it changes places with another."""


@dataclass
class Pairing(Generic[Value]):
    """What became of each mention."""

    kept: list[Pair[Value]] = field(default_factory=list)
    """Each equal pair that is the best of one of its two."""
    changed: list[Pair[Value]] = field(default_factory=list)
    lost: list[Mention[Value]] = field(default_factory=list)
    added: list[Mention[Value]] = field(default_factory=list)


def pair_off(
    links: Links, mentions: Mapping[Statement, list[Mention[Value]]], rules: PairingRules[Value]
) -> Pairing[Value]:
    """Equals are paired first. What is left over may then have become something else."""
    pairer = _Pairer(links, mentions, rules)
    changed = [*pairer.exchanged(), *pairer.replaced()]
    used, best = pairer.used, pairer.best
    kept = [p for p in dict.fromkeys(best.values()) if used.isdisjoint((p.reference, p.rewrite))]
    lost, added = (
        [m for statement in text for m in mentions[statement] if m not in best and m not in used]
        for text in (links.reference, links.rewrite)
    )
    return Pairing(kept, changed, lost, added)


class _Pairer(Generic[Value]):
    def __init__(
        self,
        links: Links,
        mentions: Mapping[Statement, list[Mention[Value]]],
        rules: PairingRules[Value],
    ) -> None:
        self._links = links
        self._rules = rules
        self._unequal: dict[tuple[Mention[Value], Mention[Value]], Pair[Value]] = {}
        self.best: dict[Mention[Value], Pair[Value]] = {}
        """Each mention's best equal."""
        self._matched: dict[Mention[Value], Pair[Value]] = {}
        """The same, but with no mention used twice."""
        self.used: set[Mention[Value]] = set()
        equal = []
        for both in dict.fromkeys(_candidates(links, mentions)):
            pair = Pair(links, *both)
            if _reaches(pair, rules.to_agree(pair)):
                equal.append(pair)
            else:
                self._unequal[both] = pair
        uses = Counter(mention for pair in equal for mention in (pair.reference, pair.rewrite))

        def rank(pair: Pair[Value]) -> float:
            return 0 if uses[pair.reference] == uses[pair.rewrite] == 1 else -pair.affinity

        for pair in sorted(equal, key=rank):
            self.best.setdefault(pair.reference, pair)
            self.best.setdefault(pair.rewrite, pair)
            if pair.reference not in self._matched and pair.rewrite not in self._matched:
                self._matched[pair.reference] = self._matched[pair.rewrite] = pair

    def exchanged(self) -> Iterator[Pair[Value]]:
        """As in "5 mg by day and 10 mg at night" against "10 mg by day and 5 mg at night"."""
        matched, rules = self._matched, self._rules
        for (reference, rewrite), pair in self._unequal.items():
            if reference not in matched or rewrite not in matched:
                continue
            first, second = matched[reference], matched[rewrite]
            other = self._unequal.get((second.reference, first.rewrite))
            if (
                not other
                or not rules.may_be_exchanged(reference)
                or not self._are_unused(pair, other)
            ):
                continue
            if rules.to_differ(pair) is None or not rules.may_be_exchanged(second.reference):
                continue
            gains = [p.closeness - kept.closeness for p, kept in ((pair, first), (other, second))]
            if min(gains) >= 0 and sum(gains) > _EXCHANGE_MARGIN and self._are_rivals(pair):
                yield from map(self._use, (pair, other))

    def replaced(self) -> Iterator[Pair[Value]]:
        """Each pair of which neither has an equal that fits it better."""
        matched, best = self._matched, self.best
        rivals = [
            pair
            for (reference, rewrite), pair in self._unequal.items()
            if (reference not in matched or rewrite not in matched) and self._are_rivals(pair)
        ]
        rivals.sort(key=lambda pair: -pair.affinity)
        for pair in rivals:
            if self._are_unused(pair) and all(
                self._is_free(m, pair) for m in (pair.reference, pair.rewrite)
            ):
                yield self._use(pair)
        # A leaflet may say a thing twice, and get it wrong once.
        for pair in rivals:
            first = best.get(pair.reference)
            if not first or pair.rewrite in self.used or pair.rewrite in best:
                continue
            is_apart = first.rewrite.statement is not pair.rewrite.statement
            if pair.affinity >= (_SAID_AGAIN if is_apart else max(_SAID_AGAIN, first.affinity)):
                yield self._use(pair)

    def _are_rivals(self, pair: Pair[Value]) -> bool:
        needed = self._rules.to_differ(pair)
        if needed is not None and not pair.is_linked:
            if (pair.reference in self.best) != (pair.rewrite in self.best):
                return False
            needed = max(needed, _UNLINKED)
        if needed is not None and pair.rewrite in self.best and self._links.is_long:
            needed = max(needed, _SAID_ELSEWHERE)
        return _reaches(pair, needed)

    def _is_free(self, mention: Mention[Value], rival: Pair[Value]) -> bool:
        if mention not in self.best:
            return True
        lead = rival.affinity - self.best[mention].affinity
        if mention in self._matched:
            return self._rules.may_be_exchanged(mention) and lead > (
                2 * _MARGIN if self._links.is_long and mention is rival.rewrite else _MARGIN
            )
        # Its equal is taken. That says most if the rival is new to the rewrite.
        return lead > -_SLACK * (1 if rival.rewrite in self.best else 3)

    def _are_unused(self, *pairs: Pair[Value]) -> bool:
        return all(self.used.isdisjoint((pair.reference, pair.rewrite)) for pair in pairs)

    def _use(self, pair: Pair[Value]) -> Pair[Value]:
        self.used.update((pair.reference, pair.rewrite))
        return pair


def _reaches(pair: Pair[Value], needed: float | None) -> bool:
    return needed is not None and (not needed or pair.affinity >= needed)


def _candidates(
    links: Links, mentions: Mapping[Statement, list[Mention[Value]]]
) -> Iterator[tuple[Mention[Value], Mention[Value]]]:
    """Those in linked or likely sentences, and failing an equal there, equals anywhere."""
    for own, others in ((links.reference, links.rewrite), (links.rewrite, links.reference)):
        anywhere: defaultdict[Hashable, list[Mention[Value]]] = defaultdict(list)
        for mention in (m for statement in others for m in mentions[statement]):
            for key in mention.keys:
                anywhere[key].append(mention)
        for statement in filter(mentions.get, own):
            links.pause()
            partners = links.of(statement)
            # A sentence may go on in the next: "These include aspirin".
            following = others[partners[0].number + 1 : partners[0].number + 2] if partners else []
            near = dict.fromkeys((*partners, *links.candidates[statement][:2], *following))
            nearby = [mention for other in near for mention in mentions[other]]
            for mention in mentions[statement]:
                equals = [other for other in nearby if not mention.keys.isdisjoint(other.keys)]
                if not any(links.are_linked(statement, other.statement) for other in equals):
                    equals += (
                        m
                        for key in sorted(mention.keys)
                        for m in _around(anywhere[key], statement.share)
                    )
                for other in (*_nearest(mention, nearby), *_nearest(mention, equals)):
                    yield (mention, other) if own is links.reference else (other, mention)


def _around(mentions: list[Mention[Value]], share: float) -> list[Mention[Value]]:
    first = max(0, int(share * len(mentions)) - _MOST_CANDIDATES // 2)
    return mentions[first : first + _MOST_CANDIDATES]


def _nearest(mention: Mention[Value], others: list[Mention[Value]]) -> list[Mention[Value]]:
    if len(others) <= _MOST_CANDIDATES:
        return others
    # In a crowd the words around tell little, and weighing them all would take long.
    most = _MOST_CANDIDATES if len(others) <= _CROWD else _MOST_IN_A_CROWD
    return nsmallest(most, others, key=lambda other: abs(other.share - mention.share))
