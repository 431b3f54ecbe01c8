"""An open document: its text as the editor has it, and its findings."""

from pathlib import Path, PurePosixPath
from typing import Any

from lsprotocol import types
from pygls.uris import to_fs_path

from plainword.checking.advice import Advice
from plainword.checking.analysis import Analysis
from plainword.checking.checker import Checker
from plainword.checking.marks import Mark, bounds_of
from plainword.checking.survey import Survey
from plainword.formats.parsing import FormatName
from plainword.lsp.positions import Positions
from plainword.lsp.selections import Selection
from plainword.project.following import Setup
from plainword.project.reading import FORMAT_OF_SUFFIX
from plainword.project.watching import Watch
from plainword.text.lines import Lines

_LANGUAGE_IDS: dict[str, FormatName] = {
    "markdown": "markdown",
    "mdx": "mdx",
    "markdown.mdx": "mdx",
    "plaintext": "plaintext",
    "text": "plaintext",
}


class OpenDocument:
    """Kept apart from pygls's documents, which end a line at a form feed or U+2028."""

    def __init__(self, item: types.TextDocumentItem, encoding: str) -> None:
        self.uri = item.uri
        self.version = item.version
        self.path = path_of(item.uri)
        self.format_name = _format(item)
        self.editor_settings: dict[str, Any] = {}
        self.setup: Setup | None = None
        """None while the settings are to be found afresh."""
        self.in_project = False
        self.reference_watch = Watch()
        self.checker: Checker | None = None
        self.findings: list[Mark] = []
        self.surveyed: tuple[Survey, Advice] | None = None
        self.compared: Selection | None = None
        """The passage last compared, until it is edited."""
        self.reference: Selection | None = None
        """The passage chosen as the reference, until it is edited."""
        self.encoding = encoding
        self.is_checked = False
        self._analyses: dict[str, Analysis] = {}
        self._set_text(item.text)

    def apply(self, params: types.DidChangeTextDocumentParams) -> None:
        """Take in the editor's changes."""
        for change in params.content_changes:
            text = change.text
            if isinstance(change, types.TextDocumentContentChangePartial):
                start, end = self.positions.offsets(change.range)
                text = self.source[:start] + text + self.source[end:]
            if self.compared and not self.compared.follow(text):
                self.compared = None
            if self.reference and not self.reference.follow(text):
                self.reference = None
            self._set_text(text)
        self.version = params.text_document.version

    def check(self, checker: Checker) -> None:
        """Bring `findings` up to date, analysing only the blocks that are new."""
        if checker is not self.checker:
            self.checker = checker
            self._analyses.clear()
        elif self.is_checked and self.surveyed:
            self.findings = checker.marks(self.surveyed[1])
            return
        # Should the check fail, no finding of an older version may be left.
        self.findings, self.surveyed = [], None
        self.is_checked = True
        self.surveyed = checker.survey(self.source, self.format_name, self._analyses)
        self.findings = checker.marks(self.surveyed[1])

    def select(self, span: types.Range | None) -> Selection:
        """A range of the present text, or all of it."""
        offsets = self.positions.offsets(span) if span else (0, len(self.source))
        return Selection(self.uri, self.source, self.format_name, *offsets)

    def findings_in(self, span: types.Range) -> list[Mark]:
        """The findings that a range overlaps or touches."""
        start, end = self.positions.offsets(span)
        lines = self.positions.lines
        first, last = lines.unified_offset(start), lines.unified_offset(end)
        places = ((mark, *bounds_of(mark, lines)) for mark in self.findings)
        return [mark for mark, begins, ends in places if begins <= last and first <= ends]

    def _set_text(self, text: str) -> None:
        self.source = text
        self.positions = Positions(Lines(text), self.encoding)
        self.is_checked = False


def path_of(uri: str) -> Path | None:
    """The file that a URI names, if it names one."""
    try:
        path = to_fs_path(uri)
    except ValueError:
        return None
    return Path(path) if path else None


def _format(item: types.TextDocumentItem) -> FormatName:
    by_name = FORMAT_OF_SUFFIX.get(PurePosixPath(item.uri).suffix.lower())
    # Editors without MDX support call it Markdown or text; the command line knows better.
    if by_name == "mdx":
        return by_name
    return _LANGUAGE_IDS.get(item.language_id) or by_name or "plaintext"
