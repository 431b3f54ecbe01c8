"""Messages for the writer."""

from lsprotocol import types
from pygls.lsp.server import LanguageServer


def show(server: LanguageServer, message: object, *, is_warning: bool = False) -> None:
    """Show one message, as text."""
    kind = types.MessageType.Warning if is_warning else types.MessageType.Info
    # VS Code makes a link of [this](command:that), and a message may quote a project's files.
    text = f"plainword: {message}".replace("](", "] (")
    server.window_show_message(types.ShowMessageParams(kind, text))
