"""`negation`: the very same verb, with its "not" in one text and without it in the other."""

from collections.abc import Iterator

from plainword import thresholds
from plainword.comparison.differences.claims import Claim, claims_in, negation_between
from plainword.comparison.differences.places import Found
from plainword.comparison.differences.rewordings import is_reworded
from plainword.comparison.ideas import Idea
from plainword.comparison.links import Links
from plainword.language.classes import AUXILIARIES, NEGATORS

# The verb of "is not currently recommended" is so many tokens after its "not".
_TO_THE_VERB = 2


def differences(links: Links) -> Iterator[Found]:
    """Another negative word may hide it from `negations.py`: "Those without pain were included"."""
    for statement in (*links.reference, *links.rewrite):
        links.pause()
        partners = [p for p in links.of(statement) if links.is_firm(statement, p)]
        for claim in claims_in(statement) if partners else ():
            verb = _denied_verb(claim)
            own = (
                i for s in links.of(partners[0]) for i in s.ideas if verb and i.stem == verb.stem
            )
            if not verb or len(list(own)) > 1:
                continue
            uses = [
                (c, i)
                for p in partners
                for c in claims_in(p)
                for i in c.ideas
                if i.stem == verb.stem
            ]
            if len(uses) == 1 and _is_affirmed(*uses[0]):
                plain = uses[0][0]
                if claim.said_by(plain) >= thresholds.PARTLY_SAID and not is_reworded(claim, plain):
                    yield negation_between(claim, plain, is_lost=links.is_in_reference(statement))


def _denied_verb(claim: Claim) -> Idea | None:
    keys = claim.statement.keys
    for at in claim.negators if claim.clause.role != "condition" else ():
        if keys[at] == "not" and keys[at - 1] in AUXILIARIES:
            following = claim.statement.ideas_in(at + 1, at + 1 + _TO_THE_VERB)
            return next((idea for idea in following if not keys[idea.at].endswith("ly")), None)
    return None


def _is_affirmed(claim: Claim, verb: Idea) -> bool:
    """Not in "no pain was reported", nor in "it showed no effect"."""
    keys, clause = claim.statement.keys, claim.clause
    is_helped = not AUXILIARIES.isdisjoint(keys.among(verb.at - _TO_THE_VERB - 1, verb.at))
    is_denied = not (NEGATORS - {"without"}).isdisjoint(keys.among(clause.first, clause.stop))
    return is_helped and not is_denied and clause.role != "condition"
