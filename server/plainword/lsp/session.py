"""The open documents, and when each is checked."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from lsprotocol import types

from plainword.checking.marks import Mark
from plainword.checking.rule import Draft
from plainword.checking.rules import meaning_change
from plainword.errors import PlainwordError
from plainword.lsp.background import Pause, Progress, with_progress
from plainword.lsp.configuration import Configuration
from plainword.lsp.diagnostics import publication
from plainword.lsp.documents import ClientDocument
from plainword.lsp.faults import Faults, is_same
from plainword.lsp.messages import show
from plainword.lsp.protocol import Server
from plainword.project.discovery import own_dictionary
from plainword.project.following import Follower, Setup
from plainword.project.references import reference_path, reference_reader
from plainword.project.watching import Watch, stamp_of

# Long enough to take in the changes already waiting, too short for a writer to notice.
_DELAY_SECONDS = 0.01
# How long the other findings of an edit wait for `meaning-change`, to spare it a flicker.
_PATIENCE_SECONDS = 0.3
# How long a first check waits for the editor to answer with its settings.
_ANSWER_SECONDS = 0.5
_POLL_SECONDS = 0.5


class Session:
    """Checks run on the event loop. Only `meaning-change` does not, and an edit cancels it."""

    def __init__(self, server: Server, configuration: Configuration) -> None:
        self._server = server
        self._configuration = configuration
        self._follower = Follower()
        self._documents: dict[str, ClientDocument] = {}
        self._waiting: dict[str, asyncio.TimerHandle] = {}
        self._comparing: dict[str, asyncio.Task[None]] = {}
        self._asking: dict[str, asyncio.Task[None]] = {}
        self._faults = Faults(server, self._mark_faults)
        self._refusals: dict[str, str] = {}
        self._polling: asyncio.Task[None] | None = None
        self.after_check: Callable[[ClientDocument], None] = lambda _document: None

    def open(self, params: types.DidOpenTextDocumentParams) -> None:
        """Check a document as soon as its settings are known."""
        document = ClientDocument(params.text_document, self._encoding())
        self._forget(document.uri)
        self._documents[document.uri] = document
        self._polling = self._polling or asyncio.create_task(self._poll())
        if self._configuration.can_ask:
            self._ask(document)
        else:
            self._check(document.uri, patience=None)

    def change(self, params: types.DidChangeTextDocumentParams) -> None:
        """Take in an edit, and check once the edits that came with it are in too."""
        if document := self._documents.get(params.text_document.uri):
            document.apply(params)
            _cancel(self._comparing, document.uri)
            self._schedule(document.uri)

    def configure(self, params: types.DidChangeConfigurationParams) -> None:
        """Take in a change of the editor's settings."""
        self._configuration.change(params.settings)
        self.recheck()

    def recheck(self) -> None:
        """Find every document's settings afresh, and check it."""
        for closed in list(self._faults.closed):
            closed.setup, closed.editor_settings = None, {}
            self._setup(closed)
        for document in self._documents.values():
            document.setup = None
            if self._configuration.can_ask:
                self._ask(document)
            else:
                self._schedule(document.uri)

    def notice_changes(self) -> None:
        """Check the documents whose settings, dictionary, glossary or reference has changed."""
        stamp = cache(stamp_of)
        for uri, document in self._documents.items():
            watches = (document.setup.watch, document.reference_watch) if document.setup else ()
            if any(watch.has_changed(stamp) for watch in watches):
                self._schedule(uri)
        for closed in list(self._faults.closed):
            self._setup(closed)

    def close(self, params: types.DidCloseTextDocumentParams) -> None:
        """Forget a document and clear its diagnostics, but for any faults in it."""
        uri = params.text_document.uri
        if document := self._forget(uri):
            self._server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, []))
            if document.path and self._faults.in_file(document.path):
                self._mark_faults(document.path)

    def shut_down(self) -> None:
        """Drop all work, so that nothing more is sent."""
        for uri in self._documents:
            self._drop_work(uri)
        self._documents.clear()
        self._faults.closed.clear()

    def dictionary_for(self, path: Path | None) -> Path | None:
        """Where the dictionary of a file is, even while its settings are faulty."""
        return self._follower.setup_for(path, {}, self._configuration.workspace_of(path)).dictionary

    def current(self, uri: str) -> ClientDocument | None:
        """An open document, with the findings of its latest version."""
        document = self._documents.get(uri)
        if document and not document.is_checked:
            # The request is answered first, and the check that is due then finds little to do.
            with suppress(PlainwordError):
                document.check(self._setup(document).checker)
            self._schedule(uri)
        return document

    def publish(self, document: ClientDocument) -> None:
        """Send a document's diagnostics, unless it is closed or a check of it is due."""
        if self._documents.get(document.uri) is document and document.is_checked:
            self._server.protocol.publish(
                publication(document, self._faults.in_file(document.path))
            )

    def _mark_faults(self, file: Path) -> None:
        opened = [d for d in self._documents.values() if d.path and is_same(d.path, file)]
        for document in opened:
            self.publish(document)
        if not opened:
            document = ClientDocument.on_disk(file, self._encoding())
            self._server.protocol.publish(publication(document, self._faults.in_file(file)))

    def _encoding(self) -> str:
        encoding = self._server.workspace.position_encoding or types.PositionEncodingKind.Utf16
        return getattr(encoding, "value", encoding)

    def _forget(self, uri: str) -> ClientDocument | None:
        self._drop_work(uri)
        self._refusals.pop(uri, None)
        if document := self._documents.pop(uri, None):
            self._faults.close(document)
        return document

    async def _poll(self) -> None:
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            self.notice_changes()

    def _ask(self, document: ClientDocument) -> None:
        async def ask() -> None:
            await self._configuration.ask(document)
            document.setup = None
            self._check(document.uri, _PATIENCE_SECONDS if document.is_checked else None)

        _cancel(self._asking, document.uri)
        self._asking[document.uri] = asyncio.create_task(ask())
        self._schedule(document.uri, _ANSWER_SECONDS)

    def _schedule(self, uri: str, delay: float = _DELAY_SECONDS) -> None:
        if uri not in self._waiting:
            self._waiting[uri] = asyncio.get_running_loop().call_later(delay, self._check, uri)

    def _check(self, uri: str, patience: float | None = _PATIENCE_SECONDS) -> None:
        _cancel(self._waiting, uri)
        _cancel(self._comparing, uri)
        document = self._documents[uri]
        checker = self._setup(document).checker
        try:
            document.check(checker)
        except PlainwordError as error:
            # It is shown once, not on every keystroke or for every document.
            if str(error) not in self._refusals.values():
                show(self._server, error, is_warning=True)
            self._refusals[uri] = str(error)
        else:
            self._refusals.pop(uri, None)
        document.reference_watch = Watch()
        self.after_check(document)
        if not (document.surveyed and checker.has_reference(document.surveyed[0].document)):
            document.held = []
            self.publish(document)
            return
        survey, advice = document.surveyed
        for comment in survey.document.directives.references:
            if document.path:
                document.reference_watch.add(reference_path(document.path, comment.text))
        draft = Draft(
            advice, checker.settings, None, reference_reader(document.path), checker.open_reader
        )
        self._comparing[uri] = asyncio.create_task(self._add_late(document, draft, patience))

    def _setup(self, document: ClientDocument) -> Setup:
        if not document.setup or document.setup.watch.has_changed():
            overrides, faults = self._configuration.overrides_for(document)
            workspace = self._configuration.workspace_of(document.path)
            document.setup = setup = self._follower.setup_for(document.path, overrides, workspace)
            document.dictionary_name = _dictionary_name(setup)
            self._faults.note(document, setup.faults | faults)
        return document.setup

    async def _add_late(
        self, document: ClientDocument, draft: Draft, patience: float | None
    ) -> None:
        def find(pause: Pause, progress: Progress) -> list[Mark]:
            return list(meaning_change.RULE.check(draft._replace(pause=pause, progress=progress)))

        # The second reader takes seconds, which not even a first check should wait for.
        patience = _PATIENCE_SECONDS if draft.settings.deep else patience
        early = patience and asyncio.get_running_loop().call_later(patience, self.publish, document)
        try:
            document.add_late(await with_progress(self._server, find))
        finally:
            if early:
                early.cancel()
        self.publish(document)

    def _drop_work(self, uri: str) -> None:
        _cancel(self._waiting, uri)
        _cancel(self._comparing, uri)
        _cancel(self._asking, uri)


def _dictionary_name(setup: Setup) -> str:
    if setup.in_project:
        return "the project"
    if not setup.dictionary or setup.dictionary == own_dictionary():
        return "your own dictionary"
    return f'the folder "{setup.dictionary.parent.name}"'


def _cancel(work: dict[str, asyncio.TimerHandle] | dict[str, asyncio.Task[None]], uri: str) -> None:
    if pending := work.pop(uri, None):
        pending.cancel()
