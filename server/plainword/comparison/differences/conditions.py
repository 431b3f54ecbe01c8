"""`condition`: an instruction that lost its "if" or "unless"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from plainword.comparison.differences.doses import doses_in
from plainword.comparison.differences.help_calls import names_a_helper, sends_for_help
from plainword.comparison.differences.places import Found, Place, changed
from plainword.comparison.links import Links
from plainword.comparison.statements import Statement, offers_in
from plainword.comparison.terms import Idea, coverage, offers_of, weighty
from plainword.language import moods
from plainword.language.classes import MODALS
from plainword.language.negation import negators_of
from plainword.language.sentence import remembered
from plainword.lists import any_of, class_of_words

_KEPT = 0.42
_SAME_CLAUSE = 0.6
_SAME_VERB = 0.8
_GONE = 0.35
_FIRM = frozenset("if|unless|provided|providing|assuming|as long as|so long as".split("|"))
_AS_NEEDED = frozenset(("as needed", "as required", "as necessary", "prn", "where necessary"))
_GOES_ON = frozenset((",", "and", "or", ":", "-"))
# Conditions with no conjunction.
_PHRASE = re.compile(
    rf"\b(?:{any_of(class_of_words('patient-groups'))} (?:with|who|taking|on|receiving)"
    rf"|{any_of(class_of_words('condition-phrases'))})\b"
)
_AFTER_A_PHRASE = MODALS | {",", ";", ".", "need", "require"}
_LOOSE = class_of_words("loose-conditions")


# These carry one only before its words: "on waking", but not "on a new site".
_PLACING = frozenset(("in", "on"))
_OBJECT_REACH = 4


class _Condition(NamedTuple):
    place: Place
    opener: str
    """Empty if it has no conjunction."""
    terms: list[Idea]


def differences(links: Links) -> Iterator[Found]:
    """In the instructions of the reference that the rewrite keeps."""
    for statement in links.reference:
        links.pause()
        if not links.of(statement) or not _conditions(statement):
            continue
        is_told = moods.instructs(statement) or doses_in(statement) or moods.is_a_plan(statement)
        if is_told and (carrier := _carrier(statement, links)):
            yield from _lost(statement, carrier, links)
    for statement in links.rewrite if links.is_long else ():
        yield from _bare_command(statement, links)


@remembered
def _conditions(statement: Statement) -> list[_Condition]:
    keys = statement.keys
    spans: list[tuple[int, int, str]] = []
    for clause in statement.clauses:
        if clause.role != "condition" or keys[clause.first + 1] == "to":
            continue
        if clause.opener not in _GOES_ON:
            spans.append((clause.first, clause.stop, clause.opener))
        elif spans:
            spans[-1] = (spans[-1][0], clause.stop, spans[-1][2])
    for phrase in _PHRASE.finditer(statement.text):
        first = statement.text.count(" ", 0, phrase.start())
        ends = (at for at in range(first + 2, len(keys)) if keys[at] in _AFTER_A_PHRASE)
        if statement.clause_at(first).role != "condition":
            spans.append((first, next(ends, len(keys)), ""))
    return [
        _Condition(
            Place.trimmed(statement, first, stop), opener, statement.terms_in(first + 1, stop)
        )
        for first, stop, opener in spans
    ]


def _main_terms(statement: Statement) -> list[Idea]:
    inside = [range(c.place.first, c.place.stop) for c in _conditions(statement)]
    return [term for term in statement.terms if not any(term.at in span for span in inside)]


def _carrier(statement: Statement, links: Links) -> Statement | None:
    """The rewrite's sentence that gives the instruction itself, if one does."""
    partners = links.of(statement)
    if sends_for_help(statement) and not any(map(names_a_helper, partners)):
        return None
    main = _main_terms(statement)
    carrier = max(
        partners, key=lambda p: coverage(main, p.offers) + links.coverage(statement, p) / 5
    )
    is_source = links.of(carrier)[0] is statement
    if not weighty(main) or len(links.reference) == 1:
        is_kept = is_source and (not links.is_long or coverage(main, carrier.offers) >= _KEPT)
        is_kept = is_kept and (
            len(statement.clauses) <= len(_conditions(statement)) + 3
            or coverage(main, carrier.offers) >= _GONE
        )
    else:
        is_kept = coverage(main, offers_in(partners)) >= (
            _KEPT if is_source else _SAME_CLAUSE + 0.15
        )
    return carrier if is_kept else None


