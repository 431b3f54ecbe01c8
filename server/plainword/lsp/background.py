"""Slow work, off the event loop and able to be cancelled."""

import asyncio
import threading
import time
from collections.abc import Callable
from typing import TypeVar

Result = TypeVar("Result")
Pause = Callable[[], None]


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
