"""End the server when its editor dies, even if another process holds the pipes open."""

import os
import threading
import time
from contextlib import suppress

_POLL_SECONDS = 1.0


def exit_with(editor: int | None) -> None:
    """Watch the process of that id."""
    if editor and editor > 0:
        threading.Thread(target=_watch, args=(editor,), daemon=True).start()


def _watch(editor: int) -> None:
    import psutil  # noqa: PLC0415 - the first check need not wait for it

    try:
        process = psutil.Process(editor)
    except (psutil.Error, OverflowError):
        # From inside a container, a living editor cannot be seen.
        return
    with suppress(psutil.NoSuchProcess):
        while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(_POLL_SECONDS)
    # The thread that waits for input cannot be woken.
    os._exit(1)
