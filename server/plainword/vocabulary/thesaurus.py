"""The built thesaurus: candidates for general words, and how well each suits its neighbours."""

from array import array
from collections.abc import Iterable, Mapping, Sequence
from operator import mul
from typing import Any, NamedTuple

from plainword.storage.table import Table

NEAR = "near"
PLACES = {"-2": (-2,), "-1": (-1,), "+1": (1,), "+2": (2,), NEAR: (-4, -3, -2, -1, 1, 2, 3, 4)}
"""The kinds of neighbour that a word has, each with its distances from the word."""


class Candidate(NamedTuple):
    """A base form in American spelling."""

    word: str
    score: int
    """Its fit and plainness out of context, in hundredths."""
    is_synonym: bool
    """Whether the usual senses of the two are the same, and not only related."""


class Profile(NamedTuple):
    """What is known of a word that is some other word's candidate."""

    vector: bytes
    british: str
    """Empty if it is spelled the same."""
    has_plural: bool


class Ranking(NamedTuple):
    """The constants that turn scores into a confidence."""

    scale: float
    """The score that one unit of a product of two vectors is worth."""
    per_score: float
    per_share: float
    bias: float


class Thesaurus:
    """Made from the tables in `thesaurus.msgpack`. It holds no medical term, number or unit."""

    def __init__(self, tables: Mapping[str, Table[Any]]) -> None:
        self._candidates = tables["candidates"]
        self._profiles = tables["profiles"]
        self._neighbours: Table[bytes] = tables["neighbours"]
        self._barred: Table[str] = tables["barred"]
        self.ranking = Ranking(*tables["ranking"].get("") or ())

    def candidates(self, base: str) -> dict[str, list[Candidate]]:
        """A base form's candidates, by word class."""
        stored = self._candidates.get(base) or {}
        return {name: [Candidate(*row) for row in rows] for name, rows in stored.items()}

    def profile(self, candidate: Candidate) -> Profile:
        """Every candidate has one."""
        return Profile(*self._profiles.get(candidate.word) or ())

    def bar(self, base: str) -> str | None:
        """Why a word is left out, if it is `medical` or a `quantity`."""
        return self._barred.get(base)

    def context(self, neighbours: Iterable[str]) -> list[int]:
        """One vector for all of a word's neighbours."""
        known = filter(None, map(self._neighbours.get, neighbours))
        return list(map(sum, zip(*(array("b", vector) for vector in known), strict=True)))

    def score(self, candidate: Candidate, context: Sequence[int]) -> float:
        """How well a candidate fits a place, as log-odds."""
        product: int = sum(map(mul, array("b", self.profile(candidate).vector), context))
        return candidate.score / 100 + self.ranking.scale * product
