"""The open documents, and when each is checked."""

import asyncio

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from plainword.checking.checker import Checker
from plainword.errors import PlainwordError
from plainword.lsp.diagnostics import publication
from plainword.lsp.documents import OpenDocument
from plainword.project.discovery import Discovery
from plainword.project.models import checker_for
from plainword.settings import Settings

# Long enough to take in the changes already waiting, too short for a writer to notice.
_DELAY_SECONDS = 0.01


class Session:
    """Everything runs on the event loop, so no result can arrive after a newer one."""

    def __init__(self, server: LanguageServer) -> None:
        self._server = server
        self._documents: dict[str, OpenDocument] = {}
        self._waiting: dict[str, asyncio.TimerHandle] = {}
        self._faults: dict[str, set[str]] = {}

    def open(self, params: types.DidOpenTextDocumentParams) -> None:
        """Check a document at once."""
        encoding = self._server.workspace.position_encoding or types.PositionEncodingKind.Utf16
        document = OpenDocument(params.text_document, getattr(encoding, "value", encoding))
        self._documents[document.uri] = document
        self._publish(document.uri)

    def change(self, params: types.DidChangeTextDocumentParams) -> None:
        """Take in an edit, and check once the edits that came with it are in too."""
        if document := self._documents.get(params.text_document.uri):
            document.apply(params)
            self._schedule(document.uri)

    def save(self, _params: types.DidSaveTextDocumentParams) -> None:
        """Recheck every document, since the saved one may be the dictionary."""
        for uri in self._documents:
            self._schedule(uri)

    def close(self, params: types.DidCloseTextDocumentParams) -> None:
        """Forget a document and clear its diagnostics."""
        uri = params.text_document.uri
        if timer := self._waiting.pop(uri, None):
            timer.cancel()
        self._faults.pop(uri, None)
        if self._documents.pop(uri, None):
            self._server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, []))

    def current(self, uri: str) -> OpenDocument | None:
        """An open document, with the findings of its latest version."""
        document = self._documents.get(uri)
        if document and not document.is_checked:
            self._publish(uri)
        return document

    def _schedule(self, uri: str) -> None:
        if uri not in self._waiting:
            loop = asyncio.get_running_loop()
            self._waiting[uri] = loop.call_later(_DELAY_SECONDS, self._publish, uri)

    def _publish(self, uri: str) -> None:
        if timer := self._waiting.pop(uri, None):
            timer.cancel()
        document = self._documents[uri]
        faults: set[str] = set()
        try:
            document.check(self._checker(document, faults))
        except PlainwordError as error:
            faults.add(str(error))
        # A fault is shown once, not on every keystroke or for every document.
        for fault in sorted(faults.difference(*self._faults.values())):
            message = types.ShowMessageParams(types.MessageType.Warning, f"plainword: {fault}")
            self._server.window_show_message(message)
        self._faults[uri] = faults
        self._server.text_document_publish_diagnostics(publication(document))

    def _checker(self, document: OpenDocument, faults: set[str]) -> Checker:
        try:
            return checker_for(Discovery().settings_for(document.path))
        except PlainwordError as error:
            faults.add(str(error))
            return document.checker or checker_for(Settings())
