"""A page's line in the overview."""

from typing import NamedTuple


class Figures(NamedTuple):
    """Field names are those of the JSON and CSV output."""

    path: str
    words: int
    sentences: int
    complex_words: int
    complex_share: float
    unexplained_terms: int
    unexplained_abbreviations: int
    accepted_explanations: int
    long_sentences: int
    risks: int
    flesch_kincaid: float | None
    smog: float | None
    too_short_for_flesch_kincaid: bool
    too_short_for_smog: bool
    reference_score: float | None
