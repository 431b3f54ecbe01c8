"""A place in a sentence, and a difference between two places."""

from typing import NamedTuple

from plainword.comparison.results import Kind
from plainword.comparison.statements import Statement
from plainword.language.spelled import readable
from plainword.language.tokens import Token

_LONGEST_QUOTE = 70
_EDGES = frozenset((*",.;:()|-—!?", "and", "or", "but"))


class Place(NamedTuple):
    """Some tokens of a statement."""

    statement: Statement
    first: int
    stop: int

    @classmethod
    def trimmed(cls, statement: Statement, first: int, stop: int) -> "Place":
        """Less the signs and conjunctions at its ends."""
        while stop - first > 1 and statement.keys[first] in _EDGES:
            first += 1
        while stop - first > 1 and statement.keys[stop - 1] in _EDGES - {")"}:
            stop -= 1
        return cls(statement, first, stop)

    @classmethod
    def whole(cls, statement: Statement) -> "Place":
        """All of a sentence, less any words that lead in to its list."""
        return cls(statement, statement.sentence.own, len(statement.tokens))

    @property
    def tokens(self) -> list[Token]:
        """There is at least one."""
        return self.statement.tokens[self.first : self.stop]

    @property
    def quote(self) -> str:
        """Its words in quotes, without their markup."""
        text, done = "", -1
        for token in self.tokens:
            # "don't" is two tokens, and a column's title is not in the row that it is read with.
            is_sign = token.key in ":|" and text[-1:].isalnum()
            if is_sign or (token.start < token.end and token.start != done):
                text += ("" if token.is_attached else " ") + readable(token.written)
                done = token.start if token.start < token.end else done
        text = text.strip(" |").removesuffix(".") or " ".join(t.written for t in self.tokens)
        return f'"{text[:_LONGEST_QUOTE].rstrip()}..."' if text[_LONGEST_QUOTE:] else f'"{text}"'

    @property
    def clause(self) -> "Place":
        """The clause that it starts in, for a message in which it would make no sense alone."""
        clause = self.statement.clause_at(self.first)
        return Place.trimmed(self.statement, clause.first, max(clause.stop, self.stop))


class Found(NamedTuple):
    """A difference, with its places."""

    kind: Kind
    serious: bool
    message: str
    reference: Place | None
    rewrite: Place | None
    last: Place | None = None
    """Where a run of sentences that were dropped or added ends."""
    is_doubt: bool = False
    """Whether it is no difference, but only a reason for a person to look at a line."""


def listed(places: list[Place]) -> str:
    """Their quotes, each once."""
    *others, last = dict.fromkeys(place.quote for place in places)
    return f"{', '.join(others)} and {last}" if others else last


def spanning(places: list[Place]) -> Place:
    """From the first of some places in one sentence to the last."""
    return Place(places[0].statement, min(p.first for p in places), max(p.stop for p in places))


def changed(kind: Kind, reference: Place, rewrite: Place, remark: str = "") -> Found:
    """One thing said in place of another. The message quotes enough to show the difference."""
    quotes = reference.quote, rewrite.quote
    if quotes[0].lower() == quotes[1].lower():
        quotes = reference.clause.quote, rewrite.clause.quote
    message = f"The reference says {quotes[0]}, but the rewrite says {quotes[1]}{remark}."
    return Found(kind, True, message, reference, rewrite)


def in_doubt(found: Found) -> Found:
    """The same, with too little evidence."""
    return found._replace(serious=False, is_doubt=True)
