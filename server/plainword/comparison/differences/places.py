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
        text, previous = "", None
        for token in self.tokens:
            # "don't" is two tokens.
            is_repeat = previous and token[1:4] == previous[1:4]
            # Nor is a column's title in the row that it is read with.
            if not is_repeat and (
                token.start < token.end
                or (token.key in ":|" and previous and previous.start < previous.end)
            ):
                text += ("" if token.is_attached else " ") + readable(token.written).replace(
                    " ", ""
                )
            previous = token
        text = text.strip().removesuffix(".")
        return f'"{text[:_LONGEST_QUOTE].rstrip()}..."' if text[_LONGEST_QUOTE:] else f'"{text}"'


class Found(NamedTuple):
    """A difference, with its places."""

    kind: Kind
    serious: bool
    message: str
    reference: Place | None
    rewrite: Place | None
    last: Place | None = None
    """Where a run of sentences that were dropped or added ends."""


def listed(places: list[Place]) -> str:
    """Their quotes, each once."""
    *others, last = dict.fromkeys(place.quote for place in places)
    return f"{', '.join(others)} and {last}" if others else last


def spanning(places: list[Place]) -> Place:
    """From the first of some places in one sentence to the last."""
    return Place(places[0].statement, min(p.first for p in places), max(p.stop for p in places))


def changed(kind: Kind, reference: Place, rewrite: Place, remark: str = "") -> Found:
    """One thing said in place of another."""
    message = f"The reference says {reference.quote}, but the rewrite says {rewrite.quote}{remark}."
    return Found(kind, True, message, reference, rewrite)
