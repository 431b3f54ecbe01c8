"""Pair the numbers, drugs or directions of two texts, by the words that stand around them."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from heapq import nsmallest
from typing import Generic, NamedTuple, TypeVar

from plainword.comparison.differences.places import Place
from plainword.comparison.links import Links
from plainword.comparison.meanings import Concepts, Meaning, add_offers
from plainword.comparison.statements import Statement
from plainword.comparison.terms import Term

Value = TypeVar("Value")

_MOST_CANDIDATES = 12
_NEAREST_TERMS = 8
_FADE_PER_TERM = 0.8
_FADE_PER_COMMA = 0.45
_FADE_PER_CLAUSE = 0.5
_HEADING = 0.3
_SEPARATORS = frozenset((",", "and", "or", ";", "|", "than", "vs", "versus", "then"))
_CONTEXT_SHARE = 0.6
# How much better a rival must fit than an equal, to show that the two were exchanged.
_MARGIN = 0.07
_SLACK = 0.04
_SAID_AGAIN = 0.5


@dataclass(eq=False)
class Mention(Generic[Value]):
    """Mentions that share a key may be equal wherever they stand."""

    place: Place
    value: Value
    keys: tuple[Hashable, ...] = ()
    inner: tuple[Meaning, ...] = ()
    """What the mention itself is about, as "blood pressure" is in "hypotension"."""
    lean: float = 1
    """How much the words before it count, against those after it."""

    @cached_property
    def context(self) -> list[tuple[Meaning, float]]:
        """The terms around it, each with a weight that fades with distance."""
        statement, first, stop = self.place
        before = [term for term in reversed(statement.terms) if term.stop <= first]
        after = [term for term in statement.terms if term.at >= stop]
        return [
            *((meaning, 1.0) for meaning in self.inner),
            *_faded(statement, first, before, self.lean),
            *_faded(statement, stop - 1, after, 1),
            *((term.meaning, _HEADING * term.weight) for term in statement.heading_terms[:3]),
        ]

    @cached_property
    def offers(self) -> Concepts:
        """What its context says, as strongly as it is near."""
        offers: dict[str, float] = {}
        for meaning, weight in self.context:
            add_offers(
                offers, meaning.offers, min(1, 1.5 * weight) if weight > _HEADING else 2 * weight
            )
        return offers

    def closeness(self, other: "Mention[Value]") -> float | None:
        """How alike the two contexts are, from 0 to 1. None if either is empty."""
        if not self.context or not other.context:
            return None
        return (self._found_in(other) + other._found_in(self)) / 2

    def _found_in(self, other: "Mention[Value]") -> float:
        found = sum(weight * meaning.found_in(other.offers) for meaning, weight in self.context)
        return found / sum(weight for _, weight in self.context)


class Pair(NamedTuple, Generic[Value]):
    """`affinity` is how surely the two stand in the same place, from 0 to 1."""

    affinity: float
    reference: Mention[Value]
    rewrite: Mention[Value]


@dataclass
class Pairing(Generic[Value]):
    """What became of each mention."""

    kept: list[Pair[Value]] = field(default_factory=list)
    """Each equal pair that is the best of one of its two."""
    changed: list[Pair[Value]] = field(default_factory=list)
    lost: list[Mention[Value]] = field(default_factory=list)
    added: list[Mention[Value]] = field(default_factory=list)


def pair_off(
    links: Links,
    mentions_in: Callable[[Statement], list[Mention[Value]]],
    are_same: Callable[[Mention[Value], Mention[Value]], bool],
    are_rivals: Callable[[Pair[Value]], bool],
) -> Pairing[Value]:
    """Rivals are unequal mentions of which one could have been written in place of the other."""
    mentions = {s: mentions_in(s) for s in (*links.reference, *links.rewrite)}
    same, rivals = [], []
    for reference, rewrite in _candidates(links, mentions):
        is_same = are_same(reference, rewrite)
        if is_same or rewrite.place.statement in links.of(reference.place.statement):
            pair = Pair(_affinity(links, reference, rewrite), reference, rewrite)
            if is_same:
                same.append(pair)
            elif are_rivals(pair):
                rivals.append(pair)
    best: dict[Mention[Value], Pair[Value]] = {}
    matched: dict[Mention[Value], Pair[Value]] = {}
    for pair in sorted(same, key=lambda pair: -pair.affinity):
        best.setdefault(pair.reference, pair)
        best.setdefault(pair.rewrite, pair)
        if pair.reference not in matched and pair.rewrite not in matched:
            matched[pair.reference] = matched[pair.rewrite] = pair

    def is_free(mention: Mention[Value], rival: Pair[Value]) -> bool:
        """Whether it fits its rival better than it does any equal."""
        if mention not in best:
            return True
        if mention in matched:
            return rival.affinity > best[mention].affinity + _MARGIN
        # Its equal is taken. That says most if the rival has none at all.
        slack = _SLACK if rival.rewrite in best else 3 * _SLACK
        return rival.affinity > best[mention].affinity - slack

    result: Pairing[Value] = Pairing()
    used: set[Mention[Value]] = set()
    free = [
        pair for pair in rivals if is_free(pair.reference, pair) and is_free(pair.rewrite, pair)
    ]
    crossing = {mention for pair in free for mention in (pair.reference, pair.rewrite)}
    for pair in sorted(free, key=lambda pair: -pair.affinity):
        # Two that both have an equal were exchanged only if those equals were too.
        is_exchange = pair.reference in matched and pair.rewrite in matched
        if (
            is_exchange
            and not {matched[pair.reference].rewrite, matched[pair.rewrite].reference} <= crossing
        ):
            continue
        if used.isdisjoint(pair[1:]):
            result.changed.append(pair)
            used.update(pair[1:])
    # A leaflet may say a thing twice, and get it wrong once.
    for pair in sorted(rivals, key=lambda pair: -pair.affinity):
        affinity, reference, rewrite = pair
        if rewrite not in used and rewrite not in best and affinity >= _SAID_AGAIN:
            if (
                reference in best
                and best[reference].rewrite.place.statement != rewrite.place.statement
            ):
                result.changed.append(pair)
                used.add(rewrite)
    result.kept = [pair for pair in dict.fromkeys(best.values()) if used.isdisjoint(pair[1:])]
    for statements, left in ((links.reference, result.lost), (links.rewrite, result.added)):
        left += (m for s in statements for m in mentions[s] if m not in best and m not in used)
    return result


def _candidates(
    links: Links, mentions: dict[Statement, list[Mention[Value]]]
) -> Iterator[tuple[Mention[Value], Mention[Value]]]:
    seen: set[tuple[Mention[Value], Mention[Value]]] = set()
    for own, others in ((links.reference, links.rewrite), (links.rewrite, links.reference)):
        anywhere: defaultdict[Hashable, list[Mention[Value]]] = defaultdict(list)
        for mention in (m for statement in others for m in mentions[statement]):
            for key in mention.keys:
                anywhere[key].append(mention)
        for statement in own:
            links.pause()
            near = dict.fromkeys(
                (*links.of(statement)[:_MOST_CANDIDATES], *links.candidates[statement][:3])
            )
            nearby = [m for other in near for m in mentions[other]]
            for mention in mentions[statement]:
                equals = [m for m in nearby if not set(m.keys).isdisjoint(mention.keys)]
                for key in () if equals else mention.keys:
                    equals += _around(anywhere.get(key, []), statement.share)
                for other in (*_nearest(mention, nearby), *_nearest(mention, equals)):
                    pair = (mention, other) if own is links.reference else (other, mention)
                    if pair not in seen:
                        seen.add(pair)
                        yield pair


def _around(mentions: list[Mention[Value]], share: float) -> list[Mention[Value]]:
    first = max(0, int(share * len(mentions)) - _MOST_CANDIDATES // 2)
    return mentions[first : first + _MOST_CANDIDATES]


def _nearest(mention: Mention[Value], others: list[Mention[Value]]) -> Iterable[Mention[Value]]:
    if len(others) <= _MOST_CANDIDATES:
        return others
    return nsmallest(_MOST_CANDIDATES, others, key=lambda other: _distance(mention, other))


def _distance(one: Mention[Value], other: Mention[Value]) -> float:
    return abs(
        one.place.first / len(one.place.statement.tokens)
        - other.place.first / len(other.place.statement.tokens)
    )


def _affinity(links: Links, reference: Mention[Value], rewrite: Mention[Value]) -> float:
    sentences = links.likeness(reference.place.statement, rewrite.place.statement)
    context = reference.closeness(rewrite)
    mixed = (
        sentences
        if context is None
        else _CONTEXT_SHARE * context + (1 - _CONTEXT_SHARE) * sentences
    )
    return mixed - 0.01 * _distance(reference, rewrite)


def _faded(
    statement: Statement, at: int, terms: list[Term], weight: float
) -> Iterator[tuple[Meaning, float]]:
    for term in terms[:_NEAREST_TERMS]:
        between = statement.keys.text(*sorted((at, term.at))).split()
        if not _SEPARATORS.isdisjoint(between):
            weight *= _FADE_PER_COMMA
        clauses = statement.clause_at(at), statement.clause_at(term.at)
        if clauses[0] != clauses[1] and all(clause.role != "aside" for clause in clauses):
            weight *= _FADE_PER_CLAUSE
        yield term.meaning, weight * term.weight
        weight *= _FADE_PER_TERM if term.weight == 1 else 1
        at = term.at
