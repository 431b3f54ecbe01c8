"""`plainword verify`."""

import argparse
import json
import os
from pathlib import Path

from plainword.cli.formats import verification
from plainword.cli.inputs import format_of_input
from plainword.cli.outputs import require_safe_html
from plainword.cli.pages import Page
from plainword.cli.report import review_settings, reviewed, write_report
from plainword.cli.settings_flags import add_settings_flags
from plainword.cli.terminal import CLEAN, FAILED, FINDINGS, complain, loggable
from plainword.errors import PlainwordError
from plainword.project.checksums import sources_of, with_checksum
from plainword.project.reading import read_bytes
from plainword.project.sources import read_source
from plainword.project.walking import is_document
from plainword.review.changes import Outcome, PageChanges, changes_between
from plainword.review.html import report_html, row_with_html
from plainword.review.originals import Original
from plainword.review.overview import Overview, PageRow
from plainword.review.page import GivenSources, Review
from plainword.review.record import LARGEST, Answers, RecordedPage, SavedCopy, read_copy
from plainword.review.recording import record_of
from plainword.settings import DATA_FORMATS, FORMATS, Settings, override


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("copy", type=Path, metavar="SIGNED", help="the copy that a reviewer saved")
    parser.add_argument(
        "paths", nargs="*", metavar="PAGE", help="only these pages (default: all in the copy)"
    )
    parser.add_argument(
        "--root", type=Path, metavar="FOLDER", help="the folder in which the report was made"
    )
    parser.add_argument(
        "--output",
        type=Path,
        metavar="FILE.html",
        help="also write a new report, with the ticks that still hold",
    )
    parser.add_argument("--output-format", choices=("full", "json"), default="full")
    parser.add_argument(
        "--require-ticks", action="store_true", help="also fail if anything was left unticked"
    )
    add_settings_flags(parser)


def run(options: argparse.Namespace) -> int:
    """Fail unless the copy is signed and every page is as it was."""
    copy = _read(options.copy)
    if options.root and not os.path.isdir(options.root):  # noqa: PTH112
        raise PlainwordError(f"{options.root}: there is no such folder")
    root = options.root or _root_of(copy, options.copy)
    chosen = _chosen(copy, root, list(map(Path, options.paths)))
    if options.output:
        require_safe_html(options.output, [options.copy, *(path for _, path in chosen)])
    answers, ticked = copy.answers, set(copy.answers.ticks)
    verifier = _Verifier(options, root, ticked)
    outcomes = [verifier.outcome(page, path) for page, path in chosen]
    faults = [outcome.fault for outcome in outcomes if outcome.fault]
    for fault in faults:
        complain(fault)
    if options.output_format == "json":
        print(loggable(json.dumps(verification.as_json(answers, outcomes), indent=2)))
    else:
        print(*verification.in_words(answers, outcomes), sep="\n")
    if options.output:
        carried = Answers()
        for changes in filter(None, (outcome.changes for outcome in outcomes)):
            changes.carry(answers, carried, ticked)
        overview = Overview.of(verifier.rows, faults)
        html = report_html(overview, carried, answers)
        write_report(options.output, overview, html, is_quiet=options.output_format == "json")
    if faults:
        return FAILED
    has_changed = any(outcome.status == "changed" for outcome in outcomes)
    lacks_ticks = options.require_ticks and any(outcome.unticked for outcome in outcomes)
    return FINDINGS if has_changed or lacks_ticks or not answers.signed else CLEAN


