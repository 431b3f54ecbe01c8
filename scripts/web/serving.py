"""A web server as plain as any that the folder may be copied to: it sets no policy of its own."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any


class QuietHandler(SimpleHTTPRequestHandler):
    """It logs nothing."""

    # On Windows the registry may call a script plain text.
    extensions_map = {".js": "text/javascript", ".css": "text/css"}  # noqa: RUF012

    def log_message(self, format: str, *args: Any) -> None:
        pass


def server_for(
    folder: Path, port: int = 0, handler: type[QuietHandler] = QuietHandler
) -> ThreadingHTTPServer:
    """Only this computer can reach it."""
    return ThreadingHTTPServer(("127.0.0.1", port), partial(handler, directory=str(folder)))
