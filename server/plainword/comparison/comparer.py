"""The one comparing path under the command line, the library and the server."""

from collections.abc import Callable, Sequence

from plainword.comparison import opi
from plainword.comparison.alignment import alignment_score
from plainword.comparison.blending import blended
from plainword.comparison.collector import collector_paused
from plainword.comparison.differences.finder import difference_of
from plainword.comparison.evidence import Weigher
from plainword.comparison.index import Index
from plainword.comparison.judging import judged, not_english
from plainword.comparison.lines import lines_of
from plainword.comparison.links import Links
from plainword.comparison.meanings import Meanings
from plainword.comparison.methods import Method
from plainword.comparison.passage import Passage, joined, require_words
from plainword.comparison.results import NOT_COMPARED, Comparison, Line, band_of
from plainword.comparison.second_reading import Progress, SecondReader
from plainword.errors import PlainwordError

OPI_MOST_WORDS = 300

_NO_WINDOWS = (
    "This index has no word positions, so the method's two windows were taken as whole paragraphs."
)


class Comparer:
    """Compares passages on one index."""

    def __init__(
        self, index: Index, meanings: Meanings, reader: SecondReader | None = None
    ) -> None:
        self._reader = reader
        self._index = index
        self._meanings = meanings
        self.weigher = Weigher(index, meanings)

    @collector_paused()
    def compare(
        self,
        rewrite: Passage,
        references: Sequence[Passage],
        method: Method,
        pause: Callable[[], None] = lambda: None,
        progress: Progress = lambda _done, _of: None,
    ) -> Comparison:
        """The differences are the same by either method. `pause` may raise, to cancel."""
        require_words(rewrite)
        reference = joined(references)
        if cause := not_english(rewrite, *references):
            note = f"{cause[0].upper()}{cause[1:]}; ask someone who reads both texts."
            lines = (
                Line("check", note, rewrite.excerpt(s.tokens[s.own :]), ())
                for s in rewrite.sentences
            )
            return Comparison(0.0, method.name, (), NOT_COMPARED, (note,), tuple(lines))
        for passage in (rewrite, reference):
            if method.name == "opi" and passage.words > OPI_MOST_WORDS:
                raise PlainwordError(
                    f"opi is for passages up to a paragraph of {OPI_MOST_WORDS} words, and the "
                    f"{passage.name} has {passage.words:,}; use the alignment method"
                )
        links = Links(reference, rewrite, self._meanings, pause)
        found, agreed = judged(links, self._reader, progress)
        score = round(float(self._score(links, method)), 2)
        lacks_windows = method.name == "opi" and not self._index.summary.has_positions
        return Comparison(
            score,
            method.name,
            tuple(difference_of(each, links) for each in found if not each.is_doubt),
            band_of(score),
            (_NO_WINDOWS,) * lacks_windows,
            tuple(lines_of(links, found, agreed)),
        )

    def _score(self, links: Links, method: Method) -> float:
        if method.name == "opi":
            raw, level = self.opi_raw(links.passages[1], links.passages[0], method.measure)
            return opi.normalised(raw, opi.SCALES[method.measure, level], method.normalisation)
        score = alignment_score(*self.weigher.weigh(links))
        return blended(score, links, self._reader) if self._reader else score

    def opi_raw(self, one: Passage, other: Passage, measure: str) -> tuple[opi.Raw, str]:
        """The published score before normalisation, and the level that the lengths give."""
        shorter, longer = sorted((one, other), key=lambda passage: passage.words)
        short, long = map(opi.context_of, (shorter, longer))
        raw = opi.raw_score(short, long, self._index, measure)
        return raw, opi.level_of(shorter.words, longer.words)
