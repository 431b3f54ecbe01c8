"""A report's figures, for a terminal, as JSON and as CSV."""

import csv
import io
import json
import re

from plainword.cli.formats.table import write_table
from plainword.cli.terminal import count, loggable, printable
from plainword.review.figures import Figures
from plainword.review.overview import Overview

_TITLES = ("Words", "Complex", "Terms", "Abbr.", "Long", "F-K", "SMOG", "Risks", "Score", "Page")
_MOST_NAMED = 8
# A spreadsheet runs a cell that starts so, and some start a new cell at a semicolon.
_FORMULA = re.compile(r"""(?:\A|(?<=;))(?=[\s"]*+[-=+@＝＋－＠])""")


def write(overview: Overview) -> None:
    """Write a table of the pages, and the terms that recur most."""
    pages = [page.figures for page in overview.pages]
    if not pages:
        return
    shown = [at for at, title in enumerate(_TITLES) if title != "Score" or overview.has_scores]
    titles, *rows = ([cells[at] for at in shown] for cells in (_TITLES, *map(_cells, pages)))
    write_table(titles, rows, ">" * (len(shown) - 1) + "<")
    print(f"\n{count(len(pages), 'page')}, worst first. Terms and abbreviations are unexplained")
    print("ones, Long counts sentences, and F-K and SMOG are reading grades.")
    if any(
        page.words and (page.too_short_for_flesch_kincaid or page.too_short_for_smog)
        for page in pages
    ):
        print("* The page is too short to trust this grade.")
    if terms := overview.terms[:_MOST_NAMED]:
        print("Most used:", printable(", ".join(f"{t.term} ({t.uses:,})" for t in terms)))


def as_json(overview: Overview) -> str:
    """All ASCII."""
    pages = [page.figures._asdict() for page in overview.pages]
    terms = [tally._asdict() for tally in overview.terms]
    return loggable(json.dumps({"pages": pages, "terms": terms}, indent=2)) + "\n"


def as_csv(overview: Overview) -> str:
    """A row for each page."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(Figures._fields)
    for page in overview.pages:
        writer.writerow(page.figures._replace(path=_FORMULA.sub("'", printable(page.figures.path))))
    return text.getvalue()


def _cells(page: Figures) -> tuple[str, ...]:
    return (
        f"{page.words:,}",
        f"{page.complex_share:.1f}%",
        f"{page.unexplained_terms:,}",
        f"{page.unexplained_abbreviations:,}",
        f"{page.long_sentences:,}",
        _grade(page.flesch_kincaid, is_short=page.too_short_for_flesch_kincaid),
        _grade(page.smog, is_short=page.too_short_for_smog),
        f"{page.risks:,}",
        "-" if page.reference_score is None else f"{page.reference_score:.2f}",
        page.path,
    )


def _grade(grade: float | None, *, is_short: bool) -> str:
    return "- " if grade is None else f"{grade:.1f}{'*' if is_short else ' '}"
