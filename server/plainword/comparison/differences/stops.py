"""An instruction to stop a medicine that was invented, or lost from a call for help."""

from collections.abc import Iterator, Sequence

from plainword.comparison.differences.help_calls import sends_for_help
from plainword.comparison.differences.places import Found, Place, in_doubt
from plainword.comparison.ideas import Idea, coverage, offers_of
from plainword.comparison.links import Links
from plainword.comparison.statements import Statement
from plainword.language.moods import is_command, is_instruction
from plainword.language.negation import negators_of
from plainword.language.sentence import remembered
from plainword.lists import class_of_words

_STOPPING = class_of_words("stopping-verbs")
_MEDICINES = frozenset(("medicine", "medication", "tablet", "capsule", "pill", "dose", "taking"))
_LIKE_STOPPING = ("off", "out", "miss", "until", "cessation", "discontinuation", "withdraw")
# "Hold" and "stop" have other senses before these.
_NOT_STOPPED = frozenset(("on", "onto", "still", "bleeding", "smoking", "pressure"))


def differences(links: Links) -> Iterator[Found]:
    """The word is too common to weigh much in a link, and too important to pass over."""
    for statement in filter(sends_for_help, links.reference):
        links.pause()
        partners = [p for p in links.of(statement) if not p.sentence.is_heading]
        if partners and _stops(statement) and not any(map(_may_stop, _around(partners, links))):
            place = _stops(statement)[0].clause
            message = f"The rewrite does not say to stop, as the reference does: {place.quote}."
            yield Found("omission", True, message, place, Place.whole(partners[0]))
    for statement in links.rewrite:
        links.pause()
        for place in _stops(statement):
            clause = statement.clause_at(place.first)
            after = statement.ideas_in(place.stop, clause.stop)[:3]
            is_medicine = any(
                idea.drug
                or statement.meanings.facts(statement.keys[idea.at]).base in _MEDICINES
                or statement.keys[idea.at] in _MEDICINES
                for idea in after
            )
            if not (is_medicine and is_command(statement, clause)):
                continue
            drugs = [idea for idea in after if idea.drug]
            if not any(_may_stop(source, drugs) for source in links.of(statement)[:2]):
                quote = place.clause.quote
                message = f"The rewrite says {quote}, but the reference does not say to stop."
                found = Found("addition", True, message, None, place.clause)
                near = (*links.near(statement), *links.beside(statement))
                yield in_doubt(found) if any(map(_stops, near)) else found


@remembered
def _stops(statement: Statement) -> list[Place]:
    """Each verb that tells the reader to stop."""
    keys, found = statement.keys, []
    for at, key in enumerate(keys.all):
        if statement.meanings.facts(key).base in _STOPPING and keys[at + 1] not in _NOT_STOPPED:
            clause = statement.clause_at(at)
            is_denied = not {"not", "never"}.isdisjoint(keys.among(clause.first, at))
            if is_instruction(statement, clause) and not is_denied:
                found.append(Place(statement, at, at + 1))
    return found


def _around(partners: list[Statement], links: Links) -> list[Statement]:
    """With the sentences just before and after the surest, since a leaflet splits its sentences."""
    number = partners[0].number
    return [*partners, *links.rewrite[max(0, number - 1) : number + 2]]


def _may_stop(statement: Statement, drugs: Sequence[Idea] = ()) -> bool:
    """A looser test, for the other text: "do not take any more" and "leave it out" will do."""
    if not statement.forms.isdisjoint((*_STOPPING, *_LIKE_STOPPING)):
        return True
    for clause in (c for c, found in negators_of(statement).items() if found):
        # "Avoid grapefruit" stops no warfarin.
        ideas = statement.ideas_of(clause)
        is_about = (
            not drugs
            or coverage(drugs, offers_of(ideas)) == 1
            or "it" in statement.keys.among(clause.first, clause.stop)
        )
        if is_about and is_instruction(statement, clause):
            return True
    return False
