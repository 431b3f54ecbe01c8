"""`condition`: an "if" that was lost, added or changed."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from plainword import thresholds
from plainword.comparison.differences.doses import doses_in
from plainword.comparison.differences.help_calls import names_a_helper, sends_for_help
from plainword.comparison.differences.places import Found, Place, changed, in_doubt
from plainword.comparison.ideas import Idea, coverage, offers_of, weighty
from plainword.comparison.links import Links
from plainword.comparison.statements import Statement, offers_in
from plainword.language import moods
from plainword.language.classes import MODALS
from plainword.language.negation import negators_of
from plainword.language.sentence import remembered
from plainword.lists import any_of, class_of_words

_AS_NEEDED = frozenset(("as needed", "as required", "as necessary", "prn", "where necessary"))
_GOES_ON = frozenset((",", "and", "or", ":", "-"))
_PHRASE = re.compile(
    rf"\b(?:{any_of(class_of_words('patient-groups'))} (?:with|who|taking|on|receiving)"
    rf"|{any_of(class_of_words('condition-phrases'))})\b"
)
_EITHER_WAY = re.compile(rf"\b{any_of(class_of_words('either-way'))}\b")
_ONLY_THEN = re.compile(rf"\b(?:{any_of(class_of_words('only-then'))}|if|when)\b")
_AFTER_A_PHRASE = MODALS | {",", ";", ".", "need", "require"}
_LOOSE = class_of_words("loose-conditions") | {":", "?", "|", "exception"}


class Condition(NamedTuple):
    """`opener` is empty if it has no conjunction, as in "people with gout"."""

    place: Place
    opener: str
    ideas: list[Idea]

    def likeness(self, other: "Condition") -> float:
        """From 0 to 1."""
        if self.opener in _AS_NEEDED and (
            other.opener in _AS_NEEDED or "need" in other.place.statement.forms
        ):
            return 1
        return max(coverage(a.ideas, offers_of(b.ideas)) for a, b in ((self, other), (other, self)))


def differences(links: Links) -> Iterator[Found]:
    """In the instructions that both texts have."""
    for statement in (*links.reference, *links.rewrite):
        links.pause()
        if not links.of(statement):
            continue
        if links.is_in_reference(statement):
            yield from _either_way(statement, links)
            yield from _joined_otherwise(statement, links)
        is_told = moods.instructs(statement) or doses_in(statement) or moods.is_a_plan(statement)
        if is_told and conditions_in(statement) and (carrier := _carrier(statement, links)):
            for condition in conditions_in(statement):
                yield from _unanswered(condition, carrier, links)
        else:
            yield from _unsaid(statement, links)


@remembered
def conditions_in(statement: Statement) -> list[Condition]:
    """With their conjunctions."""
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
        Condition(
            Place.trimmed(statement, first, stop), opener, statement.ideas_in(first + 1, stop)
        )
        for first, stop, opener in spans
    ]


def _unsaid(statement: Statement, links: Links) -> Iterator[Found]:
    """Where it is not clear which sentence gives the instruction, a lost or new "if" is a doubt."""
    partners = links.of(statement)
    for place, opener, ideas in conditions_in(statement):
        is_gone = coverage(weighty(ideas), links.said_near(statement)) < thresholds.SAID
        if any(map(conditions_in, partners)):
            continue
        if (
            links.is_in_reference(statement)
            and is_gone
            and (opener not in ("", "when") or "only" in statement.forms)
        ):
            message = f"The rewrite lacks this condition: {place.quote}."
            yield in_doubt(Found("condition", True, message, place, Place.whole(partners[0])))
        elif not links.is_in_reference(statement) and opener in ("unless", "except"):
            message = f"The rewrite adds this condition: {place.quote}."
            yield in_doubt(Found("condition", True, message, Place.whole(partners[0]), place))


def _main_ideas(statement: Statement) -> list[Idea]:
    inside = [range(c.place.first, c.place.stop) for c in conditions_in(statement)]
    return [idea for idea in statement.ideas if not any(idea.at in span for span in inside)]


def _carrier(statement: Statement, links: Links) -> Statement | None:
    """The other text's sentence that gives the instruction itself, if one does."""
    partners, main = links.of(statement), _main_ideas(statement)
    if sends_for_help(statement) and not any(map(names_a_helper, partners)):
        return None
    carrier = max(
        partners, key=lambda p: coverage(main, p.offers) + links.confidence(statement, p) / 5
    )
    is_kept = (
        links.confidence(statement, carrier) == 1
        or coverage(main, offers_in(partners)) >= thresholds.SAID
    )
    return carrier if is_kept else None


