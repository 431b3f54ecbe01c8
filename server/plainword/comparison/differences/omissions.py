"""`omission` and `addition`: sentences, clauses and items of lists that one text lacks."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby, pairwise
from typing import NamedTuple

from plainword.comparison.clauses import Clause
from plainword.comparison.differences import moods
from plainword.comparison.differences.places import Found, Place
from plainword.comparison.differences.polarity import negators_in, stand_ins
from plainword.comparison.links import Links
from plainword.comparison.meanings import Concepts
from plainword.comparison.statements import Statement, offers_in
from plainword.comparison.terms import Term, coverage

_MOST_PARTNERS = 12
_GONE = 0.34
_ACCOUNTED_FOR = 0.6
_SEPARATORS = frozenset((",", "and", "or", "/", "nor"))
_SHORTEST_CLAUSE = 2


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
            gone = [piece for piece, share in unsaid(statement) if share < _GONE]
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
            if keys[at] in _SEPARATORS and at not in inside
        ]
        for start, stop in pairwise([first, *cuts, clause.stop]):
            terms = statement.terms_in(start, stop)
            if any(term.weight == 1 for term in terms):
                is_item = bool(own) or any(keys[at] != "," for at in cuts) or len(cuts) > 1
                yield _Piece(Place.trimmed(statement, start, stop), clause, terms, is_item)


def _is_prohibition(statement: Statement, clause: Clause) -> bool:
    negators = negators_in(statement, clause)
    if not negators or clause.role == "condition" or clause.opener in ("without", "with"):
        return False
    is_release = {"need", "necessary", "required", "have", "needed"} & {
        *statement.keys.text(negators[0], negators[0] + 4).split()
    }
    starts_with_no = (
        statement.keys[negators[0]] == "no"
        and statement.keys[negators[0] + 1].endswith("ing")
        and negators[0] <= clause.first + 1
    )
    return (moods.is_instruction(statement, clause) or starts_with_no) and not (
        is_release
        and statement.keys[negators[0] + 1] != "have"
        or statement.keys.text(negators[0] + 1, negators[0] + 3) == "have to"
    )


def _lost_warning(statement: Statement, partners: list[Statement], links: Links) -> Found | None:
    whole = Place.whole(statement)
    near = list(dict.fromkeys((*_with_strays(partners, links), *links.candidates[statement][:3])))
    if moods.sends_for_help(statement):
        helping = [
            other
            for other in near
            if moods.names_a_helper(other)
            and (
                other in partners
                or not links.of(other)
                or links.coverage(statement, other) >= _GONE
            )
        ]
        if not helping:
            message = f"The rewrite lacks this instruction to seek help: {whole.quote}."
            return Found("omission", True, message, whole, None)
        if moods.is_urgent(statement) and not any(map(moods.presses, {*helping, *partners})):
            message = f"The rewrite does not say how urgent this is: {whole.quote}."
            return Found("omission", True, message, whole, Place.whole(helping[0]))
    for clause in statement.clauses:
        if not _is_prohibition(statement, clause) or partners:
            continue
        if not any(
            not links.of(other) and _may_forbid(other) and links.likeness(statement, other) > 0.1
            for other in near
        ):
            message = f"The rewrite lacks this prohibition: {whole.quote}."
            return Found("omission", True, message, whole, None)
    return None


def _may_forbid(statement: Statement) -> bool:
    return any(negators_in(statement, c) or any(stand_ins(statement, c)) for c in statement.clauses)


def _lost_pieces(gone: list[_Piece], partners: list[Statement]) -> Iterator[Found]:
    partner = Place.whole(partners[0])
    for piece in gone:
        place, clause = piece.place, piece.clause
        statement = place.statement
        if clause.role == "aside":
            continue
        if _is_prohibition(statement, clause):
            yield Found(
                "omission",
                True,
                f"The rewrite no longer forbids this: {place.quote}.",
                place,
                partner,
            )
        elif (
            moods.sends_for_help(statement)
            and (piece.is_item or clause.role == "condition")
            and not moods.is_command(statement, clause._replace(first=place.first))
        ):
            message = f"The rewrite lacks this reason to seek help: {place.quote}."
            yield Found("omission", True, message, place, partner)
        elif piece.is_item or sum(term.weight for term in piece.terms) >= _SHORTEST_CLAUSE:
            yield Found("omission", False, f"The rewrite lacks {place.quote}.", place, partner)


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
