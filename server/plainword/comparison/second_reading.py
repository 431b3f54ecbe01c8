"""Ask an entailment model about each line. It adds to what the rules found, and clears nothing."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple, Protocol

from plainword import thresholds
from plainword.comparison.differences.places import Found, Place, changed, in_doubt
from plainword.comparison.links import Links
from plainword.comparison.statements import Statement
from plainword.comparison.wording import in_words, with_antecedents, with_heading
from plainword.language.moods import instructs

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
    """`found` holds contradictions and doubts. `agreed` holds lines whose link it confirms."""

    def __init__(self, links: Links, reader: SecondReader, progress: Progress) -> None:
        self._links = links
        self._reader = reader
        self.found: list[Found] = []
        self.agreed: dict[Statement, list[Statement]] = {}
        lines = [s for s in links.rewrite if s.ideas and not s.sentence.is_heading]
        sources = {statement: self._sources(statement) for statement in lines}
        self._sayers: dict[Statement, list[Statement]] = {}
        for statement, own in sources.items():
            for source in own:
                self._sayers.setdefault(source, []).append(statement)
        told = [source for source in self._sayers if instructs(source) or source.quantities]
        for done, statement in enumerate((*lines, *told)):
            links.pause()
            progress(done, len(lines) + len(told))
            if statement in sources:
                self._read(statement, sources[statement])
            else:
                self._read_in_return(statement)

    def _sources(self, statement: Statement) -> list[Statement]:
        """With no firm link, the embeddings choose among the sentences that it may come from."""
        links = self._links
        partners = links.of(statement)[:_MOST_PREMISES]
        if partners and links.is_firm(statement, partners[0]):
            return partners
        text = [in_words([statement])]
        others = dict.fromkeys((*partners, *links.prospects[statement], *links.beside(statement)))
        ranked = sorted(
            (other for other in others if not other.sentence.is_heading),
            key=lambda o: (
                -self._reader.similarity(text, [in_words([o], [statement])])
                - links.confidence(statement, o) / 2
            ),
        )
        return list(dict.fromkeys((*ranked[:2], *partners[:1])))

    def _read(self, statement: Statement, sources: list[Statement]) -> None:
        if not sources or any(source.text == statement.text for source in sources):
            return
        verdict = self.follows(statement, sources)
        found = changed(
            "contradiction",
            Place.whole(sources[0]),
            Place.whole(statement),
            ", which seems to go against it",
        )
        if verdict.contradicts >= thresholds.CONTRADICTED:
            self.found.append(found)
        elif verdict.entails < thresholds.ENTAILED:
            message = (
                f"A second reader doubts that this follows from {Place.whole(sources[0]).quote}."
            )
            self.found.append(in_doubt(found)._replace(message=message))
        elif self._in_return(sources[0]).entails >= thresholds.ENTAILED:
            self.agreed[statement] = sources

    def _read_in_return(self, source: Statement) -> None:
        if self._in_return(source).entails < thresholds.ENTAILED_IN_RETURN:
            place = Place.whole(source)
            message = f"A second reader doubts that the rewrite says all of {place.quote}."
            self.found.append(in_doubt(Found("omission", True, message, place, None)))

    def _in_return(self, source: Statement) -> Entailment:
        """Whether all that comes from a source sentence says that sentence."""
        sayers = list(dict.fromkeys((*self._links.of(source), *self._sayers[source])))[
            :_MOST_IN_RETURN
        ]
        if any(sayer.text == source.text for sayer in sayers):
            return Entailment(1, 0)
        return self.follows(source, sayers)

    def follows(self, claim: Statement, grounds: list[Statement]) -> Entailment:
        """The model is easily put off, so what it doubts is put to it in a second way."""
        is_source = self._links.is_in_reference(claim)
        text = self._links.rewrite if is_source else self._links.reference
        hypothesis = in_words([claim], grounds if is_source else ())
        like = () if is_source else [claim]
        premise = with_heading(grounds[0], in_words(with_antecedents(grounds), like, explain=True))
        first = self._reader.judge(premise, hypothesis)
        if first.entails >= thresholds.ENTAILED:
            return first
        # A leaflet often says "apixaban" where its source has "it", or nothing.
        own = {idea.stem for other in grounds for idea in other.ideas}
        earlier = (
            s
            for s in reversed(text[: grounds[0].number])
            if any(
                i.drug and i.stem not in own and i.notion.found_in(claim.offers) == 1
                for i in s.ideas
            )
        )
        before = next(earlier, None) or text[max(0, grounds[0].number - 1)]
        second = self._reader.judge(
            in_words([before, *(grounds if is_source else grounds[:1])], like), hypothesis
        )
        return Entailment(
            max(first.entails, second.entails), min(first.contradicts, second.contradicts)
        )