def _unanswered(condition: Condition, carrier: Statement, links: Links) -> Iterator[Found]:
    """A condition of either text that the other lacks, or has turned round."""
    statement = condition.place.statement
    is_lost = links.is_in_reference(statement)
    theirs = [c for other in links.of(statement) for c in conditions_in(other)]
    best = max(theirs, key=condition.likeness, default=None)
    if best and condition.likeness(best) >= thresholds.PARTLY_SAID:
        if is_lost and _is_reversed(condition, best):
            yield changed("condition", condition.place, best.place)
        return
    if _is_put_otherwise(condition, links) or (
        theirs and condition.place.first < statement.sentence.own
    ):
        return
    ours = [c for source in links.of(carrier) for c in conditions_in(source)]
    # One that only repeats the main clause stands for no other.
    main = offers_of(_main_ideas(statement))
    spare = [
        c
        for c in conditions_in(carrier)
        if all(c.likeness(other) < thresholds.PARTLY_SAID for other in ours)
        and coverage(c.ideas, main) < thresholds.SURELY_SAID
    ]
    if spare and is_lost:
        found = changed("condition", condition.place, spare[0].place)
        is_other = (
            weighty(condition.ideas)
            and weighty(spare[0].ideas)
            and not _is_put_otherwise(spare[0], links)
            and "if" not in (condition.opener, spare[0].opener)
        )
        yield (
            found
            if is_other and condition.likeness(spare[0]) < thresholds.HINTED
            else in_doubt(found)
        )
    elif is_lost:
        message = f"The rewrite lacks this instruction's condition: {condition.place.quote}."
        found = Found("condition", True, message, condition.place, Place.whole(carrier))
        # The rewrite may have other words for it, with no conjunction.
        is_open = len(links.reference) > 1 and any(
            links.unsaid(other)[1:] or (links.unsaid(other) and conditions_in(other))
            for other in links.of(statement)
        )
        yield in_doubt(found) if is_open else found
    elif not spare and weighty(condition.ideas):
        quote = Place.whole(carrier).quote
        message = f"The rewrite adds a condition, {condition.place.quote}, to {quote}."
        found = Found("condition", True, message, Place.whole(carrier), condition.place)
        is_new = (
            coverage(weighty(condition.ideas), links.said_near(statement)) < thresholds.PARTLY_SAID
        )
        is_new = (
            is_new
            and not statement.sentence.own
            and (
                condition.opener in ("unless", "except")
                or not any(map(links.unsaid, links.of(statement)))
            )
        )
        yield found if is_new and condition.opener not in ("", "when", "once") else in_doubt(found)


def _is_put_otherwise(condition: Condition, links: Links) -> bool:
    """As in "Still in pain? Take another", "for pain" and a heading."""
    statement = condition.place.statement
    near = [s for other in links.of(statement) for s in (other, other.antecedent) if s]
    forms = {form for other in near for form in other.forms}
    if condition.opener in _AS_NEEDED:
        return not forms.isdisjoint(
            ("need", "can", "may", "necessary", "require", "if", "for", "prn")
        )
    rest = offers_of(idea for idea in statement.ideas if idea not in condition.ideas)
    telling = [i for i in weighty(condition.ideas) if i.notion.found_in(rest) < 1] or weighty(
        condition.ideas
    )
    # The "if" that stands for an arrow may as well be an adjective: "a missed dose".
    is_marked = not forms.isdisjoint(_LOOSE - statement.forms - {"in", "on"}) or "→" in {
        t.written for t in statement.tokens
    }
    if not telling:
        return condition.opener not in ("if", "unless") or is_marked
    said = coverage(telling, offers_in(near))
    if (
        coverage(telling, offers_of(i for other in near for i in other.heading_ideas))
        >= thresholds.SAID
    ):
        return True
    if said >= thresholds.SAID or (
        said >= thresholds.PARTLY_SAID and (is_marked or not condition.opener)
    ):
        return (
            is_marked
            or condition.opener not in ("if", "unless")
            or not links.is_in_reference(statement)
        )
    return False


