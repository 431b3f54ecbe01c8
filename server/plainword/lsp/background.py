"""Slow work, off the event loop and able to be cancelled."""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar
from uuid import uuid4

from lsprotocol import types
from pygls.lsp.server import LanguageServer

Result = TypeVar("Result")
Pause = Callable[[], None]
Progress = Callable[[int, int], None]

# After one edit only one line is judged again, and a bar for that would only flicker.
_UNSHOWN_SECONDS = 1


async def with_progress(
    server: LanguageServer, work: Callable[[Pause, Progress], Result]
) -> Result:
    """As `in_background`. If it is slow, the editor shows its progress, with Cancel."""
    loop, task, token = asyncio.get_running_loop(), asyncio.current_task(), str(uuid4())
    window, bars = server.client_capabilities.window, server.work_done_progress
    due, is_over = time.monotonic() + _UNSHOWN_SECONDS, False

    def show(done: int, total: int) -> None:
        if is_over or not (task and window and window.work_done_progress) or time.monotonic() < due:
            return
        if token not in bars.tokens:
            bars.tokens[token] = Future()
            bars.tokens[token].add_done_callback(lambda _: task.cancel())
            server.protocol.send_request(
                types.WINDOW_WORK_DONE_PROGRESS_CREATE, types.WorkDoneProgressCreateParams(token)
            )
            bars.begin(
                token,
                types.WorkDoneProgressBegin(
                    "plainword: second reader", cancellable=True, percentage=0
                ),
            )
        bars.report(
            token,
            types.WorkDoneProgressReport(
                message=f"{done} of {total}", percentage=100 * done // total
            ),
        )

    def progress(done: int, total: int) -> None:
        loop.call_soon_threadsafe(show, done, total)

    try:
        return await in_background(lambda pause: work(pause, progress))
    finally:
        is_over = True
        if bars.tokens.pop(token, None):
            bars.end(token, types.WorkDoneProgressEnd())


async def in_background(work: Callable[[Pause], Result]) -> Result:
    """`work` is to call its argument often. That ends it once the awaiting task is cancelled."""
    is_unwanted = threading.Event()

    def pause() -> None:
        if is_unwanted.is_set():
            raise asyncio.CancelledError
        # This hands the interpreter to the event loop at once, if that is waiting for it.
        time.sleep(0)

    try:
        return await asyncio.to_thread(work, pause)
    finally:
        is_unwanted.set()