class _Verifier:
    def __init__(self, options: argparse.Namespace, root: Path, ticked: set[str]) -> None:
        self.rows: list[PageRow] = []
        """Those of the new report, if one is asked for."""
        self._root, self._ticked, self._wants_html = root, ticked, bool(options.output)
        self._named = set(map(Path, options.paths))
        self._settings_for = review_settings(options)
        self._as_read: dict[tuple[int, str], Settings] = {}

    def outcome(self, page: RecordedPage, path: Path) -> Outcome:
        try:
            if not self._wants_html and self._is_as_it_was(page, path):
                kept = {line.id: line.id for line in page.lines}
                return self._with_ticks(PageChanges(page, page, [], kept))
            review = self._review(page, path)
        except PlainwordError as error:
            is_named = str(error).startswith(f"{path.as_posix()}:")
            return Outcome(
                page, None, fault=str(error) if is_named else f"{path.as_posix()}: {error}"
            )
        # A source that has gone would make every line look changed, and hide the cause.
        is_lost = None in review.sources.values() and all(s.checksum for s in page.sources)
        if is_lost:
            return Outcome(page, None, fault=f"{path.as_posix()}: {review.source_faults[0]}")
        changes = changes_between(page, record_of(review))
        if self._wants_html:
            self.rows.append(row_with_html(review, changes))
        return self._with_ticks(changes)

    def _with_ticks(self, changes: PageChanges) -> Outcome:
        page, kept = changes.before, changes.kept.values()
        return Outcome(page, changes, sum(f"{page.anchor}-{k}" not in self._ticked for k in kept))

    def _is_as_it_was(self, page: RecordedPage, path: Path) -> bool:
        if self._original(page.name, path).checksum != page.checksum:
            return False
        read = sources_of(path)
        for name, checksum in page.sources:
            try:
                now = self._given(name) if page.is_pair else Original(name, *read(name))
            except PlainwordError:
                now = None
            if (now.checksum if now else "") != checksum:
                return False
        return True

    def _review(self, page: RecordedPage, path: Path) -> Review:
        self._require_a_page(path)
        found = self._settings_for(path)
        key = id(found), json.dumps(page.reading)
        if key not in self._as_read:
            # The team's own fields win, so that a copy cannot ask for the rest of a data file.
            own = {"fields": found.fields} if found.fields else {}
            self._as_read[key] = override(found, page.reading | own)
        given = [self._given(source.name) for source in page.sources if page.is_pair]
        name = path.as_posix() if path in self._named else page.name
        sources = GivenSources(given) if given else None
        return reviewed(Page(path, self._as_read[key]), name, sources)

    def _given(self, name: str) -> Original:
        return self._original(name, self._root / name)

    def _original(self, name: str, path: Path) -> Original:
        self._require_a_page(path)
        return Original(name, with_checksum(read_source(path), path), format_of_input(path))

    def _require_a_page(self, path: Path) -> None:
        """A copy comes from someone else, and must not make us print any file that it names."""
        if path in self._named:
            return
        if not os.path.isfile(path):  # noqa: PTH113
            raise PlainwordError(
                f"{path}: there is no such file; give --root, the folder in which the report "
                "was made, or name the page"
            )
        formats = (*FORMATS, *DATA_FORMATS) if self._settings_for(path).fields else FORMATS
        if not is_document(Path(os.path.realpath(path)), formats):
            raise PlainwordError(f"{path}: its extension is not a document's; name it to verify it")


def _read(path: Path) -> SavedCopy:
    data = read_bytes(path, LARGEST)
    try:
        if len(data) > LARGEST:
            raise PlainwordError("larger than the limit of 1 GB for a report")
        is_utf_16 = data.startswith((b"\xff\xfe", b"\xfe\xff"))
        copy = read_copy(data.decode("utf-16" if is_utf_16 else "utf-8", "replace"))
        if not copy.answers.saved:
            raise PlainwordError(
                'it holds no review; open it, press "Sign and save a copy", and name that copy'
            )
    except PlainwordError as error:
        raise PlainwordError(f"{path}: {error}") from error
    return copy


def _root_of(copy: SavedCopy, path: Path) -> Path:
    """This folder, unless only the copy's own has its pages."""
    has_pages = (
        root
        for root in (Path(), path.parent)
        if any(os.path.isfile(root / page.name) for page in copy.pages)  # noqa: PTH113
    )
    return next(has_pages, Path())


def _chosen(copy: SavedCopy, root: Path, named: list[Path]) -> list[tuple[RecordedPage, Path]]:
    if not named:
        return [(page, root / page.name) for page in copy.pages]
    # The one page of a copy may have been renamed since.
    if len(named) == len(copy.pages) == 1:
        return [(copy.pages[0], named[0])]
    by_path = {os.path.realpath(root / page.name): page for page in copy.pages}
    for path in named:
        if os.path.realpath(path) not in by_path:
            raise PlainwordError(f"{path}: the copy has no such page, so it was not reviewed")
    return [(by_path[os.path.realpath(path)], path) for path in dict.fromkeys(named)]
