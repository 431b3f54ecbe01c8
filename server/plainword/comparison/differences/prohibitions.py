"""`omission` of a prohibition."""

from collections.abc import Iterator

from plainword.comparison.differences.claims import Claim, claims_in
from plainword.comparison.differences.places import Found, Place
from plainword.comparison.differences.rewordings import is_reworded
from plainword.comparison.links import Links
from plainword.comparison.statements import Statement
from plainword.comparison.terms import weighty
from plainword.language.negation import is_prohibition, negators_of

_FAINTLY_ALIKE = 0.12
_SAID = 0.3
_SURELY_SAID = 0.55


def dropped(claim: Claim, links: Links) -> Iterator[Found]:
    """For a prohibition with no counterpart, which may yet be kept in some other way."""
    statement = claim.statement
    near = dict.fromkeys((*links.of(statement), *links.candidates[statement]))
    if not _goes_on_from_one(claim, links) and not any(
        _keeps(other, claim, links) for other in near
    ):
        place = claim.place if links.of(statement) else Place.whole(statement)
        yield Found(
            "omission", True, f"The rewrite lacks this prohibition: {place.quote}.", place, None
        )


def dropped_double_negations(links: Links) -> Iterator[Found]:
    """ "Never skip a dose" has no negation left, and is still a prohibition."""
    for statement in links.reference:
        if not links.of(statement) and not statement.forms.isdisjoint(("not", "never")):
            for claim in claims_in(statement):
                if not claim.negators and is_prohibition(statement, claim.clause):
                    yield from dropped(claim, links)


def _goes_on_from_one(claim: Claim, links: Links) -> bool:
    """ "So it is not advised for these patients" may be merged with the sentence before it."""
    number = claim.statement.number
    if not number or weighty(claim.terms) or claim.subject:
        return False
    return any(any(negators_of(other).values()) for other in links.of(links.reference[number - 1]))


def _keeps(other: Statement, claim: Claim, links: Links) -> bool:
    """A reference may say a thing twice where its rewrite says it once, or says it freely."""
    is_partner = other in links.of(claim.statement)
    is_stray = not links.of(other) and links.likeness(claim.statement, other) > _FAINTLY_ALIKE
    spare = links.unexplained(other) if is_partner or is_stray else []
    for theirs in claims_in(other):
        has_spare, said = any(term in spare for term in theirs.terms), claim.said_by(theirs)
        if theirs.negators:
            if said >= (_SAID if is_partner else _SURELY_SAID) or (has_spare and is_stray):
                return True
        elif (has_spare or said >= (_SAID if claim.bounds else _SURELY_SAID)) and is_reworded(
            claim, theirs
        ):
            return True
    return False
