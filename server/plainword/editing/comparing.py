"""Compare selected passages. An editor starts without the comparison, and without numpy."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from plainword.comparison.methods import Method
from plainword.comparison.results import Comparison
from plainword.editing.selections import Selection
from plainword.project.models import shipped_vocabulary
from plainword.settings import Settings

if TYPE_CHECKING:
    from plainword.comparison.passage import Passage


def passage_in(selection: Selection, name: str) -> "Passage":
    """It raises `PlainwordError` if there is nothing to compare, or too much."""
    from plainword.comparison.passage import read_passage, require_words  # noqa: PLC0415

    span = (selection.start, selection.end)
    require_words(
        passage := read_passage(
            selection.source, selection.format_name, shipped_vocabulary(), name, span
        )
    )
    return passage


def compare_selections(
    rewrite: Selection, reference: Selection, settings: Settings, pause: Callable[[], None]
) -> Comparison:
    """`pause` is called often, and raises to cancel."""
    from plainword.project.indexes import comparer_for  # noqa: PLC0415

    one, other = passage_in(rewrite, "selection"), passage_in(reference, "reference")
    return comparer_for(settings).compare(one, other, Method(), pause)