def _is_reversed(one: Condition, other: Condition) -> bool:
    """ "if" for "unless", with no "not" or "only" to make up for it."""
    if {one.opener, other.opener} != {"if", "unless"} or one.likeness(other) < thresholds.SAID:
        return False
    statements = (one.place.statement, other.place.statement)
    first, second = (sum(map(bool, negators_of(s).values())) for s in statements)
    return first == second and all(
        s.forms.isdisjoint(("only", "but", "except", "otherwise")) for s in statements
    )


def _either_way(statement: Statement, links: Links) -> Iterator[Found]:
    """ "even if you feel well" against "unless you feel well", in either direction."""
    for partner in links.of(statement):
        for loose, strict in ((statement, partner), (partner, statement)):
            if any(_EITHER_WAY.search(other.text) for other in links.of(loose)):
                continue
            for one in _openings(loose, _EITHER_WAY):
                ideas = loose.ideas_in(*one[1:])
                owned = [
                    c
                    for s in links.of(strict)
                    for c in _openings(s, _ONLY_THEN)
                    if not _EITHER_WAY.search(c.statement.keys.text(c.first - 1, c.stop))
                ]
                others = [
                    p
                    for p in _openings(strict, _ONLY_THEN)
                    if len(owned) < len(list(_openings(strict, _ONLY_THEN)))
                    or coverage(ideas, offers_of(strict.ideas_in(*p[1:]))) >= thresholds.SAID
                ]
                other = max(
                    others,
                    key=lambda p: coverage(ideas, offers_of(strict.ideas_in(*p[1:]))),
                    default=None,
                )
                if other and (
                    strict.keys[other.first] not in ("if", "when")
                    or coverage(ideas, offers_of(strict.ideas_in(*other[1:])))
                    >= thresholds.SURELY_SAID
                ):
                    yield changed(
                        "condition", *((one, other) if loose is statement else (other, one))
                    )


def _openings(statement: Statement, pattern: re.Pattern[str]) -> Iterator[Place]:
    """From each match to the next comma or the like."""
    keys = statement.keys
    for match in pattern.finditer(statement.text):
        first = statement.text.count(" ", 0, match.start())
        stop = next((at for at in range(first + 1, len(keys)) if keys[at] in ",;:.(|"), len(keys))
        yield Place(statement, first, stop)


def _joined_otherwise(statement: Statement, links: Links) -> Iterator[Found]:
    """ "and" for "or" between the same two signs."""
    for partner in links.of(statement):
        for one, ours in _joints(statement):
            for other, theirs in _joints(partner):
                is_same = all(
                    coverage(a, offers_of(b)) >= thresholds.SAID
                    for a, b in zip(ours, theirs, strict=True)
                )
                is_other = statement.keys[one.first] != partner.keys[other.first]
                if (
                    is_same
                    and is_other
                    and statement.keys[one.first] not in partner.keys.among(*other.clause[1:])
                ):
                    yield changed("condition", one.clause, other.clause)


@remembered
def _joints(statement: Statement) -> list[tuple[Place, tuple[list[Idea], list[Idea]]]]:
    """Each "and" or "or" in a condition, with the two ideas on each side of it."""
    found = []
    for condition in conditions_in(statement):
        for at in range(condition.place.first, condition.place.stop):
            before = [idea for idea in weighty(condition.ideas) if idea.at < at][-2:]
            after = [idea for idea in weighty(condition.ideas) if idea.at > at][:2]
            is_free = not any(
                q.first <= at < q.stop for q in statement.quantities if not q.is_implied
            )
            if statement.keys[at] in ("and", "or") and before and after and is_free:
                found.append((Place(statement, at, at + 1), (before, after)))
    return found
