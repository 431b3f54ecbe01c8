"""A sentence as the comparison reads it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from plainword.comparison.likeness import Likeness, Offers
from plainword.comparison.meanings import LIGHT, Meanings
from plainword.comparison.passage import Passage, Standalone
from plainword.comparison.terms import Idea, offers_of, terms_of
from plainword.language.clauses import Clause
from plainword.language.sentence import Sentence
from plainword.language.tokens import Token

# A word in so many of a long reference's sentences is its subject, and tells none of them apart.
_SUBJECT_SHARE = 0.2
_FEWEST_USES_OF_A_SUBJECT = 6


class Statement(Sentence):
    """`number` is its place in its passage, and `share` that place from 0 to 1."""

    def __init__(self, sentence: Standalone, number: int, count: int, likeness: Likeness) -> None:
        super().__init__(sentence.tokens)
        self.sentence = sentence
        self.number = number
        self.share = (number + 0.5) / count
        self.likeness = likeness
        self.meanings = likeness.meanings
        self.terms = terms_of(sentence.tokens, self.quantities, likeness)
        self.offers = offers_of(self.terms)
        """All that it says."""
        self.heading_terms: list[Idea] = []
        """Those of the heading that it stands under."""

    def terms_of(self, clause: Clause) -> list[Idea]:
        """Its terms, less those in brackets inside it."""
        return [term for term in self.terms if self._owners[term.at] is clause]

    def terms_in(self, first: int, stop: int) -> list[Idea]:
        """The terms that start among some tokens."""
        return [term for term in self.terms if first <= term.at < stop]


def read_statements(
    reference: Passage, rewrite: Passage, meanings: Meanings, pause: Callable[[], None]
) -> tuple[list[Statement], list[Statement]]:
    """Those of two passages, whose words can then be compared."""
    likeness = Likeness(meanings)
    headings: dict[tuple[Token, ...], list[Idea]] = {}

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
