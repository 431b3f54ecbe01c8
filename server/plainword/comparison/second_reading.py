"""Ask an entailment model whether each sentence follows from its counterparts."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple, Protocol

from plainword import thresholds
from plainword.comparison.links import Links
from plainword.comparison.statements import Statement
from plainword.comparison.wording import in_words, with_antecedents, with_heading

Progress = Callable[[int, int], None]
"""It is told how many lines are done, and of how many."""

_MOST_PREMISES = 3
_MOST_IN_RETURN = 10


class Entailment(NamedTuple):
    """Chances, from 0 to 1."""

    entails: float
    contradicts: float


class SecondReader(Hashable, Protocol):
    """The models of `plainword[deep]`. Each answer is kept by its text."""

    def judge(self, premise: str, hypothesis: str, /) -> Entailment:
        """Whether one text follows from another, or goes against it."""

    def similarity(self, one: Sequence[str], other: Sequence[str]) -> float:
        """The cosine of the mean embeddings of two texts' sentences."""


class SecondReading:
    """Each sentence of either text, against the sentences of the other that it goes with."""

    def __init__(self, links: Links, reader: SecondReader, progress: Progress) -> None:
        self._links = links
        self._reader = reader
        self.grounds: dict[Statement, list[Statement]] = {}
        """For each sentence, those of the other text that it is judged by."""
        lines = [s for s in links.rewrite if s.ideas and not s.sentence.is_heading]
        for done, statement in enumerate(lines):
            links.pause()
            progress(done, len(lines))
            self.grounds[statement] = self._sources(statement)
            self.verdict(statement)
        for statement in lines:
            for source in self.grounds[statement]:
                self.grounds.setdefault(source, list(links.of(source))).append(statement)

    def verdict(self, claim: Statement) -> Entailment:
        """The model is easily put off, so what it doubts is put to it in a second way."""
        self._links.pause()
        grounds = list(dict.fromkeys(self.grounds.get(claim) or self._links.of(claim)))
        if not grounds or any(other.text == claim.text for other in grounds):
            return Entailment(float(bool(grounds)), 0)
        # It is the source that is put in the rewrite's words, never the other way round.
        is_source = self._links.is_in_reference(claim)
        hypothesis = in_words([claim], grounds if is_source else ())
        like = () if is_source else [claim]
        premise = in_words(with_antecedents(grounds[:_MOST_IN_RETURN]), like, explain=True)
        first = self._reader.judge(with_heading(grounds[0], premise), hypothesis)
        if first.entails >= thresholds.ENTAILED:
            return first
        fewer = [self._subject(claim, grounds), *grounds[: _MOST_IN_RETURN if is_source else 1]]
        second = self._reader.judge(in_words(fewer, like), hypothesis)
        return Entailment(
            max(first.entails, second.entails), min(first.contradicts, second.contradicts)
        )

    def _subject(self, claim: Statement, grounds: list[Statement]) -> Statement:
        """The last sentence to name the drug that only the claim names, or else the one before."""
        links = self._links
        text = links.rewrite if links.is_in_reference(claim) else links.reference
        number = grounds[0].number
        own = {idea.stem for other in grounds for idea in other.ideas}
        drugs = [idea for idea in claim.ideas if idea.drug and idea.stem not in own]
        earlier = reversed(text[:number] if drugs else ())
        naming = (s for s in earlier if any(d.notion.found_in(s.offers) == 1 for d in drugs))
        return next(naming, text[max(0, number - 1)])

    def _sources(self, statement: Statement) -> list[Statement]:
        """With no firm link, the embeddings choose among the sentences that it may come from."""
        links = self._links
        partners = links.of(statement)[:_MOST_PREMISES]
        if partners and links.is_firm(statement, partners[0]):
            return partners
        text = [in_words([statement])]

        def likeness(other: Statement) -> float:
            cosine = self._reader.similarity(text, [in_words([other], [statement])])
            return cosine + links.confidence(statement, other) / 2

        others = dict.fromkeys((*partners, *links.prospects[statement], *links.beside(statement)))
        ranked = sorted(
            (s for s in others if not s.sentence.is_heading), key=likeness, reverse=True
        )
        return list(dict.fromkeys((*ranked[:2], *partners[:1])))
