"""The pages that `check` and `report` are asked for, and working through them."""

import argparse
import os
import sys
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, Protocol, TypeVar

from plainword.checking.advice import Advice
from plainword.checking.checker import Checker
from plainword.checking.indented import indented_text
from plainword.checking.survey import Survey
from plainword.cli.inputs import STANDARD_INPUT, format_of_input, read_input
from plainword.cli.settings_flags import add_settings_flags, names_in, settings_finder
from plainword.cli.terminal import complain
from plainword.errors import PlainwordError, PlainwordWarning
from plainword.project.fragments import survey_page
from plainword.project.models import checker_for
from plainword.project.reading import FORMAT_OF_SUFFIX
from plainword.project.selection import PathFilter
from plainword.project.sources import read_source
from plainword.project.walking import passed_over
from plainword.settings import Settings

Result = TypeVar("Result")

# With fewer bytes, starting processes costs more than it saves.
_WORTH_SHARING = 200_000
_WORTH_A_BAR = 50

_checkers: dict[int, tuple[Settings, Checker]] = {}


class Page(NamedTuple):
    """A page to work on. It can be sent to another process."""

    path: Path
    settings: Settings
    piped: str | PlainwordError | None = None
    """What standard input gave, if the page comes from there."""

    def read(self) -> str:
        """The page's text."""
        if isinstance(self.piped, PlainwordError):
            raise self.piped
        return read_source(self.path) if self.piped is None else self.piped

    def survey(self, source: str) -> tuple[Survey, Advice]:
        """Of the text that `read` gave."""
        named = None if self.path == STANDARD_INPUT else self.path
        format_name = format_of_input(self.path, source)
        survey, advice = survey_page(self.checker, source, format_name, named)
        if format_name == "markdown" and (
            lines := indented_text(survey.document, only_sentences=True)
        ):
            more = f" and {len(lines) - 1:,} more" * (len(lines) > 1)
            cause = "an indent makes a paragraph code, which is not checked"
            warnings.warn(f"line {lines[0]}{more}: {cause}", PlainwordWarning, stacklevel=1)
        return survey, advice

    @property
    def checker(self) -> Checker:
        """Kept by identity, since to hash settings is to hash the whole dictionary."""
        if id(self.settings) not in _checkers:
            _checkers[id(self.settings)] = self.settings, checker_for(self.settings)
        return _checkers[id(self.settings)][1]


class Memory(Protocol[Result]):
    """Results of earlier runs, each with its warnings."""

    recalled: dict[Path, tuple[Result, list[str]]]

    def keep(self, page: Page, result: Result, doubts: list[str], /) -> None:
        """Take in one that is new."""


