"""`opposite`: before and after, left and right, raise and lower, also inside jargon."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from plainword.comparison.differences.pairing import Mention, Pair, pair_off
from plainword.comparison.differences.places import Found, Place, changed
from plainword.comparison.differences.polarity import is_negated_at
from plainword.comparison.links import Links
from plainword.comparison.meanings import Meaning, Meanings, longest_phrase
from plainword.comparison.statements import Statement
from plainword.comparison.stems import STOP_WORDS
from plainword.comparison.terms import Term, coverage, offers_of

_SAME_PLACE = 0.42
_SAME_PLACE_IN_WORDNET = 0.7
_SAME_OBJECT = 0.5
_SAME_TOPIC = 0.4
_SHORT_SENTENCE = 9
_NEGATIVE_PREFIXES = ("un", "in", "im", "ir", "non", "dis")
_TIMED = re.compile(
    r"(pre|post)(?:prandial|operative|dose|procedur|treatment|surg|meal|menopaus|natal)"
)
_PREFIXES = {"hyper": "high", "hypo": "low", "tachy": "fast", "brady": "slow"}
_SIDES = {"L": "left", "R": "right", "Lt": "left", "Rt": "right"}
_SHORTEST_ROOT = 4
_GLOSS_REACH = 8
_RELATIONS = frozenset(
    ("before", "after", "prior", "following", "ahead", "above", "below", "over", "under")
)
# Here the word has another sense.
_IDIOMS = frozenset(
    (
        *("right away", "right now", "right after", "right before", "right to", "right dose"),
        *("right amount", "right for", "right way", "all right", "is left", "be left", "are left"),
        *("left in", "left over", "left untreated", "the following", "as long", "how long"),
        *("no longer", "go back", "come back", "look after", "at first", "even more", "how often"),
        *("up to", "follow up", "check up", "how fast", "as well", "long as", "short of"),
    )
)


class Side(NamedTuple):
    """`axis` is a listed pair's number, signed for the side, or else a stem with antonyms."""

    axis: int | str
    antonyms: tuple[str, ...] = ()
    is_inside: bool = False
    """Whether it comes from what a term means."""


def differences(links: Links) -> Iterator[Found]:
    """Each direction that stands where its opposite did."""
    pairing = pair_off(links, _mentions, _are_same, partial(_are_opposed, links))
    for _, reference, rewrite in pairing.changed:
        yield changed("opposite", _phrase(reference.place), _phrase(rewrite.place))


def sides_in(statement: Statement, first: int, stop: int) -> set[int]:
    """The listed directions among some tokens."""
    found = _listed(statement, first, stop)
    return {m.value.axis for m in found if isinstance(m.value.axis, int)}


def _mentions(statement: Statement) -> list[Mention[Side]]:
    mentions = list(_listed(statement, 0, len(statement.keys)))
    taken = {at for m in mentions for at in range(m.place.first, m.place.stop)}
    antonyms = statement.meanings.vocabulary.relations.antonyms
    for term in statement.terms:
        if term.at not in taken and term.weight == 1 and (others := antonyms.get(term.stem)):
            mentions.append(Mention(Place(statement, term.at, term.stop), Side(term.stem, others)))
    return mentions


def _listed(statement: Statement, first: int, stop: int) -> Iterator[Mention[Side]]:
    keys = [token.key for token in statement.tokens]
    counted = {
        at
        for q in statement.quantities
        if not q.is_implied and q.dimension != "frequency" or q.bound
        for at in range(q.first, q.stop)
    }
    terms = {term.at: term for term in statement.terms}
    at = first
    while at < stop:
        end, sides = _sides_at(keys, at, statement.meanings)
        if word := _direction_in_shorthand(statement, at):
            sides = _sides_at([word], 0, statement.meanings)[1]
        pairs = (statement.keys.text(at - 1, at + 1), statement.keys.text(at, at + 2))
        if at in counted or (end == at + 1 and not _IDIOMS.isdisjoint(pairs)):
            sides = ()
        lean = 0.3 if keys[at] in _RELATIONS else 1
        for side in sides:
            yield Mention(Place(statement, at, end), Side(side), lean=lean)
        if not sides and (term := terms.get(at)):
            end, found = _inside(statement, term)
            yield from found
        at = end


def _direction_in_shorthand(statement: Statement, at: int) -> str:
    keys = statement.keys
    if timed := _TIMED.match(keys[at]):
        return timed[1]
    is_before_a_word = (
        keys[at + 1].isalpha() and keys[at - 1] != "/" and not statement.tokens[at].is_attached
    )
    is_unit = keys[at - 1][-1:].isdecimal() or keys[at - 1] == "per"
    return _SIDES.get(statement.tokens[at].written, "") if is_before_a_word and not is_unit else ""


def _sides_at(keys: Sequence[str], at: int, meanings: Meanings) -> tuple[int, tuple[int, ...]]:
    look_up, base = meanings.vocabulary.relations.contrasts.get, meanings.vocabulary.forms.base
    as_written = longest_phrase(keys, at, look_up)
    stop, sides = longest_phrase([base(key) for key in keys[at : at + 4]], 0, look_up)
    return (
        (at + stop, sides)
        if sides and (not as_written[1] or at + stop > as_written[0])
        else as_written
    )


