"""Put the server together and run it."""

import logging
import os
import signal
import sys
import warnings
from collections.abc import Awaitable, Callable, Sequence
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

from lsprotocol import types

from plainword import __version__
from plainword.errors import PlainwordError, PlainwordWarning
from plainword.lsp.allowing import ALLOW_TERM, allow_term
from plainword.lsp.code_actions import KINDS, code_actions
from plainword.lsp.comparing import COMPARE, SET_REFERENCE, Comparing
from plainword.lsp.configuration import Configuration
from plainword.lsp.hover import hover
from plainword.lsp.lifetime import exit_with
from plainword.lsp.messages import show
from plainword.lsp.protocol import Protocol, Server
from plainword.lsp.reporting import REPORT, report
from plainword.lsp.session import Session
from plainword.lsp.summary import SUMMARIZE, summarize
from plainword.memo import keep_at_most

# Every half-typed word is a new one, and a paragraph that has not changed needs none.
_WORDS_KEPT = 1 << 13


def create_server() -> Server:
    """A server with all its features."""
    server = Server("plainword", __version__, protocol_cls=Protocol)
    configuration = Configuration(server)
    session = Session(server, configuration)
    comparing = Comparing(server, session)

    def initialize(params: types.InitializeParams) -> None:
        configuration.initialize(params.initialization_options)
        exit_with(params.process_id)

    handlers: dict[str, Callable[[Any], None]] = {
        types.INITIALIZE: initialize,
        types.SHUTDOWN: lambda _: session.shut_down(),
        types.TEXT_DOCUMENT_DID_OPEN: session.open,
        types.TEXT_DOCUMENT_DID_CHANGE: session.change,
        types.TEXT_DOCUMENT_DID_SAVE: lambda _: session.notice_changes(),
        types.TEXT_DOCUMENT_DID_CLOSE: session.close,
        types.WORKSPACE_DID_CHANGE_CONFIGURATION: session.configure,
        types.WORKSPACE_DID_CHANGE_WATCHED_FILES: lambda _: session.notice_changes(),
        types.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS: lambda _: session.recheck(),
    }
    for method, handler in handlers.items():
        # pygls sets attributes on a handler, which a bound method does not take.
        server.feature(method)(lambda params, handler=handler: handler(params))

    commands: dict[str, Callable[..., Awaitable[Any]]] = {
        ALLOW_TERM: partial(allow_term, server, session),
        SET_REFERENCE: comparing.set_reference,
        COMPARE: comparing.compare,
        REPORT: partial(report, server, session),
        SUMMARIZE: partial(summarize, session),
    }
    for name, command in commands.items():
        server.command(name)(lambda *arguments, command=command: command(*arguments))

    @server.feature(types.TEXT_DOCUMENT_HOVER)
    def _hover(params: types.HoverParams) -> types.Hover | None:
        document = session.current(params.text_document.uri)
        return hover(document, params.position, server.client_capabilities) if document else None

    options = types.CodeActionOptions(code_action_kinds=KINDS)

    @server.feature(types.TEXT_DOCUMENT_CODE_ACTION, options)
    def _code_actions(params: types.CodeActionParams) -> Sequence[types.CodeAction | types.Command]:
        document = session.current(params.text_document.uri)
        return code_actions(document, params, server.client_capabilities) if document else []

    return server


def _show_warnings(server: Server) -> None:
    """A reference or a glossary may be garbled, and standard error is seldom looked at."""
    write = warnings.showwarning

    def show_ours(message: Warning | str, category: type[Warning], *place: Any) -> None:
        if issubclass(category, PlainwordWarning):
            show(server, message, is_warning=True)
        else:
            write(message, category, *place)

    warnings.showwarning = show_ours  # type: ignore[assignment]


def _take_standard_input() -> BinaryIO:
    """On Windows, a library such as numpy cannot load while a thread waits on descriptor 0."""
    if sys.stdin is None:
        raise PlainwordError("standard input is closed")
    messages = os.fdopen(os.dup(sys.stdin.fileno()), "rb")
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), sys.stdin.fileno())
    return messages


def serve(editor: int | None = None) -> int:
    """Serve on standard input and output. Return the exit status that the protocol asks for."""
    # pygls logs whole messages, and with them the document's text.
    logger = logging.getLogger("pygls")
    logger.addHandler(logging.NullHandler())
    logger.propagate = False
    # A thread that waits for input would keep the process alive after Ctrl-C.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    exit_with(editor)
    keep_at_most(_WORDS_KEPT)
    server = create_server()
    _show_warnings(server)
    # pygls closes its output on `exit`; a stray `print` must not reach it either.
    with open(sys.stdout.fileno(), "wb", closefd=False) as output, redirect_stdout(sys.stderr):
        server.start_io(_take_standard_input(), output)
    return 0 if server.protocol.was_shut_down else 1
