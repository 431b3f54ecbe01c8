"""One sentence's tokens, and what is read from them when it is first asked for."""

from collections.abc import Callable
from functools import cached_property, wraps
from typing import Any, TypeVar

from plainword.language.clauses import Clause, clauses_of
from plainword.language.keys import Keys
from plainword.language.quantities.quantity import Quantity
from plainword.language.quantities.reader import quantities_in
from plainword.language.tokens import Token, tokens_of
from plainword.language.words import Words

Result = TypeVar("Result")
AnySentence = TypeVar("AnySentence", bound="Sentence")


class Sentence:
    """Indexes into it count its tokens."""

    def __init__(self, tokens: list[Token]) -> None:
        self.tokens = tokens
        self.keys = Keys([token.key for token in tokens])
        self.remembered: dict[object, Any] = {}

    @classmethod
    def among(cls, words: Words, first: int, stop: int) -> "Sentence":
        """Some of a block's words, with the signs between them."""
        return Sentence(list(tokens_of(words, *words.span(first, stop))))

    @cached_property
    def quantities(self) -> list[Quantity]:
        """In order."""
        return quantities_in(self.tokens, self.keys)

    @cached_property
    def clauses(self) -> list[Clause]:
        """In order."""
        return clauses_of(self.keys)

    @cached_property
    def forms(self) -> frozenset[str]:
        """Its keys and their base forms, so that "need" is found in "as needed"."""
        keys = self.keys.all
        return frozenset(keys).union(self.tokens[0].words.vocabulary.bases(keys))

    @cached_property
    def text(self) -> str:
        """Its keys, joined with spaces."""
        return " ".join(self.keys.all)

    def clause_at(self, at: int) -> Clause:
        """The innermost clause that holds a token."""
        return self._owners[at]

    @cached_property
    def _owners(self) -> list[Clause]:
        owners = [self.clauses[0]] * len(self.tokens)
        for clause in self.clauses:
            owners[clause.first : clause.stop] = [clause] * (clause.stop - clause.first)
        return owners


def remembered(question: Callable[[AnySentence], Result]) -> Callable[[AnySentence], Result]:
    """Ask each sentence only once. It keeps the answer, so no text outlives its use."""

    @wraps(question)
    def ask(sentence: AnySentence) -> Result:
        if question not in sentence.remembered:
            sentence.remembered[question] = question(sentence)
        answer: Result = sentence.remembered[question]
        return answer

    return ask
