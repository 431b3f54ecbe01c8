"""`condition`: an instruction that lost its "if" or "unless", or a "must" that became a "may"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from plainword.comparison.clauses import MODALS, Clause
from plainword.comparison.differences import moods
from plainword.comparison.differences.numbers import is_dose
from plainword.comparison.differences.places import Found, Place, changed
from plainword.comparison.differences.polarity import negators_in
from plainword.comparison.links import Links
from plainword.comparison.statements import Statement, offers_in
from plainword.comparison.terms import Term, coverage, offers_of

_MOST_PARTNERS = 8
_KEPT = 0.45
_SAME_CLAUSE = 0.6
_GONE = 0.35
_FIRM = frozenset(("if", "unless", "provided", "providing", "as long as", "so long as"))
_AS_NEEDED = frozenset(("as needed", "as required", "as necessary", "prn", "where necessary"))
_GROUP = re.compile(
    r"(?:patients|people|those|anyone|individuals|women|children) (?:with|who|taking|on|receiving)\b"
    r"|only (?:on|after|with|under|in|for)\b|cases of"
)
# Any of these may carry a condition in other words.
_LOOSE = frozenset(
    """after any anyone before case during event first following for in need needed on once only
    otherwise should sign then those upon where whether while who with without ? : require
    necessary wait""".split()
)
_AFTER_A_GROUP = MODALS | {",", ";", ".", "need", "require"}
_MUST = re.compile(
    r"\b(?:must|shall|should|(?:need|needs|have|has) to|(?:is|are) to|required|obliged|essential|mandatory"
    r"|compulsory|vital|necessary|always)\b"
)
_MAY = re.compile(r"\b(?:may|might|can|could|optional|optionally)\b(?! (?:not|only|never)\b)")
_BY_CHOICE = re.compile(
    r"\b(?:if you (?:like|want|wish|prefer|feel like|choose)|may (?:want|wish|like|choose)|optional)\b"
)
_NEED_NOT = re.compile(
    r"\b(?:not (?:need|have) to|need not|no need|not (?:necessary|required|needed))\b"
)
_MUST_NOT = re.compile(
    r"\b(?:(?:must|should|shall) (?:not|never)|^(?:do not|never|avoid)|contraindicated)\b"
)
_HEDGED = frozenset(("consider", "considered", "or", "usually", "expect", "able"))


class _Condition(NamedTuple):
    place: Place
    opener: str
    terms: list[Term]


def differences(links: Links) -> Iterator[Found]:
    """In the instructions of the reference that the rewrite keeps."""
    for statement in links.reference:
        links.pause()
        partners = links.of(statement)[:_MOST_PARTNERS]
        is_dosing = any(is_dose(quantity, statement) for quantity in statement.quantities[:8])
        if partners and (moods.instructs(statement) or is_dosing or moods.is_a_plan(statement)):
            yield from _lost_conditions(statement, partners, links)
        for clause in statement.clauses if partners else ():
            yield from _weakened(statement, clause, partners)


def _conditions(statement: Statement) -> Iterator[_Condition]:
    keys = statement.keys
    for clause in statement.clauses:
        first, stop, opener = clause.first, clause.stop, clause.opener
        if clause.role != "condition":
            starts = (at for at in range(first, stop) if _GROUP.match(keys.text(at, at + 2)))
            first, opener = next(starts, stop), "with"
            ends = (at for at in range(first + 2, len(keys)) if keys[at] in _AFTER_A_GROUP)
            stop = next(ends, len(keys)) if first < stop else stop
        elif (
            not opener.replace(" ", "").isalpha()
            or opener in ("and", "or")
            or keys[first + 1] == "to"
        ):
            continue
        if first < stop:
            place = Place.trimmed(statement, first, stop)
            yield _Condition(place, opener, statement.terms_in(first + (opener == "with"), stop))


def _lost_conditions(
    statement: Statement, partners: list[Statement], links: Links
) -> Iterator[Found]:
    conditions = list(_conditions(statement))
    inside = {term.at for condition in conditions for term in condition.terms}
    main = [term for term in statement.terms if term.at not in inside]
    is_help_gone = moods.sends_for_help(statement) and not any(map(moods.names_a_helper, partners))
    if (
        not conditions
        or is_help_gone
        or (
            main
            and coverage(main, offers_in(partners)) < _KEPT
            and any(t.weight == 1 for t in main)
        )
    ):
        return
    carrier = max(
        partners,
        key=lambda other: coverage(main, other.offers) + 0.2 * links.coverage(statement, other),
    )
    theirs = [c for other in partners for c in _conditions(other)]
    ours = [c for s in links.of(carrier)[:_MOST_PARTNERS] for c in _conditions(s)]
    for condition in conditions:
        counterpart = max(theirs, key=lambda c: _likeness(condition, c), default=None)
        if counterpart and _likeness(condition, counterpart) >= _GONE:
            if _is_reversed(condition, counterpart):
                yield changed("condition", condition.place, counterpart.place)
            continue
        spare = [c for c in theirs if all(_likeness(c, other) < _GONE for other in ours)]
        own = [p for p in partners if p is carrier or links.candidates[p][:1] == [statement]]
        if spare or _is_put_otherwise(condition, own, links):
            continue
        message = (
            f"The rewrite keeps the instruction but lacks its condition: {condition.place.quote}."
        )
        yield Found("condition", True, message, condition.place, Place.whole(carrier))


def _likeness(one: _Condition, other: _Condition) -> float:
    if one.opener in _AS_NEEDED and other.opener in _AS_NEEDED:
        return 1
    return max(
        coverage(one.terms, offers_of(other.terms)),
        0.8 * coverage(other.terms, offers_of(one.terms)),
    )


def _is_put_otherwise(condition: _Condition, partners: list[Statement], links: Links) -> bool:
    statement = condition.place.statement
    # "Still in pain? Take another."
    numbers = {
        n for p in partners for n in (p.number - 1, p.number + 1) if 0 <= n < len(links.rewrite)
    }
    beside = (links.rewrite[number] for number in sorted(numbers))
    near = [*partners, *(s for s in beside if s.keys[len(s.keys) - 1] == "?" or not links.of(s))]
    words = {word for other in near for word in other.words}
    if condition.opener in _AS_NEEDED:
        return not words.isdisjoint(("need", "can", "may", "necessary", "require"))
    headings = offers_of(term for partner in partners for term in partner.heading_terms)
    telling = [term for term in condition.terms if term.weight == 1]
    if not telling or coverage(telling, headings) >= _SAME_CLAUSE:
        return condition.opener not in _FIRM or bool(telling) or not words.isdisjoint(_LOOSE)
    if not words.isdisjoint(("?", "exception")):
        return True
    rest = offers_of(term for term in statement.terms if term not in condition.terms)
    telling = [term for term in telling if term.meaning.found_in(rest) < 1] or telling
    said = coverage(telling, offers_in(near))
    is_marked = not _LOOSE.isdisjoint(words - statement.words)
    if said >= _SAME_CLAUSE:
        return is_marked or condition.opener not in _FIRM or ":" in words
    unexplained = [
        t
        for s in near
        for t in s.terms
        if t.weight == 1 and t.meaning.found_in(offers_in(links.of(s))) < _GONE
    ]
    return is_marked and (said >= _GONE or len(unexplained) > 1)


def _is_reversed(one: _Condition, other: _Condition) -> bool:
    """ "if" for "unless", with no "not" or "only" to make up for it."""
    if {one.opener, other.opener} != {"if", "unless"} or _likeness(one, other) < _SAME_CLAUSE:
        return False
    statements = (one.place.statement, other.place.statement)
    counts = [sum(bool(negators_in(s, clause)) for clause in s.clauses) for s in statements]
    has_exception = any(
        not s.words.isdisjoint(("only", "but", "except", "otherwise")) for s in statements
    )
    return counts[0] == counts[1] and not has_exception


def _weakened(statement: Statement, clause: Clause, partners: list[Statement]) -> Iterator[Found]:
    terms = statement.terms_in(clause.first, clause.stop)
    if clause.role != "main" or not terms:
        return
    others = [(p, c) for p in partners for c in p.clauses if c.role == "main"]
    fits = [coverage(terms, offers_of(p.terms_in(c.first, c.stop))) for p, c in others]
    if not fits or max(fits) < _KEPT:
        return
    partner, other = others[fits.index(max(fits))]
    text = statement.keys.text(
        statement.keys.past(clause.first, ",", ".", "and", "but"), clause.stop
    )
    other_text = partner.keys.text(other.first, other.stop)
    whole, other_whole = (s.keys.text(0, len(s.keys)) for s in (statement, partner))
    is_negated = bool(negators_in(statement, clause)), bool(negators_in(partner, other))
    is_command = moods.is_command(statement, clause)
    if all(is_negated):
        is_weaker = bool(
            _MUST_NOT.search(text) and _NEED_NOT.search(other_text)
        ) and not _NEED_NOT.search(text)
        is_weaker |= bool(
            _NEED_NOT.search(text) and _MUST_NOT.search(other_text)
        ) and not _NEED_NOT.search(other_text)
    elif any(is_negated) or _MAY.search(text) or _BY_CHOICE.search(whole):
        is_weaker = (
            not any(is_negated)
            and bool(_MAY.search(text))
            and "must" in other_text.split()
            and not _MUST.search(whole)
            and not _MAY.search(other_whole)
            and max(fits) >= _SAME_CLAUSE
            and moods.is_instruction(statement, clause)
            and "only" not in statement.words
        )
    elif _BY_CHOICE.search(other_whole):
        is_weaker = is_command or bool(_MUST.search(text))
    else:
        is_limit = (
            any(q.bound for q in (*statement.quantities, *partner.quantities))
            or "only" in partner.words
            or "most" in partner.words
        )
        is_firm = "must" in text.split() or not _HEDGED & statement.words
        is_due = bool(_MUST.search(text)) and is_firm
        is_free = _MAY.search(other_text) and not _MUST.search(other_whole)
        is_plain_command = (
            is_command and re.search(r"\byou (?:may|might|could)\b", other_text) and is_firm
        )
        is_weaker = bool(
            (is_due or is_plain_command)
            and is_free
            and not is_limit
            and _governs_the_same(statement, clause, partner, other)
        )
    if is_weaker:
        places = (
            Place.trimmed(statement, clause.first, clause.stop),
            Place.trimmed(partner, other.first, other.stop),
        )
        yield changed(
            "condition",
            *places,
            ", which is not as binding"
            if not _MAY.search(text) and not _NEED_NOT.search(text)
            else ", which is more binding",
        )


def _governs_the_same(
    statement: Statement, clause: Clause, partner: Statement, other: Clause
) -> bool:
    """Whether the verb after the "may" is one that the reference has."""
    at = next(
        at for at in range(other.first, other.stop) if _MAY.match(partner.keys.text(at, at + 2))
    )
    governed = partner.terms_in(at, other.stop)[:2] or partner.terms_in(other.first, at)
    offers = offers_of(statement.terms_in(clause.first, clause.stop))
    return partner.keys[at - 1] == "you" or coverage(governed, offers) >= _SAME_CLAUSE
