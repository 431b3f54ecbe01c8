"""`plainword report`."""

import argparse
import os
import sys
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path

from plainword.cli.formats import figures
from plainword.cli.inputs import STANDARD_INPUT, format_of_input
from plainword.cli.outputs import (
    REPORT_EXTENSIONS,
    is_report_file,
    require_safe_output,
    require_safe_report,
)
from plainword.cli.pages import Page, Pages, add_page_arguments
from plainword.cli.settings_flags import settings_finder
from plainword.cli.terminal import CLEAN, FAILED, count, printable
from plainword.comparison.results import Comparison
from plainword.errors import PlainwordError, PlainwordWarning
from plainword.project.checksums import sources_of, with_checksum
from plainword.project.references import reference_path
from plainword.review.html import report_html, row_with_html
from plainword.review.originals import Original
from plainword.review.overview import Overview, PageRow
from plainword.review.page import GivenSources, Review
from plainword.review.scope import NOTHING_HIDDEN, widened
from plainword.settings import Settings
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
    pages, in_scope = Pages(options, NOTHING_HIDDEN), _widener(options)
    pages.all = [page._replace(settings=in_scope(page.settings)) for page in pages.all]
    _pass_over_reports(pages, options)
    if output:
        _require_safe(output, pages)
    results = pages.results(partial(_row, with_html=kind == "html"))
    rows = [row for _, row in results if not isinstance(row, PlainwordError)]
    overview = Overview.of(rows, list(map(str, pages.faults)))
    if kind == "full":
        figures.write(overview)
    else:
        text = {"html": report_html, "json": figures.as_json, "csv": figures.as_csv}[kind](overview)
        if output:
            # Without the mark, Excel reads a CSV file in the system's old encoding.
            write_report(output, overview, "\ufeff" * (kind == "csv") + text)
        else:
            sys.stdout.buffer.write(text.encode(errors="replace"))
    if kind != "html" and (idle := sorted({code for row in rows for code in row.rules_not_run})):
        pages.notes.append(f"Not run, so their figures of 0 mean nothing: {', '.join(idle)}.")
    for note in pages.notes:
        print(note, file=sys.stderr)
    return FAILED if pages.faults else CLEAN


def review_settings(options: argparse.Namespace) -> Callable[[Path], Settings]:
    """How to get the settings that a page is reviewed under."""
    settings_for, in_scope = settings_finder(options, NOTHING_HIDDEN), _widener(options)
    return lambda path: in_scope(settings_for(path))


def reviewed(page: Page, name: str, sources: GivenSources | None = None) -> Review:
    """What is warned of while a page is read goes into its report too."""
    path = page.path
    on_disk = None if path == STANDARD_INPUT else path
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", PlainwordWarning)
        text = page.read() if page.piped else with_checksum(page.read(), path)
        references = sources or sources_of(path)
        review = Review(
            page.checker, text, format_of_input(path, text), name, references, path=on_disk
        )
    for message in dict.fromkeys(str(warning.message) for warning in caught):
        warnings.warn(message, PlainwordWarning, stacklevel=2)
        review.note_doubt(message.removeprefix(f"{path.as_posix()}: "))
    return review


def write_pair(options: argparse.Namespace, texts: dict[Path, str], found: Comparison) -> None:
    """For `compare --output`, whose texts are read and compared already."""
    texts = {path: with_checksum(text, path) for path, text in texts.items()}
    sources = [
        Original(p.as_posix(), texts[p], format_of_input(p, texts[p])) for p in options.reference
    ]
    path = options.rewrite
    page = Page(path, review_settings(options)(path), texts[path])
    row = row_with_html(reviewed(page, path.as_posix(), GivenSources(sources, found)))
    overview, is_json = Overview.of([row], []), options.output_format == "json"
    write_report(options.output, overview, report_html(overview), is_quiet=is_json)


def write_report(output: Path, overview: Overview, text: str, *, is_quiet: bool = False) -> None:
    """Only now is it known which sources the pages name, and none of those is written over."""
    if not overview.pages:
        raise PlainwordError(f"{output}: not written, since there is no page")
    sources = (
        Path(source.name) if page.is_pair else reference_path(Path(page.name), source.name)
        for page in (row.sheet.record for row in overview.pages if row.sheet)
        for source in page.sources
        if source.checksum
    )
    require_safe_output(output, sources, "a report", REPORT_EXTENSIONS)
    write_atomically(output, text.encode(errors="replace"))
    if not is_quiet:
        print(f"Wrote {printable(output.as_posix())}: {count(len(overview.pages), 'page')}.")


def _widener(options: argparse.Namespace) -> Callable[[Settings], Settings]:
    """Only `--select` narrows a report. Pages that share settings go on sharing a checker."""
    is_narrowed = getattr(options, "select", None) is not None
    kept: dict[int, tuple[Settings, Settings]] = {}

    def in_scope(settings: Settings) -> Settings:
        if id(settings) not in kept:
            kept[id(settings)] = settings, settings if is_narrowed else widened(settings)
        return kept[id(settings)][1]

    return in_scope


def _format_of(asked: str | None, output: Path | None) -> str:
    kind = asked or (output and _BY_EXTENSION.get(output.suffix.lower())) or "full"
    if output and kind == "full":
        raise PlainwordError(
            f"{output}: end its name in .html, .json or .csv, or give --output-format"
        )
    return kind


def _pass_over_reports(pages: Pages, options: argparse.Namespace) -> None:
    """A report in the folder is no page, be it the last run's or a copy that was signed."""
    named = set(map(Path, options.paths)) - {options.output}
    reports = {
        page.path
        for page in pages.all
        if format_of_input(page.path) == "html"
        and page.path not in named
        and is_report_file(page.path)
    }
    pages.all = [page for page in pages.all if page.path not in reports]
    own = options.output and os.path.realpath(options.output)
    if others := [path for path in reports if os.path.realpath(path) != own]:
        pages.notes.append(f"Passed over {count(len(others), 'report')} that plainword wrote.")


def _require_safe(output: Path, pages: Pages) -> None:
    own = {page.settings for page in {id(page.settings): page for page in pages.all}.values()}
    named = (file for settings in own for file in (settings.glossary, settings.baseline) if file)
    require_safe_report(output, [*(page.path for page in pages.all), *map(Path, named)])


def _row(page: Page, *, with_html: bool) -> PageRow:
    review = reviewed(page, page.path.as_posix())
    return row_with_html(review) if with_html else review.row()