def _lost(statement: Statement, carrier: Statement, links: Links) -> Iterator[Found]:
    partners = links.of(statement)
    theirs = [condition for partner in partners for condition in _conditions(partner)]
    ours = [condition for source in links.of(carrier) for condition in _conditions(source)]
    # A condition in new words may stand for any, but one that repeats the main clause may not.
    main = offers_of(_main_terms(statement))
    has_spare = any(
        all(_likeness(c, other) < _GONE for other in ours) and coverage(c.terms, main) < _SAME_VERB
        for c in theirs
    )
    own = [p for p in partners if p is carrier or links.of(p)[0] is statement]
    for condition in _conditions(statement):
        counterpart = max(theirs, key=lambda other: _likeness(condition, other), default=None)
        if counterpart and _likeness(condition, counterpart) >= _GONE:
            if _is_reversed(condition, counterpart):
                yield changed("condition", condition.place, counterpart.place)
            continue
        # One item of a list under "if" is an omission, and not a lost condition.
        is_item = theirs and condition.place.first < statement.sentence.own
        if not (has_spare or is_item or _is_put_otherwise(condition, own, links)):
            yield _found(condition, carrier)


def _bare_command(statement: Statement, links: Links) -> Iterator[Found]:
    """ "Stop taking it" is too short to be linked, but may come from a sentence with an "if"."""
    if len(weighty(statement.terms)) > 1 or statement.sentence.is_heading or _conditions(statement):
        return
    if (
        not moods.instructs(statement)
        or not statement.forms.isdisjoint(_LOOSE)
        or any(negators_of(statement).values())
    ):
        return
    said = offers_in(links.rewrite)
    for source in links.candidates[statement]:
        is_free = links.of(source) in ([], [statement]) and moods.instructs(source)
        if is_free and coverage(weighty(statement.terms), source.offers) >= _SAME_VERB:
            firm = (condition for condition in _conditions(source) if condition.opener in _FIRM)
            lost = [
                condition for condition in firm if coverage(condition.terms, said) < _SAME_CLAUSE
            ]
            if lost:
                yield _found(lost[0], statement)
                return


def _found(condition: _Condition, carrier: Statement) -> Found:
    message = f"The rewrite lacks this instruction's condition: {condition.place.quote}."
    return Found("condition", True, message, condition.place, Place.whole(carrier))


def _likeness(one: _Condition, other: _Condition) -> float:
    if one.opener in _AS_NEEDED and other.opener in _AS_NEEDED:
        return 1
    return max(coverage(a.terms, offers_of(b.terms)) for a, b in ((one, other), (other, one)))


def _is_put_otherwise(condition: _Condition, partners: list[Statement], links: Links) -> bool:
    statement = condition.place.statement
    beside = (s for p in partners for s in links.rewrite[max(0, p.number - 1) : p.number + 2])
    # "Still in pain? Take another."
    near = [
        *partners,
        *(s for s in beside if "?" in s.forms or (not links.of(s) and not links.is_long)),
    ]
    words = {word for other in near for word in other.forms}
    if condition.opener in _AS_NEEDED:
        return not words.isdisjoint(("need", "can", "may", "necessary", "require"))
    telling = weighty(condition.terms)
    headings = offers_of(term for partner in partners for term in partner.heading_terms)
    if not words.isdisjoint(("?", "exception")) or coverage(telling, headings) >= _SAME_CLAUSE:
        return True
    if not telling:
        return condition.opener not in _FIRM or not words.isdisjoint(_LOOSE)
    rest = offers_of(term for term in statement.terms if term not in condition.terms)
    said = coverage([t for t in telling if t.word.found_in(rest) < 1] or telling, offers_in(near))
    markers = _LOOSE & (words - statement.forms)
    is_marked = bool(markers - _PLACING) or any(_leads_to(markers, telling, s) for s in near)
    if said >= _SAME_CLAUSE or (said >= _GONE and not condition.opener):
        return is_marked or condition.opener not in _FIRM or ":" in words
    unexplained = [term for other in near for term in weighty(links.unexplained(other))]
    return is_marked and (said >= _GONE or len(unexplained) > 1)


def _leads_to(markers: frozenset[str], terms: list[Idea], statement: Statement) -> bool:
    places = (at for at, key in enumerate(statement.keys.all) if key in markers)
    objects = (statement.terms_in(at + 1, at + 1 + _OBJECT_REACH) for at in places)
    return any(coverage(terms, offers_of(following)) > 0 for following in objects)


def _is_reversed(one: _Condition, other: _Condition) -> bool:
    """ "if" for "unless", with no "not" or "only" to make up for it."""
    if {one.opener, other.opener} != {"if", "unless"} or _likeness(one, other) < _SAME_CLAUSE:
        return False
    statements = (one.place.statement, other.place.statement)
    first, second = (sum(map(bool, negators_of(s).values())) for s in statements)
    has_exception = any(
        not s.forms.isdisjoint(("only", "but", "except", "otherwise")) for s in statements
    )
    return first == second and not has_exception
