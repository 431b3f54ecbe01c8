"""`medicine`: one drug named in place of another."""

from collections.abc import Iterable, Iterator

from plainword.comparison.differences.mentions import Mention, Pair
from plainword.comparison.differences.pairing import pair_off
from plainword.comparison.differences.places import Found, Place, changed
from plainword.comparison.links import Links
from plainword.comparison.statements import Statement
from plainword.comparison.terms import Idea

_SAME_PLACE = 0.15
# For a drug that the reference does name, only elsewhere.
_SURELY_SAME_PLACE = 0.45
_SYNONYM = 0.84


def differences(links: Links) -> Iterator[Found]:
    """A brand is the same as its ingredient, and a British name as its American one."""
    mentions = {
        s: [Mention(Place(s, term.at, term.stop), term, term.stem) for term in s.terms if term.drug]
        for s in (*links.reference, *links.rewrite)
    }
    if not any(mentions[statement] for statement in links.rewrite):
        return
    rules = _Rules(_ingredients(links.reference))
    pairing = pair_off(links, mentions, rules)
    for pair in pairing.changed:
        yield changed("medicine", pair.reference.place, pair.rewrite.place)
    for mention in filter(rules.is_new, pairing.added):
        if partners := links.of(mention.statement):
            message = f"The rewrite names {mention.place.quote}, which the reference does not."
            yield Found("addition", False, message, Place.whole(partners[0]), mention.place)


class _Rules:
    def __init__(self, named: set[str]) -> None:
        self._named = named

    def is_new(self, mention: Mention[Idea]) -> bool:
        return self._named.isdisjoint(mention.value.drug)

    def to_agree(self, pair: Pair[Idea]) -> float | None:
        one, other = pair.reference.value, pair.rewrite.value
        if len(one.drug) > 1 or len(other.drug) > 1:
            return 0 if one.drug == other.drug else None
        # "insulin" may stand for "insulin glargine".
        shorter, longer = sorted((one.stem, other.stem), key=len)
        is_same = longer.startswith(f"{shorter} ") or one.word.found_in(other.word.own) >= _SYNONYM
        return 0 if is_same else None

    def to_differ(self, pair: Pair[Idea]) -> float | None:
        # A mixture may be named by all of its ingredients.
        for mixture, part in (pair.both, pair.both[::-1]):
            if part.value.drug < mixture.value.drug <= _ingredients([part.statement]):
                return None
        # The reference may spell it in a way that no list has.
        name = pair.rewrite.place.tokens[0].key
        if name.endswith("e") and name[:-1] in pair.reference.statement.forms:
            return None
        if self.is_new(pair.rewrite):
            return _SAME_PLACE
        return _SURELY_SAME_PLACE if pair.is_firm or not pair.links.is_long else None

    def may_be_exchanged(self, mention: Mention[Idea]) -> bool:  # noqa: ARG002
        return True


def _ingredients(statements: Iterable[Statement]) -> set[str]:
    return {name for statement in statements for term in statement.terms for name in term.drug}
