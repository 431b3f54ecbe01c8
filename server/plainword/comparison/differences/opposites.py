"""`opposite`: before and after, left and right, raise and lower, also inside jargon."""

from collections.abc import Iterator
from functools import partial, reduce
from operator import or_

from plainword import thresholds
from plainword.comparison.differences.mentions import Mention, Pair
from plainword.comparison.differences.pairing import Pairing
from plainword.comparison.differences.places import Found, Place, changed, in_doubt
from plainword.comparison.differences.sides import sides_in
from plainword.comparison.ideas import Idea, coverage, offers_of, weighty
from plainword.comparison.links import Links
from plainword.comparison.statements import Statement
from plainword.language.negation import is_prohibition, negators_of

Direction = int | str
"""A side of a listed pair of opposites, or a stem that has antonyms in WordNet."""

_BETWEEN_ITEMS = frozenset((",", "and", "or", ":", "to"))
_NEGATIVE_PREFIXES = ("un", "in", "im", "ir", "non")
_RELATIONS = frozenset("above after ahead before below following over prior under".split())


def differences(links: Links) -> Iterator[Found]:
    """Each direction that stands where its opposite did."""
    pairing = Pairing(links, partial(_mentions, links=links), _to_agree, _to_differ)
    for pair in pairing.replaced:
        found = changed("opposite", _phrase(pair.reference.place), _phrase(pair.rewrite.place))
        # Sentences are alike for many reasons, so only the nearest words count.
        is_near = pair.closeness >= (thresholds.PARTLY_SAID if pair.is_firm else thresholds.SAID)
        yield found if is_near else in_doubt(found)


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
            mention.topic = list(map(statement.likeness.notion, side.topic))
            mentions.append(mention)
    listed = {
        at
        for side in sides_in(statement)
        if -side.axis in axes
        for at in range(side.first, side.stop)
    }
    stems = {idea.stem for other in near for idea in other.ideas}
    for idea in weighty(statement.ideas):
        antonyms = statement.meanings.relations.antonyms(idea.stem)
        if antonyms and not stems.isdisjoint(antonyms) and idea.at not in listed:
            mentions.append(Mention(Place(statement, idea.at, idea.stop), idea.stem))
    # "non-cancerous" is no opposite of "benign".
    keys = statement.keys
    return [m for m in mentions if keys.text(m.place.first - 2, m.place.first) != "non -"]


def _to_agree(pair: Pair[Direction]) -> float | None:
    is_same = pair.reference.value == pair.rewrite.value and pair.is_linked
    return 0 if is_same and _share_a_topic(pair) else None


def _to_differ(pair: Pair[Direction]) -> float | None:
    one, other = pair.reference.value, pair.rewrite.value
    antonyms = pair.reference.statement.meanings.relations.antonyms
    is_opposite = other in (antonyms(one) or ()) if isinstance(one, str) else other == -one
    if not (is_opposite and pair.is_linked and _share_a_topic(pair)):
        return None
    # "unsafe" for "safe" is a negation, and "do not stop" agrees with "keep taking".
    shorter, longer = sorted((m.place.tokens[0].key for m in pair.both), key=len)
    is_negation = longer.removesuffix(shorter) in _NEGATIVE_PREFIXES
    if is_negation or _is_negated(pair.reference.place) != _is_negated(pair.rewrite.place):
        return None
    if _are_converse(pair.reference.place, pair.rewrite.place):
        return None
    if isinstance(one, str):
        return thresholds.SURELY_SAID
    # Two sentences that answer each other, with one direction each, need little else in common.
    ours, theirs = ({side.axis for side in sides_in(mention.statement)} for mention in pair.both)
    if pair.is_firm and -one not in ours and one not in theirs:
        return thresholds.SAME_PLACE * (len(pair.links.reference) > 1)
    return thresholds.SURELY_SAME_PLACE


def _share_a_topic(pair: Pair[Direction]) -> bool:
    """The "low" in "hypotension" is about blood pressure, and one in a list about its own item."""
    items = [_item(mention) for mention in pair.both]
    for (mention, other), own, theirs in zip(
        (pair.both, pair.both[::-1]), items, items[::-1], strict=True
    ):
        offers = offers_of(theirs) if theirs else other.offers[1]
        if mention.topic and other.topic:
            offers = reduce(or_, (word.offers for word in other.topic))
        words = mention.topic or [idea.notion for idea in own]
        if words and not any(word.found_in(offers) >= thresholds.SAID for word in words):
            return False
    return True


def _item(mention: Mention[Direction]) -> list[Idea]:
    """The rest of the item that it is in, if its sentence is a list."""
    statement, first, stop = mention.place
    keys = statement.keys
    if "," not in keys.all or sum(key in (",", "and", "or") for key in keys.all) <= 1:
        return []
    start = next((at for at in range(first, 0, -1) if keys[at - 1] in _BETWEEN_ITEMS), 0)
    end = next((at for at in range(stop, len(keys)) if keys[at] in _BETWEEN_ITEMS), len(keys))
    return [
        t
        for t in weighty(statement.ideas_in(start, end))
        if mention.topic or not first <= t.at < stop
    ]


def _is_negated(place: Place) -> bool:
    """ "Wait until" is a "not before"."""
    statement = place.statement
    clause = statement.clause_at(place.first)
    is_dependent = clause.opener in ("before", "after") and clause.first == place.first
    is_put_off = statement.keys[place.first] == "before" and "until" in statement.keys.among(
        0, place.first
    )
    clause = statement.clause_at(max(0, place.first - is_dependent))
    is_near = any(
        abs(at - place.first) <= thresholds.NEGATION_REACH for at in negators_of(statement)[clause]
    )
    return is_put_off or is_near or is_prohibition(statement, clause)


def _are_converse(one: Place, other: Place) -> bool:
    """ "A before B" is "B after A", and "A is higher than B" is "B is lower than A"."""
    key = one.tokens[0].key
    first, second = _object(one), _object(other)
    if not first or not second or key in ("left", "right"):
        return False
    if (first[0].stem == "non") != (second[0].stem == "non"):
        return True
    kept = max(coverage(some, offers_of(second)) for some in (first, first[:1]))
    opens = not other.statement.ideas_in(0, other.first)
    rest = [t for t in other.statement.ideas if t.at < second[0].at or (opens and t not in second)]
    return kept < thresholds.SURELY_SAID and coverage(first, offers_of(rest)) > kept


def _object(place: Place) -> list[Idea]:
    statement, first, stop = place
    keys = statement.keys
    following = range(stop, len(keys))
    if keys[first] not in _RELATIONS:
        stop = next((at + 1 for at in following if keys[at] in ("than", "compared")), len(keys))
    end = next((at for at in following if at > stop and keys[at] in (",", ";", "and")), len(keys))
    return statement.ideas_in(stop, end)[:3]


def _phrase(place: Place) -> Place:
    """A small word is shown with the word that it is about."""
    statement, first, stop = place
    following = statement.ideas_in(stop, min(stop + 3, statement.clause_at(first).stop))
    is_joined = statement.keys[stop].isalpha() and statement.keys[stop] not in ("and", "or")
    return Place(statement, first, following[0].stop) if following and is_joined else place
