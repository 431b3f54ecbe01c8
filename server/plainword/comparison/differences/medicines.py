"""`medicine`: one drug named in place of another."""

from collections.abc import Iterator

from plainword.comparison.differences.pairing import Mention, Pair, pair_off
from plainword.comparison.differences.places import Found, Place, changed
from plainword.comparison.links import Links
from plainword.comparison.statements import Statement
from plainword.comparison.terms import Term

_SAME_PLACE = 0.15
# For a drug that the reference does name, only elsewhere.
_SURELY_SAME_PLACE = 0.5
_SYNONYM = 0.8


def differences(links: Links) -> Iterator[Found]:
    """A brand is the same as its ingredient, and a British name as its American one."""
    named = _ingredients(links.reference)

    def are_rivals(pair: Pair[Term]) -> bool:
        is_new = named.isdisjoint(pair.rewrite.value.drug)
        needed = _SAME_PLACE if is_new else _SURELY_SAME_PLACE
        return pair.affinity >= needed and not _is_spelled_out(pair)

    pairing = pair_off(links, _mentions, _are_same, are_rivals)
    for _, reference, rewrite in pairing.changed:
        yield changed("medicine", reference.place, rewrite.place)
    for mention in pairing.added:
        place = mention.place
        partner = next(map(Place.whole, links.of(place.statement)), None)
        if partner and named.isdisjoint(mention.value.drug):
            message = f"The rewrite names {place.quote}, which the reference does not."
            yield Found("addition", False, message, partner, place)


def _ingredients(statements: list[Statement]) -> set[str]:
    return {name for statement in statements for term in statement.terms for name in term.drug}


def _mentions(statement: Statement) -> list[Mention[Term]]:
    drugs = (term for term in statement.terms if term.drug)
    return [Mention(Place(statement, term.at, term.stop), term, (term.drug,)) for term in drugs]


def _are_same(one: Mention[Term], other: Mention[Term]) -> bool:
    """ "insulin" may stand for "insulin glargine"."""
    names = sorted(one.value.drug ^ other.value.drug, key=len)
    if len(names) != len(one.value.drug) + len(other.value.drug) or len(names) > 2:  # noqa: PLR2004
        return not names
    is_synonym = one.value.meaning.found_in(other.value.meaning.own) >= _SYNONYM
    return is_synonym or names[1].startswith(f"{names[0]} ")


def _is_spelled_out(pair: Pair[Term]) -> bool:
    """A mixture may be named by all of its ingredients."""
    return any(
        part.value.drug < mixture.value.drug <= _ingredients([part.place.statement])
        for mixture, part in ((pair.reference, pair.rewrite), (pair.rewrite, pair.reference))
    )
