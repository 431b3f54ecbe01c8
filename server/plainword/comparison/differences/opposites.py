"""`opposite`: before and after, left and right, raise and lower, also inside jargon."""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from plainword.comparison.differences.mentions import Mention, Pair
from plainword.comparison.differences.pairing import pair_off
from plainword.comparison.differences.places import Found, Place, changed
from plainword.comparison.differences.sides import sides_in
from plainword.comparison.links import Links
from plainword.comparison.statements import Statement
from plainword.comparison.terms import Idea, coverage, offers_of, weighty
from plainword.language.negation import is_prohibition, negators_of

Direction = int | str
"""A side of a listed pair of opposites, or a stem that has antonyms in WordNet."""

_SAME_PLACE = 0.25
_CLOSE = 0.52
_CLOSE_IF_ALONE = 0.36
_SAME_PLACE_IN_WORDNET = 0.7
_SAME_OBJECT = 0.75
_SAME_TOPIC = 0.5
_SHORT_SENTENCE = 9
_FEWEST_JOINS_IN_A_LIST = 2
_LONGEST_ITEM = 2
_BETWEEN_ITEMS = frozenset((",", "and", "or", ":", "to"))
_NEGATION_REACH = 6
_LEAN_OF_A_RELATION = 0.3
_NEGATIVE_PREFIXES = ("un", "in", "im", "ir", "non")
_RELATIONS = frozenset("above after ahead before below following over prior under".split())


def differences(links: Links) -> Iterator[Found]:
    """Each direction that stands where its opposite did."""
    mentions = {s: _mentions(s, links) for s in (*links.reference, *links.rewrite)}
    for pair in pair_off(links, mentions, _Rules()).changed:
        yield changed("opposite", _phrase(pair.reference.place), _phrase(pair.rewrite.place))


def _mentions(statement: Statement, links: Links) -> list[Mention[Direction]]:
    """Only those whose opposite is near, in either text, can matter."""
    if not (partners := links.of(statement)):
        return []
    near = {statement, *partners, *(other for partner in partners for other in links.of(partner))}
    axes = {side.axis for other in near for side in sides_in(other)}
    mentions: list[Mention[Direction]] = []
    for side in sides_in(statement):
        if -side.axis in axes:
            mention: Mention[Direction] = Mention(
                Place(statement, side.first, side.stop), side.axis
            )
            mention.topic = list(map(statement.likeness.word, side.topic))
            mention.lean = _LEAN_OF_A_RELATION if statement.keys[side.first] in _RELATIONS else 1
            mentions.append(mention)
    listed = {
        at
        for side in sides_in(statement)
        if -side.axis in axes
        for at in range(side.first, side.stop)
    }
    stems = {term.stem for other in near for term in other.terms}
    for term in weighty(statement.terms):
        antonyms = statement.meanings.relations.antonyms(term.stem)
        if antonyms and not stems.isdisjoint(antonyms) and term.at not in listed:
            mentions.append(Mention(Place(statement, term.at, term.stop), term.stem))
    # "non-cancerous" is no opposite of "benign".
    keys = statement.keys
    return [m for m in mentions if keys.text(m.place.first - 2, m.place.first) != "non -"]


class _Rules:
    def to_agree(self, pair: Pair[Direction]) -> float | None:
        is_same = pair.reference.value == pair.rewrite.value and pair.is_linked
        return 0 if is_same and _share_a_topic(pair) else None

    def to_differ(self, pair: Pair[Direction]) -> float | None:
        one, other = pair.reference.value, pair.rewrite.value
        if isinstance(one, str):
            antonyms = pair.reference.statement.meanings.relations.antonyms(one) or ()
            needed = _SAME_PLACE_IN_WORDNET if other in antonyms else None
        else:
            needed = _needed(pair, one) if other == -one else None
        if needed is None or not pair.is_linked or not _share_a_topic(pair):
            return None
        # "unsafe" for "safe" is a negation, and "do not stop" agrees with "keep taking".
        shorter, longer = sorted((m.place.tokens[0].key for m in pair.both), key=len)
        is_negation = longer.removesuffix(shorter) in _NEGATIVE_PREFIXES
        if is_negation or _is_negated(pair.reference.place) != _is_negated(pair.rewrite.place):
            return None
        return None if _are_converse(pair.reference.place, pair.rewrite.place) else needed

    def may_be_exchanged(self, mention: Mention[Direction]) -> bool:  # noqa: ARG002
        return True


