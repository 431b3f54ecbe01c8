"""A clause with its negation, and its counterparts in the other text."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice, pairwise

from plainword import thresholds
from plainword.comparison.differences.places import Found, Place
from plainword.comparison.ideas import Idea, coverage, offers_of, weighty
from plainword.comparison.likeness import Offers
from plainword.comparison.links import Links
from plainword.comparison.statements import Statement
from plainword.language.clauses import Clause
from plainword.language.moods import instructs
from plainword.language.negation import NOTHING_BY_MOUTH, is_negated_at, negators_of
from plainword.language.sentence import remembered
from plainword.lists import class_of_words

_PLAINEST = frozenset(("not", "never"))
_MOST_COUNTERPARTS = 40
_MOST_SUBJECT_IDEAS = 3
_DEGREES = class_of_words("degree-words")


class Claim:
    """A clause, or the part of one that a single negation governs."""

    def __init__(
        self, statement: Statement, clause: Clause, span: range, negators: list[int]
    ) -> None:
        self.statement = statement
        self.clause = clause
        self.span = span
        self.negators = negators
        self._said: dict[Claim, float] = {}

    @cached_property
    def ideas(self) -> list[Idea]:
        """The ideas that it states: "drive" in "do not drive". "NBM" is its own idea."""
        statement = self.statement
        ideas = (idea for idea in statement.ideas_of(self.clause) if idea.at in self.span)
        return [
            t
            for t in ideas
            if t.at not in self.negators or statement.keys[t.at] in NOTHING_BY_MOUTH
        ]

    @property
    def words(self) -> list[str]:
        """Its keys."""
        return self.statement.keys.among(self.span.start, self.span.stop)

    @cached_property
    def offers(self) -> Offers:
        """What it says, in brackets too."""
        return offers_of([*self.statement.ideas_in(self.span.start, self.span.stop), *self.subject])

    @cached_property
    def heads(self) -> list[Idea]:
        """What is negated, up to its main word: "take aspirin" in "do not take aspirin"."""
        words = self._after or self._scope
        main = next(
            (index for index, idea in enumerate(words) if idea.weight > thresholds.LIGHT),
            len(words),
        )
        return words[: main + 1]

    @property
    def place(self) -> Place:
        """Where it stands."""
        return Place.trimmed(self.statement, self.span.start, self.span.stop)

    @property
    def bounds(self) -> set[str]:
        """Those of its quantities."""
        return {q.bound for q in self.statement.quantities if q.bound and q.first in self.span}

    @property
    def is_only_a_lead(self) -> bool:
        """As "Who should not take it" is before an item that is a whole sentence."""
        return self.span.stop <= self.statement.sentence.own and not weighty(self.ideas)

    @property
    def is_exception(self) -> bool:
        """ "Do not stop without asking" says "ask first"."""
        others = negators_of(self.statement).items()
        return self.clause.opener == "without" and any(n for c, n in others if c is not self.clause)

    def may_affirm(self, negated: "Claim") -> bool:
        """Whether it could be that clause less its negation. "If you faint" affirms nothing."""
        if self.negators or not self.ideas:
            return False
        if self.clause.role == "aside" and is_negated_at(
            self.statement, max(self.span.start - 1, 0)
        ):
            return False
        if (self.clause.role == "condition") == (negated.clause.role == "condition"):
            return True
        return not instructs((self if self.clause.role == "condition" else negated).statement)

    def said_by(self, other: "Claim") -> float:
        """How much of it another says, the words just after its negation counting most."""
        if other not in self._said:
            self._said[other] = coverage(self._scope, other.offers)
        return self._said[other]

    @cached_property
    def subject(self) -> list[Idea]:
        """What a bare verb is about: "aspirin" in "Aspirin: do not take"."""
        is_afterthought = self.statement.keys[self.span.start] in ("—", "|")
        if not self.negators or (
            weighty(self.ideas) and not (is_afterthought and len(self.ideas) == 1)
        ):
            return []
        earlier = self.statement.ideas_in(0, self.span.start)
        if "|" in self.statement.forms:
            earlier = self.statement.ideas_in(0, self.statement.keys.all.index("|"))
        named = [idea for idea in earlier if idea.drug] or weighty(earlier)
        return named[-_MOST_SUBJECT_IDEAS:]

    @cached_property
    def _after(self) -> list[Idea]:
        following = [idea for idea in self.ideas if self.negators and idea.at >= self.negators[0]]
        keys = self.statement.keys
        return [
            t
            for t in following
            if keys[t.at] not in _DEGREES and keys.text(t.at - 1, t.stop) != "no time"
        ] or following

    @cached_property
    def _scope(self) -> list[Idea]:
        if not self.negators:
            return self.ideas
        before = [idea for idea in (*self.subject, *self.ideas) if idea.at < self.negators[0]]
        share = thresholds.SAID if weighty(self._after) else 1
        return [*_faded(self._after, 1), *_faded(before[::-1], share)]


@remembered
def claims_in(statement: Statement) -> list[Claim]:
    """In order."""
    claims = []
    keys = statement.keys
    for clause, negators in negators_of(statement).items():
        # In "neither A nor B", and after a lead such as "Avoid:", the second adds nothing.
        later = [
            at
            for at in negators[1:]
            if keys[at] != "nor" and ":" not in keys.among(negators[0], at)
        ]
        for first, stop in pairwise([clause.first, *later, clause.stop]):
            own = [at for at in negators if first <= at < stop]
            claims.append(Claim(statement, clause, range(first, stop), own))
    return claims


def claims_across(claim: Claim, links: Links) -> list[Claim]:
    """Those of its sentence's partners."""
    others = (other for partner in links.of(claim.statement) for other in claims_in(partner))
    return list(islice(others, _MOST_COUNTERPARTS))


def fit(claim: Claim, other: Claim, links: Links) -> float:
    """How well the other clause answers this one, from 0 to 1."""
    sentences = links.likeness(claim.statement, other.statement)
    return (3 * claim.said_by(other) + other.said_by(claim) + sentences) / 5


def head_in(claim: Claim, other: Claim) -> Idea | None:
    """The other clause's own word for what is negated. An explanation of jargon is none."""
    found = [
        head.notion.found_in(idea.notion.own) for head in claim.heads[-1:] for idea in other.ideas
    ]
    return (
        other.ideas[found.index(max(found))]
        if found and max(found) >= thresholds.SAME_WORD
        else None
    )


def negation_between(negated: Claim, plain: Claim, *, is_lost: bool) -> Found:
    """`is_lost` says whether the negated clause is the reference's."""
    reference, rewrite = (negated, plain) if is_lost else (plain, negated)
    # In "never skip" against "skip", it is the "never" that went.
    is_cancelled = not _PLAINEST.isdisjoint(plain.words) and _PLAINEST.isdisjoint(negated.words)
    verb = "lost" if is_lost != is_cancelled else "added"
    message = f"A negation is {verb}: {reference.place.quote} has become {rewrite.place.quote}."
    return Found("negation", True, message, reference.place, rewrite.place)


def _faded(ideas: list[Idea], weight: float) -> Iterator[Idea]:
    for idea in ideas:
        yield idea._replace(weight=idea.weight * weight)
        weight *= thresholds.FADE if idea.weight > thresholds.LIGHT else 1
