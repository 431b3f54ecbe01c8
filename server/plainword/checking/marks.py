"""Findings before their details are worked out, since most of those are never looked at."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from os.path import commonprefix
from typing import ClassVar

from plainword.checking.advice import Advice
from plainword.checking.findings import Finding, Suggestion
from plainword.checking.survey import Sighting, Span, quote_of
from plainword.text.lines import Lines, Position
from plainword.vocabulary.words import Word


class TermMark(ABC):
    """One use of a term. It has a finding's fields, and works each out when it is asked for."""

    __slots__ = ("_span", "advice", "first_use", "path", "sighting", "term")
    code: ClassVar[str]

    def __init__(
        self, sighting: Sighting, advice: Advice, path: str | None, first_use: bool
    ) -> None:
        self.sighting = sighting
        self.advice = advice
        self.path = path
        self.term = sighting.term.name
        self.first_use = first_use
        self._span: Span | None = None

    @property
    def span(self) -> Span:
        """Where it is in the source."""
        if self._span is None:
            self._span = self.advice.survey.span(self.sighting.block, *self._extent())
        return self._span

    @property
    def bounds(self) -> tuple[int, int]:
        """As `span`, but quicker: two offsets into the source with its line ends unified."""
        return self.sighting.offset, self.sighting.end

    @property
    def quote(self) -> str:
        """Its words as they are written."""
        return quote_of(self.sighting.block, *self._extent())

    @property
    def start(self) -> Position:
        """As a finding's."""
        return (self._span or self.span).start

    @property
    def end(self) -> Position:
        """As a finding's."""
        return (self._span or self.span).end

    @property
    def text(self) -> str:
        """As a finding's."""
        return self.span.text

    @property
    def suggestions(self) -> tuple[Suggestion, ...]:
        """As a finding's. Each is tried on its sentence, which is slow."""
        return self.advice.suggestions(self.sighting)

    @property
    @abstractmethod
    def message(self) -> str:
        """As a finding's."""

    @property
    @abstractmethod
    def explanation(self) -> str | None:
        """As a finding's."""

    def _extent(self) -> tuple[int, int]:
        term = self.sighting.term
        return self.sighting.analysis.words.span(term.first, term.stop)


Mark = Finding | TermMark
"""The rules that seldom report anything give whole findings."""


def finding_of(mark: Mark) -> Finding:
    """With every detail."""
    if isinstance(mark, Finding):
        return mark
    start, end, text, _ = mark.span
    return Finding(
        mark.path, mark.code, text, mark.term, mark.first_use, mark.message, start, end,
        mark.explanation, mark.suggestions,
    )  # fmt: skip


def own_name(mark: Mark) -> str:
    """Its `term` as the writer spells it: "oedema" for "Oedemas", whose term is "edema"."""
    if isinstance(mark, Finding) or mark.sighting.term.kind != "word":
        return mark.term
    term = mark.sighting.term
    written = mark.sighting.analysis.words.records[term.first : term.stop]
    parts = re.split("([ -])", mark.term)
    if len(parts[::2]) == len(written):
        parts[::2] = map(_respelled, parts[::2], written)
    return "".join(parts)


def _respelled(listed: str, word: Word) -> str:
    shared = len(commonprefix([listed.lower(), word.spelling]))  # noqa: RUF071
    if word.spelling == word.key or 2 * shared < len(listed):
        return listed
    ending = len(word.spelling) - shared
    return word.key[: len(word.key) - ending] + listed[shared:]


def bounds_of(mark: Mark, lines: Lines) -> tuple[int, int]:
    """Where it starts and ends in `lines.unified`."""
    if isinstance(mark, Finding):
        return lines.unified_offset(mark.start.offset), lines.unified_offset(mark.end.offset)
    return mark.bounds


def line_of(mark: Mark, lines: Lines) -> int:
    """The line on which it starts."""
    return (
        mark.start.line if isinstance(mark, Finding) else lines.locate(mark.sighting.offset)[0] + 1
    )


def fixes_that_add(mark: Mark) -> list[Suggestion]:
    """The suggestions, less one that only puts the mark's explanation after its term."""
    if isinstance(mark, Finding):
        return list(mark.suggestions)
    meaning = mark.explanation
    fixes = mark.advice.suggestions(mark.sighting, needless=meaning)
    return [f for f in fixes if f.sense or not f.text.endswith(f"{meaning})")]


def in_order(marks: Iterable[Mark], lines: Lines) -> list[Mark]:
    """Sorted by where they start."""

    def start(mark: Mark) -> int:
        return (
            lines.unified_offset(mark.start.offset)
            if isinstance(mark, Finding)
            else mark.sighting.offset
        )

    return sorted(marks, key=start)
