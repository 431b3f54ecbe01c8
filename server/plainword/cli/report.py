"""`plainword report`."""

import argparse
import sys
from functools import partial
from pathlib import Path

from plainword.cli.formats import figures
from plainword.cli.inputs import format_of_input
from plainword.cli.outputs import require_safe_output
from plainword.cli.pages import Page, Pages, add_page_arguments
from plainword.cli.terminal import CLEAN, FAILED, count, printable
from plainword.errors import PlainwordError
from plainword.project.references import reference_reader
from plainword.review.html import report_html, row_with_html
from plainword.review.overview import Overview, PageRow
from plainword.review.page import EVERY_RULE, Review
from plainword.storage.atomic import write_atomically

_BY_EXTENSION = {".html": "html", ".htm": "html", ".json": "json", ".csv": "csv"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument(
        "--output", type=Path, metavar="FILE", help="a .html, .json or .csv file to write"
    )
    parser.add_argument(
        "--output-format",
        choices=("full", "json", "csv", "html"),
        help="default: as the output's extension says, or else full, a table",
    )
    add_page_arguments(parser)


def run(options: argparse.Namespace) -> int:
    """A report is no gate: it fails only if it could not be made in full."""
    output: Path | None = options.output
    kind = _format_of(options.output_format, output)
    pages = Pages(options, EVERY_RULE)
    if output:
        _require_safe(output, pages)
    results = pages.results(partial(_row, with_html=kind == "html"))
    rows = [row for _, row in results if not isinstance(row, PlainwordError)]
    overview = Overview.of(rows, list(map(str, pages.faults)))
    if kind == "full":
        figures.write(overview)
    elif output and not rows:
        raise PlainwordError(f"{output}: not written, since there is no page")
    else:
        text = {"html": report_html, "json": figures.as_json, "csv": figures.as_csv}[kind](overview)
        # Without the mark, Excel reads a CSV file in the system's old encoding.
        data = text.encode("utf-8-sig" if kind == "csv" and output else "utf-8", "replace")
        if output:
            write_atomically(output, data)
            print(f"Wrote {printable(str(output))}: {count(len(rows), 'page')}.")
        else:
            sys.stdout.buffer.write(data)
    for note in pages.notes:
        print(note, file=sys.stderr)
    return FAILED if pages.faults else CLEAN


def _format_of(asked: str | None, output: Path | None) -> str:
    kind = asked or (output and _BY_EXTENSION.get(output.suffix.lower())) or "full"
    if output and kind == "full":
        raise PlainwordError(
            f"{output}: end its name in .html, .json or .csv, or give --output-format"
        )
    return kind


def _require_safe(output: Path, pages: Pages) -> None:
    own = {page.settings for page in {id(page.settings): page for page in pages.all}.values()}
    named = (file for settings in own for file in (settings.glossary, settings.baseline) if file)
    inputs = [*(page.path for page in pages.all), *map(Path, named)]
    require_safe_output(output, inputs, "a report", own_extensions=tuple(_BY_EXTENSION))


def _row(page: Page, *, with_html: bool) -> PageRow:
    path = page.path
    review = Review(
        page.checker, page.read(), format_of_input(path), path.as_posix(), reference_reader(path)
    )
    return row_with_html(review) if with_html else PageRow(review.figures, review.tallies)
