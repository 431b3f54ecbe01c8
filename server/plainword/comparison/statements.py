"""A sentence as the comparison reads it."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from plainword import thresholds
from plainword.comparison.ideas import Idea, ideas_of, offers_of
from plainword.comparison.likeness import Likeness, Offers
from plainword.comparison.meanings import Meanings
from plainword.comparison.passage import Passage
from plainword.comparison.standalone import Standalone
from plainword.language.clauses import Clause
from plainword.language.sentence import Sentence
from plainword.language.tokens import Token
from plainword.lists import any_of, class_of_words

_FEWEST_USES_OF_A_SUBJECT = 6
_POINTS_BACK = re.compile(rf"{any_of(class_of_words('pointing-back'))}\b")


class Statement(Sentence):
    """`number` is its place in its passage, and `share` that place from 0 to 1."""

    def __init__(self, sentence: Standalone, number: int, count: int, likeness: Likeness) -> None:
        super().__init__(sentence.tokens)
        self.sentence = sentence
        self.number = number
        self.share = (number + 0.5) / count
        self.likeness = likeness
        self.meanings = likeness.meanings
        self.ideas = ideas_of(sentence.tokens, self.quantities, likeness)
        self.offers = offers_of(self.ideas)
        """All that it says."""
        self.heading_ideas: list[Idea] = []
        """Those of the heading that it stands under."""
        self.antecedent: Statement | None = None
        """The sentence before it, if it starts with "this" or the like, or answers a question."""
        self.context: Offers = 0
        """What those two say."""

    @property
    def own_ideas(self) -> list[Idea]:
        """Less those of the words that lead in to its list."""
        return self.ideas_in(self.sentence.own, len(self.tokens))

    def ideas_of(self, clause: Clause) -> list[Idea]:
        """Its ideas, less those in brackets inside it."""
        return [idea for idea in self.ideas if self._owners[idea.at] is clause]

    def ideas_in(self, first: int, stop: int) -> list[Idea]:
        """The ideas that start among some tokens."""
        return [idea for idea in self.ideas if first <= idea.at < stop]


def read_statements(
    reference: Passage, rewrite: Passage, meanings: Meanings, pause: Callable[[], None]
) -> tuple[list[Statement], list[Statement]]:
    """Those of two passages, whose words can then be compared."""
    likeness = Likeness(meanings)
    headings: dict[tuple[Token, ...], list[Idea]] = {}

    def read(passage: Passage) -> Iterator[Statement]:
        previous = None
        for number, sentence in enumerate(passage.sentences):
            pause()
            statement = Statement(sentence, number, len(passage.sentences), likeness)
            if sentence.heading not in headings:
                headings[sentence.heading] = ideas_of(sentence.heading, [], likeness)
            statement.heading_ideas = headings[sentence.heading]
            statement.context = offers_of(statement.heading_ideas)
            if previous and (_POINTS_BACK.match(statement.text) or previous.text.endswith("?")):
                statement.antecedent = previous
                statement.context |= previous.offers
            yield (previous := statement)

    texts = list(read(reference)), list(read(rewrite))
    uses = Counter(
        stem for s in texts[0] for stem in {t.stem for t in s.ideas if not t.is_quantity}
    )
    most = max(_FEWEST_USES_OF_A_SUBJECT, thresholds.SUBJECT * len(texts[0]))
    if subjects := {stem for stem, count in uses.items() if count >= most}:
        for statement in (*texts[0], *texts[1]):
            statement.ideas = [
                t._replace(weight=thresholds.LIGHT) if t.stem in subjects else t
                for t in statement.ideas
            ]
    return texts


def offers_in(statements: Iterable[Statement]) -> Offers:
    """All that some statements say."""
    offers = 0
    for statement in statements:
        offers |= statement.offers
    return offers
