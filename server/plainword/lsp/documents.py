"""An open document, with the client's version, positions and settings."""

import os
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any

from lsprotocol import types
from pygls.uris import to_fs_path

from plainword.editing.documents import OpenDocument
from plainword.errors import PlainwordError
from plainword.formats.parsing import FormatName
from plainword.lsp.positions import Positions
from plainword.lsp.splicing import ChangingText
from plainword.project.following import Setup
from plainword.project.reading import FORMAT_OF_SUFFIX, OTHER_FORMATS, read_text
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
        self.version: int | None = item.version
        """None for a file that the editor has not opened."""
        self.encoding = encoding
        self.positions = Positions(self.lines, encoding)
        self.editor_settings: dict[str, Any] = {}
        self.setup: Setup | None = None
        """None while the settings are to be found afresh."""
        self.reference_watch = Watch()

    @classmethod
    def on_disk(cls, file: Path, encoding: str) -> "ClientDocument":
        """A file that is not open. It is empty if it cannot be read, which may be its fault."""
        text = ""
        with suppress(PlainwordError):
            text = read_text(file) if os.path.isfile(file) else ""  # noqa: PTH113 - never raises
        uri = Path(os.path.abspath(file)).as_uri()  # noqa: PTH100 - links stay as they are
        document = cls(types.TextDocumentItem(uri, "plaintext", 0, text), encoding)
        document.version = None
        return document

    def apply(self, params: types.DidChangeTextDocumentParams) -> None:
        """Take in the editor's changes."""
        changing = ChangingText(self.source, self.encoding)
        shifts = [
            changing.change(getattr(c, "range", None), c.text) for c in params.content_changes
        ]
        self.take_edits(shifts, changing.text)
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
    if not path:
        return None
    # pygls puts a drive's letter in lower case, as no other program writes it.
    return Path(path[0].upper() + path[1:] if path[1:2] == ":" else path)


def _format(item: types.TextDocumentItem) -> FormatName:
    suffix = PurePosixPath(item.uri).suffix.lower()
    by_name = "html" if OTHER_FORMATS.get(suffix) == "html" else FORMAT_OF_SUFFIX.get(suffix)
    # Editors without support for these call them Markdown or text; the command line knows better.
    if by_name in ("mdx", "html"):
        return by_name
    return _LANGUAGE_IDS.get(item.language_id) or by_name or "plaintext"
