"""The report as one HTML file that loads nothing."""

from base64 import b64encode
from collections import Counter
from collections.abc import Iterator
from datetime import date
from functools import cache
from hashlib import sha256
from typing import TYPE_CHECKING

from plainword import __version__
from plainword.review import checklist
from plainword.review.changes import CAUSES, PageChanges
from plainword.review.overview import Overview, PageRow, Sheet
from plainword.review.page import Review
from plainword.review.record import Answers, answers_json, record_json
from plainword.review.recording import place_of, record_of, settings_in_words
from plainword.review.rendering.escaping import shown
from plainword.review.rendering.findings import ListedFindings
from plainword.review.rendering.layout import laid_out
from plainword.review.rendering.line_table import LineTable
from plainword.review.rendering.typesetting import Highlight, Typesetter
from plainword.review.unchecked import Unchecked
from plainword.settings import ALL_RULES

if TYPE_CHECKING:
    from jinja2 import Environment

_STYLES = ("base.css", "text.css", "lines.css", "print.css")
_SCRIPTS = ("help.js", "sorting.js", "answers.js", "navigation.js")
_MOST_TERMS = 10
# In a longer report, a browser builds each page only when it is opened.
_MOST_BUILT_AT_ONCE = 50


def row_with_html(review: Review, changes: PageChanges | None = None) -> PageRow:
    """A page's row, with its part of the report. `changes` are those since a copy was signed."""
    review.add_evidence()
    record = changes.record if changes else record_of(review)
    anchor = record.anchor
    unchecked, findings = Unchecked(review), ListedFindings(review, anchor)
    labels = list(_labels(unchecked, anchor))
    table = LineTable(review, anchor, [*labels, *findings.warnings], changes)
    highlights = [*findings.highlights, *_differences(review, anchor), *labels]
    sources = review.collation.units if review.collation else []
    not_run = [code for code in ALL_RULES if not review.ran(code)]
    html = _render(
        "page.html",
        anchor=anchor,
        review=review,
        record=record,
        changes=changes,
        unchecked=unchecked,
        findings=findings,
        table=table,
        text=laid_out(review.units, Typesetter(review.units.sight, highlights), f"{anchor}-u"),
        source_texts=[
            laid_out(units, Typesetter(units.sight), f"{anchor}-o{number}-")
            for number, units in enumerate(sources)
        ],
        checklist=checklist.checklist_of(review),
        settings=list(settings_in_words(review.settings)),
        rules_run=[code for code in ALL_RULES if review.ran(code)],
        rules_not_run=not_run,
    )
    sheet = Sheet(
        html,
        record,
        len(table.rows) + len(review.explanations),
        Counter(row.standing for row in table.rows),
        "failed" if review.source_faults else "compared" if review.collation else "none",
        any(omitted.is_grave for omitted in unchecked.omissions),
        len(review.of_rules("unsafe-dose")),
        findings.meanings(),
        len(changes.due) if changes else None,
    )
    return review.row()._replace(sheet=sheet)


def report_html(
    overview: Overview, carried: Answers | None = None, earlier: Answers | None = None
) -> str:
    """The whole file, from rows that have their HTML.

    It opens with the ticks and notes in `carried`, which come from the copy that has `earlier`.
    """
    made = date.today().isoformat()
    sheets = [row.sheet for row in overview.pages if row.sheet]
    record = record_json([sheet.record for sheet in sheets], __version__, made)
    answers = answers_json(carried or Answers())
    style, scripts = "".join(map(_asset, _STYLES)), list(map(_asset, _SCRIPTS))
    return _render(
        "report.html",
        overview=overview,
        terms=overview.most_used(_MOST_TERMS),
        is_packed=len(sheets) > _MOST_BUILT_AT_ONCE,
        made=made,
        version=__version__,
        earlier=earlier,
        # The browser keeps unsaved ticks under this name.
        report_id=sha256((record + answers).encode()).hexdigest()[:16],
        record=record,
        answers=answers,
        style=style,
        scripts=scripts,
        policy=(
            f"default-src 'none'; form-action 'none'; style-src {_hash(style)}; "
            f"script-src {' '.join(map(_hash, scripts))}"
        ),
    )


def _labels(unchecked: Unchecked, anchor: str) -> Iterator[Highlight]:
    for kind, parts in (("off", unchecked.off), ("foreign", unchecked.foreign)):
        yield from (Highlight(kind, p, f"{anchor}-{kind}" * (p is parts[0])) for p in parts)


def _differences(review: Review, anchor: str) -> Iterator[Highlight]:
    """In the text, the help on words that differ is the reason that their line gives."""
    for line in review.lines:
        for found in line.differences:
            if found.serious and found.rewrite and found.kind != "omission":
                kind = "risk" if line.standing == "differs" else "accepted"
                parts = review.units.sight.slices.between(found.rewrite.start, found.rewrite.end)
                yield from (Highlight(kind, p, note=f"{anchor}-{line.id}-why") for p in parts)


def _render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(values)


def _asset(name: str) -> str:
    environment = _environment()
    assert environment.loader
    # A browser reads CRLF as LF, and the hash must be of what it reads.
    return environment.loader.get_source(environment, name)[0].replace("\r\n", "\n")


@cache
def _environment() -> "Environment":
    from jinja2 import Environment, PackageLoader, StrictUndefined  # noqa: PLC0415 - slow to import

    environment = Environment(
        loader=PackageLoader("plainword.review"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        # Markup is a subclass of `str`, and is left as it is.
        finalize=lambda value: shown(value) if type(value) is str else value,
    )
    environment.filters["number"] = "{:,}".format
    environment.globals |= {"CAUSES": CAUSES, "FOR_A_PERSON": checklist.FOR_A_PERSON}
    environment.filters["place"] = place_of
    return environment


def _hash(content: str) -> str:
    return f"'sha256-{b64encode(sha256(content.encode()).digest()).decode()}'"
