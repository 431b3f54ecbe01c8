"""Which sentences of the two texts answer each other, and how surely."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property, partial

from plainword import thresholds
from plainword.comparison.ideas import Idea, coverage, offers_of, weighty
from plainword.comparison.likeness import Offers
from plainword.comparison.meanings import Meanings
from plainword.comparison.passage import Passage
from plainword.comparison.prospects import Prospect, ProspectFinder
from plainword.comparison.statements import Statement, offers_in, read_statements
from plainword.language.quantities.quantity import are_equal

_MOST_PARTNERS = 12
_NEAR_PROSPECTS = 2


class Links:
    """A sentence may have several partners, so that splitting and merging lose nothing."""

    def __init__(
        self, reference: Passage, rewrite: Passage, meanings: Meanings, pause: Callable[[], None]
    ) -> None:
        self.reference, self.rewrite = read_statements(reference, rewrite, meanings, pause)
        self.passages = reference, rewrite
        self.pause = pause
        """Called between steps of the work. It raises to cancel the comparison."""
        self.prospects: dict[Statement, list[Statement]] = {}
        """The likeliest partners of each sentence, the best first, however poor they are."""
        self._partners: defaultdict[Statement, list[Statement]] = defaultdict(list)
        self._coverages: dict[tuple[Statement, Statement], float] = {}
        self._confidences: dict[frozenset[Statement], float] = {}
        self._unsaid: dict[Statement, list[Idea]] = {}
        found: dict[Statement, list[Prospect]] = {}
        for own, others in ((self.reference, self.rewrite), (self.rewrite, self.reference)):
            finder = ProspectFinder(own, others, self.coverage)
            for statement in own:
                pause()
                found[statement] = finder.prospects(statement)
                self.prospects[statement] = [prospect.other for prospect in found[statement]]
        for statement, prospects in found.items():
            self._link_best(statement, prospects)
        for statement in found:
            pause()
            self._link_by_place(statement)
        for statement, partners in self._partners.items():
            partners.sort(key=partial(self.confidence, statement), reverse=True)

    def of(self, statement: Statement) -> list[Statement]:
        """Its partners in the other text, the surest first."""
        return self._partners[statement][:_MOST_PARTNERS]

    def near(self, statement: Statement) -> list[Statement]:
        """All that it may speak of: its partners, its best prospects, and what they go on to."""
        partners, others = self.of(statement), self._other_text(statement)
        following = (s for p in partners[:2] for s in others[p.number + 1 : p.number + 2])
        strays = (other for other in following if not self.of(other))
        return list(
            dict.fromkeys((*partners, *self.prospects[statement][:_NEAR_PROSPECTS], *strays))
        )

    def beside(self, statement: Statement) -> list[Statement]:
        """Where its place suggests that it comes from: by its neighbours' partners, or next on."""
        others = self._other_text(statement)
        own = self.rewrite if others is self.reference else self.reference
        number = statement.number
        places = {p.number for s in own[max(0, number - 1) : number + 2] for p in self.of(s)[:2]}
        places |= {p.number + 1 for s in own[max(0, number - 1) : number] for p in self.of(s)[:2]}
        found = (others[at] for at in sorted(places) if at < len(others))
        return [other for other in found if not other.sentence.is_heading]

    def telling(self, statement: Statement, others: Iterable[Statement]) -> list[Statement]:
        """The first of some sentences, and each other that says a main idea which those do not."""
        kept: list[Statement] = []
        left = weighty(statement.own_ideas)
        for other in others:
            rest = [i for i in left if i.notion.found_in(other.offers) < thresholds.SURELY_SAID]
            if not kept or len(rest) < len(left):
                kept, left = [*kept, other], rest
        return kept

    def spare(self, statement: Statement, but: Statement | None = None) -> list[Idea]:
        """Its main ideas that its partners, `but` one, do not say."""
        said = offers_in(partner for partner in self.of(statement) if partner is not but)
        return [i for i in weighty(statement.ideas) if i.notion.found_in(said) < thresholds.SAID]

    def is_in_reference(self, statement: Statement) -> bool:
        """Or else it is in the rewrite."""
        return self.reference[statement.number : statement.number + 1] == [statement]

    def are_linked(self, one: Statement, other: Statement) -> bool:
        """Whether they are partners."""
        return other in self.of(one) or one in self.of(other)

    def is_firm(self, one: Statement, other: Statement) -> bool:
        """Whether two partners surely answer each other, and do not merely share some words."""
        return self.confidence(one, other) >= thresholds.FIRM and self.are_linked(one, other)

    def is_close(self, one: Statement, other: Statement) -> bool:
        """Whether they are each other's surest partners, and each says a fair part of the other."""
        least = min(self.coverage(one, other), self.coverage(other, one))
        is_best = self.of(other)[:1] == [one] and self.of(one)[:1] == [other]
        return is_best and self.is_firm(one, other) and least >= thresholds.PARTLY_SAID

    @cached_property
    def is_loose(self) -> bool:
        """As a patient's leaflet is drawn from a drug's label: few sentences answer each other."""
        every = (*self.reference, *self.rewrite)
        sure = sum(
            any(self.confidence(s, p) >= thresholds.SURELY_SAID for p in self.of(s)) for s in every
        )
        return len(every) > thresholds.LONG_TEXTS and sure < thresholds.PARTLY_SAID * len(every)

    def confidence(self, one: Statement, other: Statement) -> float:
        """From 0 to 1. Two that are each other's best are surer, the fewer their rivals are."""
        key = frozenset((one, other))
        if key not in self._confidences:
            sure = self.likeness(one, other)
            if self.prospects[one][:1] == [other] and self.prospects[other][:1] == [one]:
                rivals = max(len(self.reference), len(self.rewrite))
                sure += thresholds.AGREEMENT + (1 - sure) / rivals
            sure += thresholds.AGREEMENT * self._neighbours_agree(one, other)
            self._confidences[key] = min(1, sure)
        return self._confidences[key]

    def coverage(self, statement: Statement, by: Statement) -> float:
        """How much of one sentence another says."""
        if (statement, by) not in self._coverages:
            self._coverages[statement, by] = coverage(statement.ideas, by.offers)
        return self._coverages[statement, by]

    def likeness(self, one: Statement, other: Statement) -> float:
        """From 0 to 1. A part of a sentence is quite like the whole."""
        less, more = sorted((self.coverage(one, other), self.coverage(other, one)))
        return (less + 2 * more) / 3

    def unsaid(self, statement: Statement) -> list[Idea]:
        """Its main ideas that nothing near it in the other text says."""
        if statement not in self._unsaid:
            said = self.said_near(statement)
            # "Morning and night" may be the other text's "twice a day".
            theirs = [
                q for partner in self.of(statement) for q in partner.quantities if not q.is_implied
            ]
            same = [
                q
                for q in statement.quantities
                if q.is_implied and any(are_equal(q, t) for t in theirs)
            ]
            ideas = (
                idea
                for idea in weighty(statement.own_ideas)
                if not idea.is_quantity and not any(q.first <= idea.at < q.stop for q in same)
            )
            self._unsaid[statement] = [
                i for i in ideas if i.notion.found_in(said) < thresholds.SAID
            ]
        return self._unsaid[statement]

    def said_near(self, statement: Statement) -> Offers:
        """What the sentences near it say, with their headings and what they point back to."""
        return _with_context(self.near(statement))

    def _other_text(self, statement: Statement) -> list[Statement]:
        return self.rewrite if self.is_in_reference(statement) else self.reference

    def _neighbours_agree(self, one: Statement, other: Statement) -> bool:
        """Whether a sentence beside either is best answered by the other, or by one beside it."""
        return any(
            abs(best.number - second.number) <= 1
            for first, second in ((one, other), (other, one))
            for beside in self._other_text(second)[max(0, first.number - 1) : first.number + 2]
            for best in self.prospects[beside][:1]
            if beside is not first and self.coverage(beside, best) >= thresholds.PARTLY_SAID
        )

    def _link_best(self, statement: Statement, prospects: list[Prospect]) -> None:
        """The best prospect, and then each that says a fair part of what is left."""
        shares = [0.0] * len(statement.ideas)
        for rank in range(len(prospects)):
            more = (
                max(prospects, key=lambda p: sum(map(max, shares, p.shares)))
                if rank
                else prospects[0]
            )
            joined = list(map(max, shares, more.shares))
            if rank and sum(joined) - sum(shares) < thresholds.HINTED:
                break
            shares, other = joined, more.other
            # A title names what many sentences are about.
            is_title = statement.sentence.is_heading != other.sentence.is_heading
            least = min(self.coverage(statement, other), self.coverage(other, statement))
            is_sure = self.confidence(statement, other) >= thresholds.LINKED
            if is_sure and not (is_title and least < thresholds.SAID):
                self._link(statement, other)

    def _link_by_place(self, statement: Statement) -> None:
        """One with no firm partner may be freely put where its neighbours' partners say more."""
        is_settled = any(self.is_firm(statement, partner) for partner in self.of(statement))
        if is_settled or not statement.ideas or statement.sentence.is_heading:
            return
        rooms = {}
        for other in self.beside(statement):
            spare = self.spare(other, but=statement)
            rooms[other] = coverage(statement.ideas, offers_of(spare)) + coverage(
                spare, statement.offers
            )
        best = max(rooms, key=rooms.__getitem__, default=None)
        if best and rooms[best] >= thresholds.PARTLY_SAID:
            self._link(statement, best)
            pair = frozenset((statement, best))
            self._confidences[pair] = max(
                self.confidence(statement, best), min(rooms[best], 1) * thresholds.FIRM
            )

    def _link(self, one: Statement, other: Statement) -> None:
        fewer, more = sorted((one, other), key=lambda statement: len(self._partners[statement]))
        if more not in self._partners[fewer]:
            self._partners[one].append(other)
            self._partners[other].append(one)


def _with_context(statements: Iterable[Statement]) -> Offers:
    offers = 0
    for statement in statements:
        offers |= statement.offers | statement.context
    return offers
