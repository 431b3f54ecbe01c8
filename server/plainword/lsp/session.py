"""The open documents, and when each is checked."""

import asyncio
from collections.abc import Callable, Iterable
from functools import partial

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from plainword.checking import meaning_change
from plainword.checking.checker import Checker
from plainword.checking.findings import Finding, in_order
from plainword.errors import PlainwordError
from plainword.lsp.background import Pause, in_background
from plainword.lsp.diagnostics import publication
from plainword.lsp.documents import OpenDocument
from plainword.project.discovery import Discovery
from plainword.project.models import checker_for
from plainword.project.references import reference_reader
from plainword.settings import Settings

# Long enough to take in the changes already waiting, too short for a writer to notice.
_DELAY_SECONDS = 0.01
# How long the other findings of an edit wait for `meaning-change`, to spare it a flicker.
_PATIENCE_SECONDS = 0.3


class Session:
    """Checks run on the event loop. Only `meaning-change` does not, and an edit cancels it."""

    def __init__(self, server: LanguageServer) -> None:
        self._server = server
        self._documents: dict[str, OpenDocument] = {}
        self._waiting: dict[str, asyncio.TimerHandle] = {}
        self._comparing: dict[str, asyncio.Task[None]] = {}
        self._faults: dict[str, set[str]] = {}

    def open(self, params: types.DidOpenTextDocumentParams) -> None:
        """Check a document at once."""
        encoding = self._server.workspace.position_encoding or types.PositionEncodingKind.Utf16
        document = OpenDocument(params.text_document, getattr(encoding, "value", encoding))
        self._documents[document.uri] = document
        self._check(document.uri, patience=None)

    def change(self, params: types.DidChangeTextDocumentParams) -> None:
        """Take in an edit, and check once the edits that came with it are in too."""
        if document := self._documents.get(params.text_document.uri):
            document.apply(params)
            self._stop_comparing(document.uri)
            self._schedule(document.uri)

    def save(self, _params: types.DidSaveTextDocumentParams) -> None:
        """Recheck every document, since the saved one may be the dictionary or a reference."""
        for uri in self._documents:
            self._schedule(uri)

    def close(self, params: types.DidCloseTextDocumentParams) -> None:
        """Forget a document and clear its diagnostics."""
        uri = params.text_document.uri
        if timer := self._waiting.pop(uri, None):
            timer.cancel()
        self._stop_comparing(uri)
        self._faults.pop(uri, None)
        if self._documents.pop(uri, None):
            self._server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, []))

    def current(self, uri: str) -> OpenDocument | None:
        """An open document, with the findings of its latest version."""
        document = self._documents.get(uri)
        if document and not document.is_checked:
            self._check(uri)
        return document

    def publish(self, document: OpenDocument) -> None:
        """Send a document's diagnostics, unless it is closed or a check of it is due."""
        if self._documents.get(document.uri) is document and document.is_checked:
            self._server.text_document_publish_diagnostics(publication(document))

    def _schedule(self, uri: str) -> None:
        if uri not in self._waiting:
            loop = asyncio.get_running_loop()
            self._waiting[uri] = loop.call_later(_DELAY_SECONDS, self._check, uri)

    def _check(self, uri: str, patience: float | None = _PATIENCE_SECONDS) -> None:
        if timer := self._waiting.pop(uri, None):
            timer.cancel()
        self._stop_comparing(uri)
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
        checker, parsed = document.checker, document.surveyed and document.surveyed[0].document
        if checker and parsed and checker.has_reference(parsed):
            reader = reference_reader(document.path)
            compare = partial(meaning_change.findings, parsed, reader, checker.vocabulary, None)
            self._comparing[uri] = asyncio.create_task(self._add_late(document, compare, patience))
        else:
            self.publish(document)

    async def _add_late(
        self,
        document: OpenDocument,
        find: Callable[[Pause], Iterable[Finding]],
        patience: float | None,
    ) -> None:
        early = patience and asyncio.get_running_loop().call_later(patience, self.publish, document)
        try:
            late = await in_background(lambda pause: list(find(pause)))
        finally:
            if early:
                early.cancel()
        document.findings = in_order([*document.findings, *late])
        self.publish(document)

    def _stop_comparing(self, uri: str) -> None:
        if task := self._comparing.pop(uri, None):
            task.cancel()

    def _checker(self, document: OpenDocument, faults: set[str]) -> Checker:
        try:
            return checker_for(Discovery().settings_for(document.path))
        except PlainwordError as error:
            faults.add(str(error))
            return document.checker or checker_for(Settings())
