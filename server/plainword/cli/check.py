"""`plainword check`."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from plainword.checking.checker import Checker
from plainword.cli.formats import FORMATS
from plainword.cli.formats.page import Page
from plainword.cli.inputs import STANDARD_INPUT, language_of_input, read_input
from plainword.cli.settings_flags import add_settings_flags, settings_finder
from plainword.cli.terminal import CLEAN, FAILED, FINDINGS, complain
from plainword.errors import PlainwordError
from plainword.project.models import checker_for
from plainword.project.reading import LANGUAGES
from plainword.project.references import reference_reader
from plainword.project.walking import find_documents
from plainword.settings import RULES

SUMMARY = "Check files, folders or standard input."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument(
        "paths",
        nargs="*",
        metavar="PATH",
        help="files and folders (default: this folder); - is standard input",
    )
    parser.add_argument(
        "--stdin-filename",
        type=Path,
        metavar="NAME",
        help="the name of standard input, which decides its language and settings",
    )
    parser.add_argument("--output-format", choices=FORMATS, default="full", help="default: full")
    parser.add_argument("--exit-zero", action="store_true", help="exit with 0 despite findings")
    add_settings_flags(parser)


def run(options: argparse.Namespace) -> int:
    """Check every document, going on past those that cannot be read."""
    checking = _Run(options)
    FORMATS[options.output_format](checking.pages())
    if checking.failed:
        return FAILED
    return FINDINGS if checking.found and not options.exit_zero else CLEAN


class _Run:
    def __init__(self, options: argparse.Namespace) -> None:
        self.failed = False
        self.found = False
        self._stdin_name: Path | None = options.stdin_filename
        if "" in options.paths:
            raise PlainwordError("an empty path names no file; use . for this folder")
        given = [Path(path) for path in options.paths or ["-" if self._stdin_name else "."]]
        settings_for = settings_finder(options)
        documents = find_documents(given, self._fail)
        # Faulty settings stop the run here, before any output has started.
        self._checkers: dict[Path, Checker] = {
            document: checker_for(settings_for(self._name(document)))
            for document in sorted(documents, key=lambda document: str(self._name(document)))
        }
        if not documents and not self.failed:
            complain(f"found no {', '.join(LANGUAGES)} files to check", "warning")
        if not all(any(map(c.settings.runs, RULES)) for c in self._checkers.values()):
            complain("no rule is on; see --select, --ignore and --max-sentence-length", "warning")

    def pages(self) -> Iterator[Page]:
        for document, checker in self._checkers.items():
            name = self._name(document)
            try:
                source = read_input(document, name)
            except PlainwordError as error:
                self._fail(error)
                continue
            findings = checker.check(
                source, language_of_input(name), str(name), reference_reader(name)
            )
            self.found = self.found or bool(findings)
            yield Page(source, findings)

    def _name(self, document: Path) -> Path:
        return self._stdin_name or document if document == STANDARD_INPUT else document

    def _fail(self, error: PlainwordError) -> None:
        self.failed = True
        complain(error)