def _inside(statement: Statement, term: Term) -> tuple[int, list[Mention[Side]]]:
    meanings, key = statement.meanings, statement.keys[term.at]
    stop = meanings.paraphrases([token.key for token in statement.tokens], term.at)[0]
    paraphrases = [p for p in term.meaning.paraphrases if p.is_exact] or term.meaning.paraphrases[
        :1
    ]
    sides: set[int] = set()
    about: dict[str, Meaning] = {}
    for keys in (paraphrase.keys[:_GLOSS_REACH] for paraphrase in paraphrases):
        for at, word in enumerate(keys):
            found = _sides_at(keys, at, meanings)[1]
            if {"not", "no", "without"} & {*keys[:at]}:
                break
            sides.update(found)
            if not found and word not in STOP_WORDS and len(about) < 3:  # noqa: PLR2004
                about[word] = meanings.of(word)
    for prefix, word in _PREFIXES.items():
        if key.startswith(prefix) and len(root := key.removeprefix(prefix)) >= _SHORTEST_ROOT:
            sides = set(_sides_at([word], 0, meanings)[1])
            about = about or {root: meanings.of(root)}
    place = Place(statement, term.at, stop)
    return stop, [
        Mention(place, Side(side, is_inside=True), inner=tuple(about.values()))
        for side in sorted(sides)
        if -side not in sides
    ]


def _are_same(one: Mention[Side], other: Mention[Side]) -> bool:
    return one.value.axis == other.value.axis and _are_about_the_same(one, other)


def _are_about_the_same(one: Mention[Side], other: Mention[Side]) -> bool:
    """The "low" in "hypotension" is about blood pressure, and nothing else."""
    return all(
        any(meaning.found_in(outside.offers) >= _SAME_TOPIC for meaning in inside.inner)
        for inside, outside in ((one, other), (other, one))
        if inside.value.is_inside and inside.inner
    )


def _are_opposed(links: Links, pair: Pair[Side]) -> bool:
    affinity, one, other = pair
    if isinstance(one.value.axis, str):
        is_opposed = other.value.axis in one.value.antonyms and affinity >= _SAME_PLACE_IN_WORDNET
    else:
        is_opposed = other.value.axis == -one.value.axis and (
            affinity >= _SAME_PLACE or _are_the_only_ones(pair, links)
        )
    if not is_opposed or not _are_about_the_same(one, other):
        return False
    # "unsafe" for "safe" is a negation, and "do not stop" agrees with "keep taking".
    shorter, longer = sorted((m.place.tokens[0].key for m in (one, other)), key=len)
    if longer.removesuffix(shorter) in _NEGATIVE_PREFIXES or _is_negated(one.place) != _is_negated(
        other.place
    ):
        return False
    return not _are_converse(one.place, other.place)


def _are_the_only_ones(pair: Pair[Side], links: Links) -> bool:
    """Two sentences that answer each other, with one direction each, need little else in common."""
    statements = pair.reference.place.statement, pair.rewrite.place.statement
    if any(links.of(statement) != [other] for statement, other in (statements, statements[::-1])):
        return False
    is_short = all(len(statement.terms) <= _SHORT_SENTENCE for statement in statements)
    return is_short and all(
        isinstance(axis := mention.value.axis, int)
        and -axis not in sides_in(statement, 0, len(statement.keys))
        for mention, statement in zip((pair.reference, pair.rewrite), statements, strict=True)
    )


def _is_negated(place: Place) -> bool:
    statement = place.statement
    clause = statement.clause_at(place.first)
    is_dependent = clause.opener in ("before", "after") and clause.first == place.first
    return is_negated_at(statement, max(0, place.first - is_dependent))


def _are_converse(one: Place, other: Place) -> bool:
    """ "A before B" is "B after A", and "A is higher than B" is "B is lower than A"."""
    objects = [_object(place) for place in (one, other)]
    if not all(objects):
        return False
    kept = coverage(objects[0], offers_of(objects[1]))
    rest = [term for term in other.statement.terms if term not in objects[1]]
    return kept < _SAME_OBJECT and coverage(objects[0], offers_of(rest)) > kept


def _object(place: Place) -> list[Term]:
    statement, first, stop = place
    keys = statement.keys
    if keys[first] not in _RELATIONS:
        stop = next(
            (at for at in range(stop, len(keys)) if keys[at] in ("than", "compared")), len(keys)
        )
    end = next((at for at in range(stop, len(keys)) if keys[at] in (",", ";", "and")), len(keys))
    return [term for term in statement.terms_in(stop, end) if term.stem != "compar"][:3]


def _phrase(place: Place) -> Place:
    """A small word is shown with the word that it is about."""
    statement, first, stop = place
    following = statement.terms_in(stop, min(stop + 3, statement.clause_at(first).stop))
    is_near = (
        following and statement.keys[stop].isalpha() and statement.keys[stop] not in ("and", "or")
    )
    return Place(statement, first, following[0].stop) if is_near else place
