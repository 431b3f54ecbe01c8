"""A page compared with its sources, with all that it takes to set them side by side."""

from collections.abc import Sequence
from functools import cached_property

from plainword.checking.checker import Checker
from plainword.comparison.collector import collector_paused
from plainword.comparison.judging import judged, unaccepted
from plainword.comparison.links import Links
from plainword.comparison.meanings import meanings_of
from plainword.comparison.methods import Method
from plainword.comparison.passage import joined, passage_of
from plainword.comparison.results import NOT_COMPARED, Comparison, Difference, Excerpt
from plainword.formats.parsing import parse
from plainword.language.words import Words
from plainword.project.indexes import comparer_for
from plainword.review.originals import Original
from plainword.review.sight import Sight
from plainword.review.units import TextUnits
from plainword.text.document import Document


class Collation:
    """It raises `PlainwordError` if the texts cannot be compared."""

    def __init__(
        self,
        page: Document,
        sources: Sequence[Original],
        checker: Checker,
        comparison: Comparison | None = None,
    ) -> None:
        """`comparison` is that of these texts, if it has been made already."""
        self.sources = sources
        self._page, self._checker = page, checker
        self._vocabulary = vocabulary = checker.vocabulary
        article = checker.settings.html_article
        self._documents = [parse(source.text, source.format_name, article) for source in sources]
        self._rewrite = passage_of(page, vocabulary, "document")
        self._references = [passage_of(each, vocabulary, "reference") for each in self._documents]
        self.comparison = comparison or comparer_for(checker.settings).compare(
            self._rewrite, self._references, Method()
        )

    @property
    def has_verdict(self) -> bool:
        """There is none on a text that is not English."""
        return self.comparison.band != NOT_COMPARED

    @cached_property
    def units(self) -> list[TextUnits]:
        """Those of each source."""
        return [
            TextUnits(
                sight, [Words(block.text, self._vocabulary) for block in sight.document.blocks]
            )
            for sight in map(Sight, self._documents)
        ]

    @cached_property
    def accepted(self) -> set[Difference]:
        """The serious differences that an `accept` comment names."""
        serious = {found for found in self.comparison.differences if found.serious}
        if not (serious and (named := self._page.directives.accepted)):
            return set()
        every, _ = judged(self._links, self._checker.open_reader(), lambda _done, _of: None)
        return serious - {found for found, _ in unaccepted(every, self._links, named)}

    @cached_property
    def unsaid(self) -> list[Excerpt]:
        """The words of the sources that the page has no counterpart for."""
        if not self.has_verdict:
            return []
        links = self._links
        return [
            links.passages[0].excerpt(statement.tokens[idea.at : idea.stop])
            for statement in links.reference
            for idea in links.unsaid(statement)
        ]

    @cached_property
    def _links(self) -> Links:
        with collector_paused():
            meanings = meanings_of(self._vocabulary)
            return Links(joined(self._references), self._rewrite, meanings, lambda: None)
