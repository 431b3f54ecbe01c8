"""`omission` and `addition`: sentences, clauses and items of lists that one text lacks."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from plainword import thresholds
from plainword.comparison.details import details_in
from plainword.comparison.differences.help_calls import (
    is_about_help,
    names_a_helper,
    sends_for_help,
)
from plainword.comparison.differences.places import Found, Place, in_doubt, listed, spanning
from plainword.comparison.ideas import Idea, coverage, weighty
from plainword.comparison.likeness import Offers
from plainword.comparison.links import Links
from plainword.comparison.statements import Statement, offers_in
from plainword.language import moods
from plainword.language.clauses import Clause
from plainword.language.negation import is_prohibition, negators_of

_SEPARATORS = frozenset((",", "and", "or", "/", "nor"))


class _Piece(NamedTuple):
    """A clause, or an item of a list in one, that the other text does not clearly say."""

    place: Place
    clause: Clause
    ideas: list[Idea]
    is_item: bool
    said: float


def differences(links: Links) -> Iterator[Found]:
    """An item that is missing from a prohibition or a call for help is serious."""
    unsaid = {s: list(_unsaid(s, links)) for s in (*links.reference, *links.rewrite)}
    for statement, pieces in unsaid.items():
        links.pause()
        is_lost, partners = links.is_in_reference(statement), links.of(statement)
        if not (pieces and partners):
            continue
        # Where the other text has as many pieces to spare, they are these in other words.
        near = [
            s for s in (*partners, *links.beside(statement)) if links.of(s)[:1] in ([], [statement])
        ]
        spare = sum(len(unsaid[other]) for other in dict.fromkeys(near))
        gone = [piece for piece in pieces if piece.said < thresholds.PARTLY_SAID]
        if is_lost:
            for found in _lost(gone, Place.whole(partners[0])):
                # A word that is on no list may be anything that the other text has to spare.
                is_sure = len(pieces) > spare and not (
                    spare and found.serious and _is_obscure(gone)
                )
                if len(pieces) > spare or found.serious:
                    yield found if is_sure else in_doubt(found)

        elif len(pieces) > spare and (places := [piece.place for piece in gone if piece.is_item]):
            message = f"The rewrite adds {listed(places)}."
            yield Found("addition", False, message, Place.whole(partners[0]), spanning(places))
    yield from _runs(links.reference, links, is_lost=True)
    yield from _runs(links.rewrite, links, is_lost=False)


def _unsaid(statement: Statement, links: Links) -> Iterator[_Piece]:
    if not links.spare(statement):
        return
    keys, own = statement.keys, statement.sentence.own
    is_a_call = links.is_in_reference(statement) and sends_for_help(statement)
    offers = offers_in(
        s
        for s in links.near(statement)
        if not is_a_call or names_a_helper(s) or links.is_firm(statement, s)
    )
    inside = {at for idea in statement.ideas for at in range(idea.at, idea.stop)}
    for clause in (clause for clause in statement.clauses if clause.role != "aside"):
        first, ideas = max(clause.first, own), statement.ideas_of(clause)
        ideas = [idea for idea in ideas if keys[idea.at] not in ("neither", "either")]
        cuts = [
            at
            for at in range(first + 1, clause.stop)
            if keys[at] in _SEPARATORS and at not in inside and statement.clause_at(at) is clause
        ]
        is_item = bool(own) or len(cuts) > 1 or any(keys[at] != "," for at in cuts)
        for start, stop in pairwise([first, *cuts, clause.stop]):
            # A column's title is said again in each row.
            piece = [
                i
                for i in ideas
                if start <= i.at < stop
                and statement.tokens[i.at].start < statement.tokens[i.at].end
            ]
            is_telling = any(len(idea.stem) > 1 for idea in weighty(piece))
            if is_telling and (said := _said(statement, piece, offers)) < thresholds.SAID:
                yield _Piece(Place.trimmed(statement, start, stop), clause, piece, is_item, said)


def _is_obscure(pieces: list[_Piece]) -> bool:
    return not any(
        detail.first == idea.at and not detail.is_hidden
        for piece in pieces
        for detail in details_in(piece.place.statement)
        for idea in piece.ideas
    )


def _said(statement: Statement, ideas: list[Idea], offers: Offers) -> float:
    """Any two symptoms are a little alike, which for a listed one counts for nothing."""
    signs = {d.first for d in details_in(statement) if d.kind == "symptom" and not d.is_hidden}
    said = coverage(ideas, offers)
    is_listed = all(idea.at in signs for idea in weighty(ideas))
    return 0 if is_listed and said < thresholds.SAID else said


def _lost(gone: list[_Piece], partner: Place) -> Iterator[Found]:
    """Those of one sentence and one weight are one difference."""
    groups: dict[str, list[Place]] = {}
    for piece in gone:
        if (label := _label(piece)) is not None:
            groups.setdefault(label, []).append(piece.place)
    for label, places in groups.items():
        message = f"The rewrite lacks {label}{listed(places)}."
        yield Found("omission", bool(label), message, spanning(places), partner)


def _label(piece: _Piece) -> str | None:
    """What a serious loss is called. Empty for another loss, and None for one too slight."""
    place, clause = piece.place, piece.clause
    statement = place.statement
    if piece.is_item and is_prohibition(statement, clause):
        negator = next(iter(negators_of(statement)[clause]), 0)
        # Items before "should not be eaten" are forbidden, but not those before "do not".
        is_forbidden = place.stop > negator or not moods.is_command(statement, clause)
        if is_forbidden and not (statement.sentence.own and sends_for_help(statement)):
            return "this prohibition: "
    if sends_for_help(statement):
        is_action = moods.is_command(statement, clause._replace(first=place.first, role="main"))
        if all(is_about_help(statement.keys[idea.at]) for idea in piece.ideas):
            # The call itself is judged in `help_calls.py`.
            return None
        if is_action or any(is_about_help(token.key) for token in place.tokens):
            return ""
        # "for review", "after discharge": not every part of a list is a sign.
        is_sign = statement.keys[place.first - 1] != "for" and statement.keys[place.first] not in (
            "for",
            "after",
            "prn",
        )
        if is_sign and (piece.is_item or clause.role == "condition"):
            return "this reason to seek help: "
    return "" if piece.is_item or len(weighty(piece.ideas)) > 1 else None


def _runs(statements: list[Statement], links: Links, *, is_lost: bool) -> Iterator[Found]:
    """Sentences in a row that have no partner are one difference."""
    for is_linked, group in groupby(statements, lambda statement: bool(links.of(statement))):
        run = [s for s in group if s.ideas and not is_linked]
        is_title = len(run) < len(statements)
        if not (run := [s for s in run if not (is_title and s.sentence.is_heading)]):
            continue
        first, last = Place.whole(run[0]), Place.whole(run[-1])
        what = first.quote if len(run) == 1 else f"{len(run)} sentences, from {first.quote}"
        if is_lost:
            yield Found("omission", False, f"The rewrite lacks {what}.", first, None, last)
        else:
            yield Found("addition", False, f"The rewrite adds {what}.", None, first, last)
