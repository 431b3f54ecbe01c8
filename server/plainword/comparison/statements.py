"""A sentence as the comparison reads it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, wraps
from typing import Any, TypeVar

from plainword.comparison.clauses import Clause, clauses_of
from plainword.comparison.keys import Keys
from plainword.comparison.likeness import Likeness, Offers
from plainword.comparison.meanings import LIGHT, Meanings
from plainword.comparison.passage import Passage, Sentence
from plainword.comparison.quantities.reader import quantities_in
from plainword.comparison.terms import Term, offers_of, terms_of
from plainword.comparison.tokens import Token

Result = TypeVar("Result")

# A word in so many of a long reference's sentences is its subject, and tells none of them apart.
_SUBJECT_SHARE = 0.2
_FEWEST_USES_OF_A_SUBJECT = 6


class Statement:
    """`number` is its place in its passage, and `share` that place from 0 to 1."""

    def __init__(self, sentence: Sentence, number: int, count: int, likeness: Likeness) -> None:
        self.sentence = sentence
        self.tokens = sentence.tokens
        self.number = number
        self.share = (number + 0.5) / count
        self.likeness = likeness
        self.meanings = likeness.meanings
        self.keys = Keys([token.key for token in sentence.tokens])
        self.quantities = quantities_in(sentence.tokens, self.keys)
        self.terms = terms_of(sentence.tokens, self.quantities, likeness)
        self.offers = offers_of(self.terms)
        """All that it says."""
        self.heading_terms: list[Term] = []
        """Those of the heading that it stands under."""
        self.remembered: dict[object, Any] = {}

    @cached_property
    def clauses(self) -> list[Clause]:
        """In order."""
        return clauses_of(self.keys)

    @cached_property
    def words(self) -> frozenset[str]:
        """Its keys and their base forms."""
        keys, facts = self.keys.all, self.meanings.facts
        return frozenset(keys).union([facts(key).base for key in keys])

    @cached_property
    def text(self) -> str:
        """Its keys, joined with spaces."""
        return " ".join(self.keys.all)

    def clause_at(self, at: int) -> Clause:
        """The innermost clause that holds a token."""
        return self._owners[at]

    def terms_of(self, clause: Clause) -> list[Term]:
        """Its terms, less those in brackets inside it."""
        return [term for term in self.terms if self._owners[term.at] is clause]

    def terms_in(self, first: int, stop: int) -> list[Term]:
        """The terms that start among some tokens."""
        return [term for term in self.terms if first <= term.at < stop]

    @cached_property
    def _owners(self) -> list[Clause]:
        owners = [self.clauses[0]] * len(self.tokens)
        for clause in self.clauses:
            owners[clause.first : clause.stop] = [clause] * (clause.stop - clause.first)
        return owners


def read_statements(
    reference: Passage, rewrite: Passage, meanings: Meanings, pause: Callable[[], None]
) -> tuple[list[Statement], list[Statement]]:
    """Those of two passages, whose words can then be compared."""
    likeness = Likeness(meanings)
    headings: dict[tuple[Token, ...], list[Term]] = {}

    def read(passage: Passage) -> Iterator[Statement]:
        for number, sentence in enumerate(passage.sentences):
            pause()
            statement = Statement(sentence, number, len(passage.sentences), likeness)
            if sentence.heading not in headings:
                headings[sentence.heading] = terms_of(sentence.heading, [], likeness)
            statement.heading_terms = headings[sentence.heading]
            yield statement

    texts = list(read(reference)), list(read(rewrite))
    uses = Counter(
        stem for s in texts[0] for stem in {t.stem for t in s.terms if not t.is_quantity}
    )
    most = max(_FEWEST_USES_OF_A_SUBJECT, _SUBJECT_SHARE * len(texts[0]))
    if subjects := {stem for stem, count in uses.items() if count >= most}:
        for statement in (*texts[0], *texts[1]):
            statement.terms = [
                t._replace(weight=LIGHT) if t.stem in subjects else t for t in statement.terms
            ]
    return texts


def offers_in(statements: Iterable[Statement]) -> Offers:
    """All that some statements say."""
    offers = 0
    for statement in statements:
        offers |= statement.offers
    return offers


def remembered(question: Callable[[Statement], Result]) -> Callable[[Statement], Result]:
    """Ask each statement only once. It keeps the answer, so no text outlives its comparison."""

    @wraps(question)
    def ask(statement: Statement) -> Result:
        if question not in statement.remembered:
            statement.remembered[question] = question(statement)
        answer: Result = statement.remembered[question]
        return answer

    return ask
