"""Messages for the writer."""

import re
from pathlib import Path

from lsprotocol import types
from pygls.lsp.server import LanguageServer

_IN_A_FILE = re.compile(r"((?:[A-Za-z]:)?[/\\].*?)(?::(\d+))?: (.*)", re.DOTALL)


def show(server: LanguageServer, message: object, *, is_warning: bool = False) -> None:
    """Show one message, as text."""
    if is_warning and (found := _IN_A_FILE.match(str(message))):
        show_in_file(server, Path(found[1]), int(found[2] or 0), found[3])
    else:
        kind = types.MessageType.Warning if is_warning else types.MessageType.Info
        _send(server, kind, f"plainword: {message}")


def show_in_file(server: LanguageServer, file: Path, line: int | None, reason: str) -> None:
    """The folder comes last, since editors cut a long message short."""
    place = f"{file.name}:{line}" if line else file.name
    _send(server, types.MessageType.Warning, f"{place}: {reason} (in {file.parent.as_posix()})")


def _send(server: LanguageServer, kind: types.MessageType, text: str) -> None:
    # VS Code makes a link of [this](command:that), and a message may quote a project's files.
    server.window_show_message(types.ShowMessageParams(kind, text.replace("](", "] (")))
