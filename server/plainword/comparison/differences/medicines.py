"""`medicine`: one drug named in place of another."""

from collections.abc import Iterator

from plainword.comparison.differences.pairing import Mention, Pair, pair_off
from plainword.comparison.differences.places import Found, Place, changed
from plainword.comparison.links import Links
from plainword.comparison.statements import Statement

Drug = frozenset[str]

_SAME_PLACE = 0.2


def differences(links: Links) -> Iterator[Found]:
    """A brand is the same as its ingredient, and a British name as its American one."""
    pairing = pair_off(links, _mentions, _are_same, _are_rivals)
    for _, reference, rewrite in pairing.changed:
        yield changed("medicine", reference.place, rewrite.place)
    named = {i for s in links.reference for term in s.terms for i in term.drug}
    for mention in pairing.added:
        place = mention.place
        partner = next(map(Place.whole, links.of(place.statement)), None)
        if partner and named.isdisjoint(mention.value):
            message = f"The rewrite names {place.quote}, which the reference does not."
            yield Found("addition", False, message, partner, place)


def _mentions(statement: Statement) -> list[Mention[Drug]]:
    return [
        Mention(Place(statement, term.at, term.stop), term.drug, (term.drug,))
        for term in statement.terms
        if term.drug
    ]


def _are_same(one: Drug, other: Drug) -> bool:
    """ "insulin" may stand for "insulin glargine"."""
    if one == other or len(one) != len(other) or len(one) > 1:
        return one == other
    shorter, longer = sorted((*one, *other), key=len)
    return longer.startswith(f"{shorter} ")


def _are_rivals(pair: Pair[Drug]) -> bool:
    """A mixture may be named by all of its ingredients."""
    for mixture, part in (pair[1:], pair[:0:-1]):
        named = {i for term in part.place.statement.terms for i in term.drug}
        if len(mixture.value) > 1 and part.value <= mixture.value <= named:
            return False
    return pair.affinity >= _SAME_PLACE
