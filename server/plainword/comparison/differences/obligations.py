"""`condition`: a "must" that became a "may", or the other way round."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from plainword.comparison.differences.places import Found, Place, changed
from plainword.comparison.links import Links
from plainword.comparison.statements import Statement
from plainword.comparison.terms import Idea, coverage, offers_of
from plainword.language import moods
from plainword.language.clauses import Clause
from plainword.language.negation import negators_of
from plainword.language.sentence import remembered
from plainword.lists import any_of, class_of_words, cues

Force = Literal["", "must", "command", "may", "choice", "must not", "need not"]

_DUTIES = (cue for cue, force in cues("duty").items() if force == "must")
_MUST = re.compile(rf"\b{any_of([*_DUTIES, *class_of_words('binding-words')])}\b")
_MAY = re.compile(r"\b(?:may|might|can|could)\b(?! (?:not|only|never)\b)")
_CHOICE = re.compile(
    r"\b(?:if you (?:like|want|wish|prefer|feel like|choose)|(?:want|wish|choose) to|optional)\b"
)
_NEED_NOT = re.compile(
    r"\b(?:not (?:need|have) to|need not|no need|not (?:necessary|required|needed))\b"
)
_MUST_NOT = re.compile(r"\b(?:(?:must|should|shall) (?:not|never)|contraindicated)\b")
# With one of these, a duty is already a choice; or a "may" is a limit.
_HEDGES = frozenset(("consider", "or", "usually", "expect", "able"))
_LIMITS = frozenset(("only", "most"))
_STRICT = frozenset(("must", "required", "mandatory", "obliged"))
_CARERS = frozenset(("we", "doctor", "doctors", "nurse", "team", "surgeon"))
_SAME_CLAUSE = 0.42
_SAME_CLAUSE_IF_FIRM = 0.28
_SAME_VERB = 0.6


class _Duty(NamedTuple):
    statement: Statement
    clause: Clause
    force: Force
    terms: list[Idea]

    @property
    def place(self) -> Place:
        return Place.trimmed(self.statement, self.clause.first, self.clause.stop)


def differences(links: Links) -> Iterator[Found]:
    """Each main clause whose counterpart binds the reader more, or less."""
    for statement in links.reference:
        links.pause()
        partners = links.of(statement)
        if not any(
            _MAY.search(p.text) or _MUST.search(p.text) or _CHOICE.search(p.text) for p in partners
        ):
            continue
        others = [duty for partner in partners for duty in _duties(partner)]
        for duty in _duties(statement) if others else ():
            fits = [_fit(duty, other) for other in others]
            other = others[fits.index(max(fits))]
            if _answers(duty, other, max(fits), links) and (remark := _shift(duty, other)):
                yield changed("condition", duty.place, other.place, remark)


def _fit(duty: _Duty, other: _Duty) -> float:
    """A pronoun leaves its noun in another clause of the sentence."""
    said = coverage(duty.terms, offers_of(other.terms))
    return 0.7 * said + 0.3 * coverage(duty.terms, other.statement.offers) if said else 0


def _answers(duty: _Duty, other: _Duty, said: float, links: Links) -> bool:
    if links.is_firm(duty.statement, other.statement):
        return said >= _SAME_CLAUSE_IF_FIRM
    is_source = links.of(other.statement)[0] is duty.statement
    is_alike = links.likeness(duty.statement, other.statement) >= _SAME_VERB
    return is_source and said >= (_SAME_CLAUSE_IF_FIRM if is_alike else _SAME_CLAUSE)


@remembered
def _duties(statement: Statement) -> list[_Duty]:
    mains = (
        clause for clause in statement.clauses if clause.role == "main" or clause.opener == "who"
    )
    found = ((clause, statement.terms_in(clause.first, clause.stop)) for clause in mains)
    return [_Duty(statement, c, _force(statement, c), terms) for c, terms in found if terms]


def _force(statement: Statement, clause: Clause) -> Force:
    text = statement.keys.text(clause.first, clause.stop)
    if negators_of(statement)[clause]:
        is_forbidden = _MUST_NOT.search(text) or moods.is_command(statement, clause)
        return "need not" if _NEED_NOT.search(text) else "must not" if is_forbidden else ""
    is_free = _MAY.search(text)
    if (choice := _CHOICE.search(statement.text)) and (is_free or not choice[0].endswith(" to")):
        return "choice"
    if is_free:
        return "" if _MUST.search(statement.text) else "may"
    if _MUST.search(text):
        return "must"
    return "command" if moods.is_command(statement, clause) else ""


def _shift(duty: _Duty, other: _Duty) -> str:
    forces = duty.force, other.force
    if forces in (("must not", "need not"), ("must", "choice"), ("command", "choice")):
        is_weaker = True
    elif forces in (("must", "may"), ("command", "may")):
        is_weaker = _is_loosened(duty, other)
    else:
        is_weaker = False
    if is_weaker:
        return ", which is not as binding"
    is_permission = duty.force in ("may", "choice") and moods.is_instruction(
        duty.statement, duty.clause
    )
    is_stronger = (
        is_permission
        and "must" in other.statement.forms
        and _LIMITS.isdisjoint(duty.statement.forms)
    )
    is_stronger = (is_stronger and other.force == "must") or forces == ("need not", "must not")
    return ", which is more binding" * is_stronger


def _is_loosened(duty: _Duty, other: _Duty) -> bool:
    statements, keys = (duty.statement, other.statement), other.statement.keys
    is_limit = any(q.bound for s in statements for q in s.quantities) or not _LIMITS.isdisjoint(
        other.statement.forms
    )
    is_hedged = "must" not in duty.statement.forms and not _HEDGES.isdisjoint(duty.statement.forms)
    if is_limit or is_hedged:
        return False
    at = next(
        at
        for at in range(other.clause.first, other.clause.stop)
        if _MAY.match(keys.text(at, at + 2))
    )
    verbs = [term for term in other.terms if term.at > at][:1] or other.terms
    has_same_verb = coverage(verbs, offers_of(duty.terms)) >= _SAME_VERB
    if duty.force == "must":
        is_said = _fit(duty, other) >= _SAME_CLAUSE
        return (
            has_same_verb
            or keys[at - 1] == "you"
            or (is_said and not _STRICT.isdisjoint(duty.statement.forms))
        )
    # "Take it with food" may fairly become "you can take it with food".
    return has_same_verb and keys[at] != "can" and keys[at - 1] not in _CARERS
