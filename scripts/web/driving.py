"""What a writer does in the page, for the tests and the scripts that measure it."""

from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

from playwright.sync_api import Page

from scripts.web.serving import QuietHandler, server_for

PATIENCE_MS = 120_000

_DROP = """(target, [name, encoded]) => {
    const dataTransfer = new DataTransfer();
    const bytes = Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0));
    dataTransfer.items.add(new File([bytes], name));
    target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
_PASTE = """(target, flavours) => {
    const clipboardData = new DataTransfer();
    for (const [type, text] of Object.entries(flavours)) clipboardData.setData(type, text);
    target.focus();
    target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
}"""


@contextmanager
def served(folder: Path, handler: type[QuietHandler] = QuietHandler) -> Iterator[str]:
    """The folder's address, on a free port of this computer."""
    with server_for(folder, handler=handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def drop(tab: Page, name: str, content: bytes, on: str = "#draft") -> None:
    """As from the desktop."""
    tab.locator(on).evaluate(_DROP, [name, b64encode(content).decode()])


def paste(tab: Page, text: str = "", html: str = "", into: str = "#draft") -> None:
    """At the cursor."""
    flavours = {"text/plain": text} | ({"text/html": html} if html else {})
    tab.locator(f"{into}.ProseMirror").evaluate(_PASTE, flavours)


def wait_for_marks(tab: Page) -> None:
    """Until those shown are the text's as it is now."""
    tab.locator('#words[aria-busy="false"]').wait_for(state="attached", timeout=PATIENCE_MS)


def wait_for_lines(tab: Page) -> None:
    """The same for the comparison."""
    tab.locator('#lines[aria-busy="false"]').wait_for(state="attached", timeout=PATIENCE_MS)
