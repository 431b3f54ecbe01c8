"""`omission` and `addition`: sentences, clauses and items of lists that one text lacks."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from plainword.comparison.differences.help_calls import is_about_help, sends_for_help
from plainword.comparison.differences.places import Found, Place, listed, spanning
from plainword.comparison.links import Links
from plainword.comparison.statements import Statement, offers_in
from plainword.comparison.terms import Idea, coverage, weighty
from plainword.language import moods
from plainword.language.clauses import Clause
from plainword.language.negation import is_prohibition, negators_of

_GONE = 0.34
_ACCOUNTED_FOR = 0.6
_SEPARATORS = frozenset((",", "and", "or", "/", "nor"))
_SHORTEST_CLAUSE = 2


class _Piece(NamedTuple):
    """A clause, or an item of a list in one, that the other text does not clearly say."""

    place: Place
    clause: Clause
    terms: list[Idea]
    is_item: bool
    said: float


def differences(links: Links) -> Iterator[Found]:
    """An item that is missing from a prohibition or a call for help is serious."""
    unsaid = {s: list(_unsaid(s, links)) for s in (*links.reference, *links.rewrite)}
    for statement in (*links.reference, *links.rewrite):
        links.pause()
        partners = links.of(statement)
        if not partners or not unsaid[statement]:
            continue
        is_lost = links.is_in_reference(statement)
        near = [*partners, *links.strays_after(partners)] if is_lost else partners
        # Where the other text has as many pieces to spare, they are these in other words.
        if len(unsaid[statement]) > sum(len(unsaid[other]) for other in near):
            elsewhere = offers_in(links.candidates[statement][:3]) if links.is_long else 0
            gone = [
                p
                for p in unsaid[statement]
                if p.said < _GONE and coverage(p.terms, elsewhere) < _ACCOUNTED_FOR
            ]
            yield from (_lost if is_lost else _added)(gone, Place.whole(partners[0]))
    yield from _runs(links.reference, links, is_lost=True)
    yield from _runs(links.rewrite, links, is_lost=False)


def _unsaid(statement: Statement, links: Links) -> Iterator[_Piece]:
    if not weighty(links.unexplained(statement)):
        return
    keys, own = statement.keys, statement.sentence.own
    offers = offers_in(links.of(statement))
    inside = {at for term in statement.terms for at in range(term.at, term.stop)}
    for clause in (clause for clause in statement.clauses if clause.role != "aside"):
        first, terms = max(clause.first, own), statement.terms_of(clause)
        terms = [term for term in terms if keys[term.at] not in ("neither", "either")]
        cuts = [
            at
            for at in range(first + 1, clause.stop)
            if keys[at] in _SEPARATORS and at not in inside and statement.clause_at(at) is clause
        ]
        is_item = bool(own) or len(cuts) > 1 or any(keys[at] != "," for at in cuts)
        for start, stop in pairwise([first, *cuts, clause.stop]):
            piece = [term for term in terms if start <= term.at < stop]
            is_telling = any(len(term.stem) > 1 for term in weighty(piece))
            if is_telling and (said := coverage(piece, offers)) < _ACCOUNTED_FOR:
                yield _Piece(Place.trimmed(statement, start, stop), clause, piece, is_item, said)


def _lost(gone: list[_Piece], partner: Place) -> Iterator[Found]:
    """Those of one sentence and one weight are one difference."""
    groups: dict[str, list[Place]] = {}
    for piece in gone:
        if (label := _label(piece)) is not None:
            groups.setdefault(label, []).append(piece.place)
    for label, places in groups.items():
        message = f"The rewrite lacks {label}{listed(places)}."
        yield Found("omission", bool(label), message, spanning(places), partner)


def _added(new: list[_Piece], partner: Place) -> Iterator[Found]:
    if places := [piece.place for piece in new if piece.is_item]:
        yield Found(
            "addition", False, f"The rewrite adds {listed(places)}.", partner, spanning(places)
        )


def _label(piece: _Piece) -> str | None:
    """What a serious loss is called. Empty for another loss, and None for one too slight."""
    place, clause = piece.place, piece.clause
    statement = place.statement
    if piece.is_item and is_prohibition(statement, clause):
        negator = negators_of(statement)[clause][0]
        # Items before "should not be eaten" are forbidden, but not those before "do not".
        if place.stop > negator or not moods.is_command(statement, clause):
            return "this prohibition: "
    is_reason = piece.is_item or clause.role == "condition"
    is_own_command = moods.is_command(statement, clause._replace(first=place.first))
    if is_reason and not is_own_command and sends_for_help(statement):
        is_helper = any(is_about_help(token.key) for token in place.tokens)
        return "" if is_helper else "this reason to seek help: "
    return "" if piece.is_item or sum(t.weight for t in piece.terms) >= _SHORTEST_CLAUSE else None


def _runs(statements: list[Statement], links: Links, *, is_lost: bool) -> Iterator[Found]:
    """Sentences in a row that have no partner are one difference."""
    for is_linked, group in groupby(statements, lambda statement: bool(links.of(statement))):
        run = [s for s in group if s.terms and not is_linked]
        is_title = len(run) < len(statements)
        if not (run := [s for s in run if not (is_title and s.sentence.is_heading)]):
            continue
        first, last = Place.whole(run[0]), Place.whole(run[-1])
        what = first.quote if len(run) == 1 else f"{len(run)} sentences, from {first.quote}"
        if is_lost:
            yield Found("omission", False, f"The rewrite lacks {what}.", first, None, last)
        else:
            yield Found("addition", False, f"The rewrite adds {what}.", None, first, last)
