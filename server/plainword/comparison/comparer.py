"""The one comparing path under the command line, the library and the server."""

from collections.abc import Callable

from plainword.comparison import opi
from plainword.comparison.alignment import alignment_score
from plainword.comparison.collector import collector_paused
from plainword.comparison.differences.finder import difference_of, find_differences
from plainword.comparison.evidence import Weigher
from plainword.comparison.index import Index
from plainword.comparison.links import Links
from plainword.comparison.meanings import Meanings
from plainword.comparison.methods import Method
from plainword.comparison.passage import Passage, require_words
from plainword.comparison.results import Comparison, band_of
from plainword.errors import PlainwordError

OPI_MOST_WORDS = 300

_NO_WINDOWS = (
    "This index has no word positions, so the method's two windows were taken as whole paragraphs."
)


class Comparer:
    """Compares passages on one index."""

    def __init__(self, index: Index, meanings: Meanings) -> None:
        self._index = index
        self._meanings = meanings
        self.weigher = Weigher(index, meanings)

    @collector_paused()
    def compare(
        self,
        rewrite: Passage,
        reference: Passage,
        method: Method,
        pause: Callable[[], None] = lambda: None,
    ) -> Comparison:
        """The differences are the same by either method. `pause` may raise, to cancel."""
        for passage in (rewrite, reference):
            require_words(passage)
            if method.name == "opi" and passage.words > OPI_MOST_WORDS:
                raise PlainwordError(
                    f"opi is for passages up to a paragraph of {OPI_MOST_WORDS} words, and the "
                    f"{passage.name} has {passage.words:,}; use the alignment method"
                )
        links = Links(reference, rewrite, self._meanings, pause)
        notes: tuple[str, ...] = ()
        if method.name == "opi":
            raw, level = self.opi_raw(rewrite, reference, method.measure)
            score = opi.normalised(raw, opi.SCALES[method.measure, level], method.normalisation)
            notes = () if self._index.summary.has_positions else (_NO_WINDOWS,)
        else:
            score = alignment_score(*self.weigher.weigh(links))
        score = round(float(score), 2)
        differences = (
            difference_of(f, reference, rewrite) for f in find_differences(links) if not f.is_doubt
        )
        return Comparison(score, method.name, tuple(differences), band_of(score), notes)

    def opi_raw(self, one: Passage, other: Passage, measure: str) -> tuple[opi.Raw, str]:
        """The published score before normalisation, and the level that the lengths give."""
        shorter, longer = sorted((one, other), key=lambda passage: passage.words)
        short, long = map(opi.context_of, (shorter, longer))
        raw = opi.raw_score(short, long, self._index, measure)
        return raw, opi.level_of(shorter.words, longer.words)
