"""`omission` and `addition`: sentences, clauses and items of lists that one text lacks."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby, pairwise
from typing import NamedTuple

from plainword.comparison.clauses import Clause
from plainword.comparison.differences import moods
from plainword.comparison.differences.places import Found, Place, listed, spanning
from plainword.comparison.differences.polarity import is_stand_in, negators_in
from plainword.comparison.links import Links
from plainword.comparison.meanings import Concepts
from plainword.comparison.statements import Statement, offers_in
from plainword.comparison.terms import Term, coverage

_MOST_PARTNERS = 12
_FAINTLY_ALIKE = 0.1
_GONE = 0.34
_ACCOUNTED_FOR = 0.6
_SEPARATORS = frozenset((",", "and", "or", "/", "nor"))
_SHORTEST_CLAUSE = 2
_NOTICE = re.compile(r"no (?:\w+ )?(?:\w+ing|alcohol|food|sex|sport)\b|nothing|nil by")
_RELEASE = re.compile(r"\w+ (?:\w+ )?(?:need|needed|necessary|required|have to)\b")


class _Piece(NamedTuple):
    """A clause, or an item of a list in one."""

    place: Place
    clause: Clause
    terms: list[Term]
    is_item: bool


def differences(links: Links) -> Iterator[Found]:
    """A missing prohibition or call for help is serious; the rest are not."""

    @cache
    def said_of(statement: Statement) -> Concepts:
        return offers_in(links.of(statement)[:_MOST_PARTNERS])

    @cache
    def unsaid(statement: Statement) -> list[tuple[_Piece, float]]:
        shares = ((p, coverage(p.terms, said_of(statement))) for p in _pieces(statement))
        return [(piece, share) for piece, share in shares if share < _ACCOUNTED_FOR]

    reported: set[Statement] = set()
    for statement in links.reference:
        links.pause()
        partners = links.of(statement)[:_MOST_PARTNERS]
        if found := _lost_warning(statement, partners, links):
            reported.add(statement)
            yield found
        elif partners:
            spare = [
                p
                for other in _with_strays(partners, links)
                for p, _ in unsaid(other)
                if p.clause.role != "aside"
            ]
            elsewhere = (
                offers_in(links.candidates[statement][:3])
                if len(links.rewrite) > _MOST_PARTNERS
                else {}
            )
            gone = [
                p
                for p, share in unsaid(statement)
                if share < _GONE and coverage(p.terms, elsewhere) < _ACCOUNTED_FOR
            ]
            if len(unsaid(statement)) > len(spare):
                yield from _lost_pieces(gone, partners)
    yield from _runs(links.reference, links, reported, is_lost=True)
    yield from _runs(links.rewrite, links, reported, is_lost=False)


def _with_strays(partners: list[Statement], links: Links) -> list[Statement]:
    """A sentence with no partner of its own may go on from the one before it."""
    following = (links.rewrite[p.number + 1] for p in partners if p.number + 1 < len(links.rewrite))
    return [*partners, *(statement for statement in following if not links.of(statement))]


def _pieces(statement: Statement) -> Iterator[_Piece]:
    keys, own = statement.keys, statement.sentence.own
    inside = {at for term in statement.terms for at in range(term.at, term.stop)}
    for clause in statement.clauses:
        first = max(clause.first, own)
        cuts = [
            at
            for at in range(first + 1, clause.stop)
            if keys[at] in _SEPARATORS and at not in inside and statement.clause_at(at) == clause
        ]
        for start, stop in pairwise([first, *cuts, clause.stop]):
            terms = [term for term in statement.terms_of(clause) if start <= term.at < stop]
            if any(term.weight == 1 and len(term.stem) > 1 for term in terms):
                is_item = bool(own) or any(keys[at] != "," for at in cuts) or len(cuts) > 1
                yield _Piece(Place.trimmed(statement, start, stop), clause, terms, is_item)


def _is_prohibition(statement: Statement, clause: Clause) -> bool:
    negators = negators_in(statement, clause)
    if not negators or clause.role == "condition" or clause.opener in ("without", "with"):
        return False
    text = statement.keys.text(negators[0], negators[0] + 4)
    is_notice = negators[0] <= clause.first + 1 and _NOTICE.match(text)
    is_told = is_notice or moods.is_instruction(statement, clause)
    is_finding = statement.keys[negators[0] - 1] in ("is", "are") and text.startswith("no ")
    return bool(is_told) and not is_finding and not _RELEASE.match(text)


def _lost_warning(statement: Statement, partners: list[Statement], links: Links) -> Found | None:
    whole = Place.whole(statement)
    near = list(dict.fromkeys((*_with_strays(partners, links), *links.candidates[statement][:3])))
    if moods.sends_for_help(statement):
        helping = [other for other in near if _carries_help(statement, other, links)]
        if not helping:
            message = f"The rewrite lacks this instruction to seek help: {whole.quote}."
            return Found("omission", True, message, whole, None)
        if moods.is_urgent(statement) and not any(map(moods.presses, {*helping, *partners})):
            message = f"The rewrite does not say how urgent this is: {whole.quote}."
            return Found("omission", True, message, whole, Place.whole(helping[0]))
    if not partners and any(_is_prohibition(statement, clause) for clause in statement.clauses):
        strays = (other for other in near if not links.of(other) and _may_forbid(other))
        if not any(links.likeness(statement, other) > _FAINTLY_ALIKE for other in strays):
            return Found(
                "omission", True, f"The rewrite lacks this prohibition: {whole.quote}.", whole, None
            )
    return None


def _carries_help(statement: Statement, other: Statement, links: Links) -> bool:
    """All calls for help look alike, so one that answers to another must also give this reason."""
    if not moods.names_a_helper(other):
        return False
    rivals = [s for s in links.of(other) if s is not statement and moods.names_a_helper(s)]
    if not any(
        links.likeness(s, other) > links.likeness(statement, other) for s in rivals[:_MOST_PARTNERS]
    ):
        return (
            other in links.of(statement)
            or not links.of(other)
            or links.coverage(statement, other) >= _GONE
        )
    reasons = [
        t
        for t in statement.terms
        if t.weight == 1 and not moods.is_about_help(statement.keys[t.at])
    ]
    return not reasons or any(
        term.meaning.found_in(other.offers) >= _ACCOUNTED_FOR for term in reasons
    )


def _may_forbid(statement: Statement) -> bool:
    is_negated = any(negators_in(statement, clause) for clause in statement.clauses)
    return is_negated or any(is_stand_in(statement, at) for at in range(len(statement.keys)))


def _lost_pieces(gone: list[_Piece], partners: list[Statement]) -> Iterator[Found]:
    """Those of one sentence and one weight are one difference."""
    groups: dict[str, list[Place]] = {}
    for piece in gone:
        if (label := _label(piece)) is not None:
            groups.setdefault(label, []).append(piece.place)
    for label, places in groups.items():
        message = f"The rewrite lacks {label}{listed(places)}."
        yield Found("omission", bool(label), message, spanning(places), Place.whole(partners[0]))


def _label(piece: _Piece) -> str | None:
    """What a serious loss is called. Empty for another loss, and None for one too slight."""
    place, clause = piece.place, piece.clause
    statement = place.statement
    if clause.role == "aside":
        return None
    if _is_prohibition(statement, clause) and (
        piece.is_item or place.stop > negators_in(statement, clause)[0]
    ):
        return "this prohibition: "
    is_reason = piece.is_item or clause.role == "condition"
    is_own_command = moods.is_command(statement, clause._replace(first=place.first))
    if is_reason and not is_own_command and moods.sends_for_help(statement):
        is_helper = any(moods.is_about_help(token.key) for token in place.tokens)
        return "" if is_helper else "this reason to seek help: "
    return "" if piece.is_item or sum(t.weight for t in piece.terms) >= _SHORTEST_CLAUSE else None


def _runs(
    statements: list[Statement], links: Links, reported: set[Statement], *, is_lost: bool
) -> Iterator[Found]:
    """Sentences in a row that have no partner are one difference."""

    def is_alone(statement: Statement) -> bool:
        return not links.of(statement) and statement not in reported

    for alone, group in groupby(statements, is_alone):
        run = [s for s in group if s.terms] if alone else []
        count = sum(not statement.sentence.is_heading for statement in run)
        if not count:
            continue
        first, last = Place.whole(run[0]), Place.whole(run[-1])
        what = first.quote if len(run) == 1 else f"{len(run)} sentences, from {first.quote}"
        if is_lost:
            yield Found("omission", False, f"The rewrite lacks {what}.", first, None, last)
        else:
            yield Found("addition", False, f"The rewrite adds {what}.", None, first, last)
