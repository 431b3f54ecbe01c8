"""A sentence as the comparison reads it."""

from collections.abc import Iterable
from functools import cached_property

from plainword.comparison.clauses import Clause, clauses_of
from plainword.comparison.meanings import Concepts, Meanings
from plainword.comparison.passage import Sentence
from plainword.comparison.quantities.numerals import Keys
from plainword.comparison.quantities.reader import quantities_in
from plainword.comparison.terms import Term, offers_of, terms_of


class Statement:
    """`number` is its place in its passage, and `share` that place from 0 to 1."""

    def __init__(self, sentence: Sentence, number: int, count: int, meanings: Meanings) -> None:
        self.sentence = sentence
        self.tokens = sentence.tokens
        self.number = number
        self.share = (number + 0.5) / count
        self.meanings = meanings
        self.keys = Keys([token.key for token in sentence.tokens])
        self.quantities = quantities_in(sentence.tokens)
        self.terms = terms_of(sentence.tokens, self.quantities, meanings)

    @cached_property
    def offers(self) -> Concepts:
        """All that it says."""
        return offers_of(self.terms)

    @cached_property
    def heading_terms(self) -> list[Term]:
        """Those of the heading that it stands under."""
        return terms_of(self.sentence.heading, [], self.meanings)

    @cached_property
    def clauses(self) -> list[Clause]:
        """In order."""
        return clauses_of(self.keys)

    @cached_property
    def words(self) -> frozenset[str]:
        """Its keys and their base forms."""
        keys = {token.key for token in self.tokens}
        return frozenset(keys.union(map(self.meanings.vocabulary.forms.base, keys)))

    def clause_at(self, at: int) -> Clause:
        """The innermost clause that holds a token."""
        return self._owners[at]

    def terms_of(self, clause: Clause) -> list[Term]:
        """Its terms, less those in brackets inside it."""
        return [term for term in self.terms if self._owners[term.at] == clause]

    @cached_property
    def _owners(self) -> list[Clause]:
        owners = [self.clauses[0]] * len(self.tokens)
        for clause in self.clauses:
            owners[clause.first : clause.stop] = [clause] * (clause.stop - clause.first)
        return owners

    def terms_in(self, first: int, stop: int) -> list[Term]:
        """The terms that start among some tokens."""
        return [term for term in self.terms if first <= term.at < stop]


def offers_in(statements: Iterable[Statement]) -> Concepts:
    """All that some statements say."""
    return offers_of(term for statement in statements for term in statement.terms)
