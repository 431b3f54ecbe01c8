"""Which sentences of a rewrite say what each sentence of its reference does."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

from plainword.comparison.candidates import Finder, Prospect
from plainword.comparison.meanings import Meanings
from plainword.comparison.passage import Passage
from plainword.comparison.statements import Statement, offers_in, read_statements
from plainword.comparison.terms import Idea, coverage, offers_of, weighty

MOST_PARTNERS = 12

_SHORT_TEXT = 5
# How much of a sentence another must say, in a short text and in a long one.
_ALONE = (0.4, 0.7)
# A long rewrite has a source for nearly all that it says, while much of its reference is dropped.
_LESS_FOR_A_REWRITE = 0.75
_WITH_TWO_WORDS = (0.3, 0.42)
_MUTUAL = (0.15, 0.28)
_BY_PLACE = (0.08, 0.4)
_FURTHER_GAIN = 0.15
_SAID_IN_RETURN = 0.3
_EXPLAINED = 0.55


class Links:
    """A sentence may have several partners, so that splitting and merging lose nothing."""

    def __init__(
        self, reference: Passage, rewrite: Passage, meanings: Meanings, pause: Callable[[], None]
    ) -> None:
        self.reference, self.rewrite = read_statements(reference, rewrite, meanings, pause)
        self.pause = pause
        """Called between steps of the work. It raises to cancel the comparison."""
        self.is_long = max(len(self.reference), len(self.rewrite)) > _SHORT_TEXT
        """Whether there are so many sentences that a faint likeness may be chance."""
        self._partners: defaultdict[Statement, list[Statement]] = defaultdict(list)
        self._coverages: dict[tuple[Statement, Statement], float] = {}
        self._unexplained: dict[Statement, list[Idea]] = {}
        self.candidates: dict[Statement, list[Statement]] = {}
        """The likeliest partners of each sentence, the best first, however poor they are."""
        found: dict[Statement, list[Prospect]] = {}
        directions = ((self.reference, self.rewrite), (self.rewrite, self.reference))
        for own, others in directions:
            finder = Finder(own, others, self.coverage)
            for statement in own:
                pause()
                found[statement] = finder.candidates(statement)
                self.candidates[statement] = [candidate.other for candidate in found[statement]]
        for statement, candidates in found.items():
            self._link_best(statement, candidates)
        for own, others in directions:
            self._link_by_place(own, others)
        for statement, partners in self._partners.items():
            if len(partners) > 1:
                partners.sort(key=partial(self.likeness, statement), reverse=True)

    def of(self, statement: Statement) -> list[Statement]:
        """Its partners in the other text, the likest first."""
        return self._partners[statement][:MOST_PARTNERS]

    def is_in_reference(self, statement: Statement) -> bool:
        """Or else it is in the rewrite."""
        return self.reference[statement.number : statement.number + 1] == [statement]

    def are_linked(self, one: Statement, other: Statement) -> bool:
        """Whether they are partners."""
        return other in self.of(one) or one in self.of(other)

    def is_firm(self, one: Statement, other: Statement) -> bool:
        """Whether two partners surely answer each other, and do not merely share some words."""
        is_best = self.of(one)[:1] == [other], self.of(other)[:1] == [one]
        if not self.is_long:
            return any(is_best)
        return all(is_best) or (any(is_best) and self.likeness(one, other) >= _EXPLAINED)

    def coverage(self, statement: Statement, by: Statement) -> float:
        """How much of one sentence another says."""
        if (statement, by) not in self._coverages:
            self._coverages[statement, by] = coverage(statement.terms, by.offers)
        return self._coverages[statement, by]

    def likeness(self, one: Statement, other: Statement) -> float:
        """From 0 to 1. A part of a sentence is quite like the whole."""
        less, more = sorted((self.coverage(one, other), self.coverage(other, one)))
        return 0.4 * less + 0.6 * more

    def unexplained(self, statement: Statement) -> list[Idea]:
        """Its terms that none of its partners says."""
        if statement not in self._unexplained:
            self._unexplained[statement] = self._spare(statement)
        return self._unexplained[statement]

    def strays_after(self, partners: list[Statement]) -> list[Statement]:
        """A rewritten sentence with no partner of its own may go on from the one before it."""
        following = (s for p in partners for s in self.rewrite[p.number + 1 : p.number + 2])
        return [statement for statement in following if not self.of(statement)]

    def _spare(self, statement: Statement) -> list[Idea]:
        said = offers_in(self.of(statement))
        return [term for term in statement.terms if term.word.found_in(said) < _EXPLAINED]

    def _link_best(self, statement: Statement, candidates: list[Prospect]) -> None:
        """The best candidate, and then each that says a fair part of what is left."""
        if not candidates:
            return
        best, *rest = candidates
        chosen, shares = [best], best.shares
        while rest:
            more = max(rest, key=lambda candidate: sum(map(max, shares, candidate.shares)))
            rest.remove(more)
            joined = list(map(max, shares, more.shares))
            if sum(joined) - sum(shares) < _FURTHER_GAIN:
                break
            is_returned = self.coverage(more.other, statement) >= _SAID_IN_RETURN
            if is_returned or len(more.sure - best.sure) > 1 or not self.is_long:
                chosen, shares = [*chosen, more], joined
        words = len(set().union(*(candidate.sure for candidate in chosen)))
        needed = (_WITH_TWO_WORDS if words > 1 else _ALONE)[self.is_long]
        needed *= _LESS_FOR_A_REWRITE if self.is_long and not self.is_in_reference(statement) else 1
        is_mutual = self.candidates[best.other][:1] == [statement]
        if sum(shares) < needed:
            chosen = [best] if is_mutual and sum(best.shares) >= _MUTUAL[self.is_long] else []
        for other in (candidate.other for candidate in chosen):
            # A title names what many sentences are about.
            is_titled = self.is_long and statement.sentence.is_heading != other.sentence.is_heading
            if (
                not is_titled
                or min(self.coverage(statement, other), self.coverage(other, statement))
                >= _EXPLAINED
            ):
                self._link(statement, other)

    def _link_by_place(self, own: list[Statement], others: list[Statement]) -> None:
        """A sentence that is left over may be freely put in one that has words to spare."""
        for statement in own:
            self.pause()
            if self.of(statement) or not statement.terms or statement.sentence.is_heading:
                continue
            beside = own[max(0, statement.number - 1) : statement.number + 2]
            places = {
                o.number + step for s in beside for o in self.of(s)[:2] for step in (-1, 0, 1)
            }
            near = [others[n] for n in sorted(places) if 0 <= n < len(others)]
            rooms = {o: self._room_for(statement, o) for o in (near if self.is_long else others)}
            best = max(rooms, key=rooms.__getitem__, default=None)
            if best and rooms[best] >= _BY_PLACE[self.is_long]:
                self._link(statement, best)

    def _room_for(self, statement: Statement, other: Statement) -> float:
        spare = self._spare(other)
        if 2 * len(weighty(spare)) < len(weighty(statement.terms)) or (
            self.is_long and other.sentence.is_heading
        ):
            return 0
        shares = coverage(statement.terms, offers_of(spare)), coverage(spare, statement.offers)
        return sum(shares) / 2 if self.is_long else max(shares)

    def _link(self, one: Statement, other: Statement) -> None:
        fewer, more = sorted((one, other), key=lambda statement: len(self._partners[statement]))
        if more not in self._partners[fewer]:
            self._partners[one].append(other)
            self._partners[other].append(one)
