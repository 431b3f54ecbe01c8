"""The report as one HTML file that loads nothing."""

import os
import re
from base64 import b64encode
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from plainword.checking.marks import Mark, own_name
from plainword.checking.registry import RISKS
from plainword.checking.rules import (
    complex_share,
    complex_word,
    long_sentence,
    reading_grade,
    unexplained_abbreviation,
)
from plainword.review.layout import Highlight, laid_out
from plainword.review.overview import Overview, PageRow
from plainword.review.page import Review
from plainword.text.blocks import GAP

if TYPE_CHECKING:
    from jinja2 import Environment

_TEMPLATES = Path(__file__).parent / "templates"
_MOST_TERMS = 10
# Control characters, halves of a character, and the marks that reorder a line.
_UNSHOWN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


class _Note(NamedTuple):
    """The help for one term in one sense, which its marks point to."""

    id: str
    uses: list[Mark]

    @property
    def name(self) -> str:
        return own_name(self.uses[0])

    @property
    def plainer(self) -> list[str]:
        return _plainer(self.uses[0])

    @property
    def plainer_fits_all(self) -> bool:
        return all(_plainer(use) == self.plainer for use in self.uses)

    @property
    def remedy(self) -> str:
        """The message, less the sentence that names the term."""
        return self.uses[0].message.partition('" ')[2].partition(". ")[2]


def row_with_html(review: Review) -> PageRow:
    """A page's row, with its part of the report."""
    anchor = _anchor(review.name)
    terms = list(_notes(review, complex_word.CODE, f"{anchor}-t"))
    abbreviations = list(_notes(review, unexplained_abbreviation.CODE, f"{anchor}-a"))
    risks = [_Note(f"{anchor}-r{n}", [risk]) for n, risk in enumerate(review.of_rules(*RISKS))]
    long_sentences = review.of_rules(long_sentence.CODE)
    marks = [
        *(
            Highlight(kind, use.start, use.end, note.id)
            for kind, notes in (("risk", risks), ("term", terms), ("abbreviation", abbreviations))
            for note in notes
            for use in note.uses
        ),
        *(
            Highlight("explained", span.start, span.end, f"{anchor}-e{number}")
            for number, (span, *_) in enumerate(review.explanations)
        ),
        *(Highlight("long", sentence.start, sentence.end) for sentence in long_sentences),
    ]
    html = (
        _environment()
        .get_template("page.html")
        .render(
            anchor=anchor,
            review=review,
            groups=laid_out(review.survey.document, marks),
            terms=terms,
            abbreviations=abbreviations,
            risks=risks,
            long_sentences=long_sentences,
            budgets=review.of_rules(complex_share.CODE, reading_grade.CODE),
        )
    )
    return PageRow(review.figures, review.tallies, html)


def report_html(overview: Overview) -> str:
    """The whole file, from rows that have their HTML."""
    style, script = ((_TEMPLATES / name).read_text("utf-8") for name in ("report.css", "report.js"))
    policy = f"default-src 'none'; style-src {_hash(style)}; script-src {_hash(script)}"
    return (
        _environment()
        .get_template("report.html")
        .render(
            overview=overview,
            terms=overview.terms[:_MOST_TERMS],
            style=style,
            script=script,
            policy=policy,
        )
    )


def _notes(review: Review, code: str, prefix: str) -> Iterator[_Note]:
    for number, uses in enumerate(review.by_term(code)):
        senses: dict[str | None, list[Mark]] = {}
        for use in uses:
            senses.setdefault(use.explanation, []).append(use)
        yield from (_Note(f"{prefix}{number}-{n}", same) for n, same in enumerate(senses.values()))


def _plainer(use: Mark) -> list[str]:
    swaps = (f for f in use.suggestions if f.kind == "replace" and f.source != "thesaurus")
    return [fix.text + fix.caution for fix in swaps]


@cache
def _environment() -> "Environment":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined  # noqa: PLC0415 - slow to import

    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=_shown,
    )
    environment.filters |= {"anchor": _anchor, "number": "{:,}".format}
    return environment


def _shown(value: object) -> object:
    """Markup is a subclass of `str`, and is left as it is."""
    return _UNSHOWN.sub(" ", value).replace(GAP, "…") if type(value) is str else value


def _anchor(name: str) -> str:
    return f"p{sha256(os.fsencode(name)).hexdigest()[:10]}"


def _hash(content: str) -> str:
    return f"'sha256-{b64encode(sha256(content.encode()).digest()).decode()}'"