def _needed(pair: Pair[Direction], axis: int) -> float | None:
    """Two sentences that answer each other, with one direction each, need little else in common."""
    sides = ({side.axis for side in sides_in(mention.statement)} for mention in pair.both)
    is_alone = pair.is_firm and all(
        own not in axes for own, axes in zip((-axis, axis), sides, strict=True)
    )
    is_short = all(len(mention.statement.terms) <= _SHORT_SENTENCE for mention in pair.both)
    if is_alone and is_short and not pair.links.is_long:
        return 0
    # Long sentences are alike for many reasons, so there only the nearest words count.
    is_near = pair.closeness >= (_CLOSE_IF_ALONE if is_alone else _CLOSE)
    return _SAME_PLACE if is_near or (is_short and is_alone) else None


def _share_a_topic(pair: Pair[Direction]) -> bool:
    """The "low" in "hypotension" is about blood pressure, and one in a list about its own item."""
    items = [_item(mention) for mention in pair.both]
    for (mention, other), own, theirs in zip(
        (pair.both, pair.both[::-1]), items, items[::-1], strict=True
    ):
        offers = offers_of(theirs) if theirs else other.offers[1]
        if mention.topic and other.topic:
            offers = reduce(or_, (word.offers for word in other.topic))
        words = mention.topic or [term.word for term in own]
        if words and not any(word.found_in(offers) >= _SAME_TOPIC for word in words):
            return False
    return True


def _item(mention: Mention[Direction]) -> list[Idea]:
    """The rest of the short item that it is in, if its sentence is a list."""
    statement, first, stop = mention.place
    keys = statement.keys
    if (
        keys.all.count(",") + keys.all.count("and") + keys.all.count("or") < _FEWEST_JOINS_IN_A_LIST
        or "," not in keys.all
    ):
        return []
    start = next((at for at in range(first, 0, -1) if keys[at - 1] in _BETWEEN_ITEMS), 0)
    end = next((at for at in range(stop, len(keys)) if keys[at] in _BETWEEN_ITEMS), len(keys))
    terms = [
        t
        for t in weighty(statement.terms_in(start, end))
        if mention.topic or not first <= t.at < stop
    ]
    return terms if len(terms) <= _LONGEST_ITEM else []


def _is_negated(place: Place) -> bool:
    """ "Wait until" is a "not before"."""
    statement = place.statement
    clause = statement.clause_at(place.first)
    is_dependent = clause.opener in ("before", "after") and clause.first == place.first
    is_put_off = statement.keys[place.first] == "before" and "until" in statement.keys.among(
        0, place.first
    )
    clause = statement.clause_at(max(0, place.first - is_dependent))
    is_near = any(abs(at - place.first) <= _NEGATION_REACH for at in negators_of(statement)[clause])
    return is_put_off or is_near or is_prohibition(statement, clause)


def _are_converse(one: Place, other: Place) -> bool:
    """ "A before B" is "B after A", and "A is higher than B" is "B is lower than A"."""
    first, second = _object(one), _object(other)
    if not first or not second:
        return False
    if (first[0].stem == "non") != (second[0].stem == "non"):
        return True
    kept = max(coverage(some, offers_of(second)) for some in (first, first[:1]))
    opens = not other.statement.terms_in(0, other.first)
    rest = [t for t in other.statement.terms if t.at < second[0].at or (opens and t not in second)]
    return kept < _SAME_OBJECT and coverage(first, offers_of(rest)) > kept


def _object(place: Place) -> list[Idea]:
    statement, first, stop = place
    keys = statement.keys
    following = range(stop, len(keys))
    if keys[first] not in _RELATIONS:
        stop = next((at + 1 for at in following if keys[at] in ("than", "compared")), len(keys))
    end = next((at for at in following if at > stop and keys[at] in (",", ";", "and")), len(keys))
    return statement.terms_in(stop, end)[:3]


def _phrase(place: Place) -> Place:
    """A small word is shown with the word that it is about."""
    statement, first, stop = place
    following = statement.terms_in(stop, min(stop + 3, statement.clause_at(first).stop))
    is_joined = statement.keys[stop].isalpha() and statement.keys[stop] not in ("and", "or")
    return Place(statement, first, following[0].stop) if following and is_joined else place
