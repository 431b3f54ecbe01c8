"""An open document, with the client's version, positions and settings."""

from pathlib import Path, PurePosixPath
from typing import Any

from lsprotocol import types
from pygls.uris import to_fs_path

from plainword.editing.documents import OpenDocument
from plainword.formats.parsing import FormatName
from plainword.lsp.positions import Positions
from plainword.project.following import Setup
from plainword.project.reading import FORMAT_OF_SUFFIX, OTHER_FORMATS
from plainword.project.watching import Watch

_LANGUAGE_IDS: dict[str, FormatName] = {
    "markdown": "markdown",
    "mdx": "mdx",
    "markdown.mdx": "mdx",
    "html": "html",
    "plaintext": "plaintext",
    "text": "plaintext",
}


class ClientDocument(OpenDocument):
    """Kept apart from pygls's documents, which end a line at a form feed or U+2028."""

    def __init__(self, item: types.TextDocumentItem, encoding: str) -> None:
        super().__init__(item.uri, path_of(item.uri), _format(item), item.text)
        self.version = item.version
        self.encoding = encoding
        self.positions = Positions(self.lines, encoding)
        self.editor_settings: dict[str, Any] = {}
        self.setup: Setup | None = None
        """None while the settings are to be found afresh."""
        self.reference_watch = Watch()

    def apply(self, params: types.DidChangeTextDocumentParams) -> None:
        """Take in the editor's changes."""
        for change in params.content_changes:
            self.replace(*self.offsets(getattr(change, "range", None)), change.text)
            self.positions = Positions(self.lines, self.encoding)
        self.version = params.text_document.version

    def offsets(self, span: types.Range | None) -> tuple[int, int]:
        """Of a range of the present text, or of all of it."""
        return self.positions.offsets(span) if span else (0, len(self.source))


def path_of(uri: str) -> Path | None:
    """The file that a URI names, if it names one."""
    try:
        path = to_fs_path(uri)
    except ValueError:
        return None
    return Path(path) if path else None


def _format(item: types.TextDocumentItem) -> FormatName:
    suffix = PurePosixPath(item.uri).suffix.lower()
    by_name = "html" if OTHER_FORMATS.get(suffix) == "html" else FORMAT_OF_SUFFIX.get(suffix)
    # Editors without support for these call them Markdown or text; the command line knows better.
    if by_name in ("mdx", "html"):
        return by_name
    return _LANGUAGE_IDS.get(item.language_id) or by_name or "plaintext"