def add_page_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the paths, the flags that choose among them, and the settings."""
    parser.add_argument(
        "paths",
        nargs="*",
        metavar="PATH",
        help="files and folders (default: this folder); - is standard input",
    )
    group = parser.add_argument_group("pages")
    group.add_argument(
        "--stdin-filename",
        type=Path,
        metavar="NAME",
        help="the name of standard input, which decides its language and settings",
    )
    for flag, purpose in (("--include", "take only these pages"), ("--exclude", "skip these")):
        group.add_argument(
            flag,
            type=lambda value: value.split(","),
            action="extend",
            metavar="PATTERN,...",
            help=purpose,
        )
    group.add_argument(
        "--force-exclude",
        action=argparse.BooleanOptionalAction,
        help="skip an excluded page even if it is named",
    )
    add_formats_flag(group)
    add_jobs_flag(group)
    add_settings_flags(parser)


def add_formats_flag(parser: "argparse._ActionsContainer") -> None:
    """Declare `--formats`."""
    parser.add_argument(
        "--formats",
        type=names_in,
        action="extend",
        metavar="docx,pdf,html,...",
        help="also take these files from a folder",
    )


def add_jobs_flag(parser: "argparse._ActionsContainer") -> None:
    """Declare `--jobs`."""
    parser.add_argument("--jobs", type=_jobs, metavar="N", help="processes (default: every core)")


class Pages:
    """Faulty settings stop the run as this is made, before any output has started."""

    def __init__(
        self, options: argparse.Namespace, forced: Mapping[str, Any] | None = None
    ) -> None:
        """`forced` settings win over the files, but not over the flags."""
        if "" in options.paths:
            raise PlainwordError("an empty path names no file; use . for this folder")
        self.faults: list[PlainwordError] = []
        """What could not be read."""
        self._jobs: int | None = options.jobs
        piped_name = options.stdin_filename or STANDARD_INPUT
        given = [Path(path) for path in options.paths or ["-" if options.stdin_filename else "."]]
        on_disk = [path for path in given if path != STANDARD_INPUT]
        self.folders = list(filter(os.path.isdir, on_disk))
        self.settings_for = settings_finder(options, forced)
        selection = PathFilter(self.settings_for, self.fail)
        self.all = [Page(path, self.settings_for(path)) for path in selection.pages(on_disk)]
        if STANDARD_INPUT in given and (
            piped_name == STANDARD_INPUT or selection.takes(piped_name)
        ):
            self.all = [page for page in self.all if page.path != piped_name]
            self.all.append(Page(piped_name, self.settings_for(piped_name), _piped(piped_name)))
            self.all.sort(key=lambda page: page.path.as_posix())
        self.notes = passed_over(selection.other_formats - set(on_disk))
        """Sentences for the summary."""
        _checkers.clear()
        for page in self.all:
            _ = page.checker
        if not self.all and not self.faults:
            why = (
                "; include, exclude or .gitignore leaves the rest out" if selection.left_out else ""
            )
            complain(f"found no {', '.join(FORMAT_OF_SUFFIX)} files to check{why}", "warning")

    def fail(self, error: PlainwordError) -> None:
        """Say what is wrong, and let the run go on."""
        self.faults.append(error)
        complain(error)

    def results(
        self, work: Callable[[Page], Result], memory: Memory[Result] | None = None
    ) -> Iterator[tuple[Page, Result | PlainwordError]]:
        """What `work` makes of each page, in order, or why it could not."""
        recalled = memory.recalled if memory else {}
        due = [page for page in self.all if page.path not in recalled]
        fresh = _spread(partial(_with_warnings, work), due, self._jobs)
        results = _in_order(self.all, recalled, fresh)
        if len(due) >= _WORTH_A_BAR and sys.stderr and sys.stderr.isatty():
            results = _with_progress(results, len(self.all))
        for page, (result, doubts) in zip(self.all, results, strict=True):
            if memory and page.path not in recalled and not isinstance(result, PlainwordError):
                memory.keep(page, result, doubts)
            for doubt in doubts:
                is_named = doubt.startswith(f"{page.path.as_posix()}:")
                complain(doubt if is_named else f"{page.path}: {doubt}", "warning")
            if isinstance(result, PlainwordError):
                self.fail(result)
            yield page, result


def _in_order(
    pages: list[Page], recalled: Mapping[Path, Any], fresh: Iterator[Any]
) -> Iterator[Any]:
    for page in pages:
        yield recalled.get(page.path) or next(fresh)
    # To its end, so that its processes stop.
    yield from fresh


def _with_warnings(
    work: Callable[[Page], Result], page: Page
) -> tuple[Result | PlainwordError, list[str]]:
    """Another process cannot print them in their turn."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("default", PlainwordWarning)
        return _attempt(work, page), [str(warning.message) for warning in caught]


def _attempt(work: Callable[[Page], Result], page: Page) -> Result | PlainwordError:
    try:
        return work(page)
    except PlainwordError as error:
        # A limit of the parser's, or a damaged model, does not know which page it was met in.
        is_named = str(error).startswith(f"{page.path.as_posix()}:")
        return error if is_named else PlainwordError(f"{page.path}: {error}")
    except MemoryError:
        pass
    return PlainwordError(f"{page.path}: out of memory; split it into smaller documents")


def _spread(work: Callable[[Page], Any], pages: Sequence[Page], jobs: int | None) -> Iterator[Any]:
    if jobs == 1 or len(pages) <= 1 or not (jobs or _is_much(pages)):
        return map(work, pages)
    from plainword.workers import cores, map_on_cores  # noqa: PLC0415 - slow to import

    jobs = jobs or cores()
    return map_on_cores(work, pages, jobs) if jobs > 1 else map(work, pages)


def _is_much(pages: Sequence[Page]) -> bool:
    size = 0
    for page in pages:
        size += page.path.stat().st_size if os.path.isfile(page.path) else 0  # noqa: PTH113
        if size >= _WORTH_SHARING:
            return True
    return False


def _with_progress(results: Iterator[Result], total: int) -> Iterator[Result]:
    from plainword.cli.progress import tqdm  # noqa: PLC0415 - slow to import

    with tqdm(desc="Checking", total=total, unit="page", leave=False) as bar:
        for result in results:
            with bar.external_write_mode():
                yield result
                bar.n += 1


def _piped(name: Path) -> str | PlainwordError:
    try:
        return read_input(STANDARD_INPUT, name)
    except PlainwordError as error:
        return error


def _jobs(value: str) -> int:
    if not value.isdecimal() or int(value) < 1:
        raise argparse.ArgumentTypeError("it must be a whole number, 1 or more")
    return int(value)
