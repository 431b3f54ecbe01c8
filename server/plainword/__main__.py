"""The process that `plainword` and `python -m plainword` start."""

import gc
import os
import signal
import sys
import time

_INTERRUPTED = 130
_SECONDS_TO_TIDY_UP = 1
# A check makes millions of short-lived objects and almost no cycles.
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def start() -> int:
    """Run the command line, and return its exit status."""
    try:
        _take_one_interrupt_at_a_time()
        gc.disable()
        from plainword.cli.main import main  # noqa: PLC0415 - Ctrl-C can come while it loads

        status = main(when_loaded=_collect_seldom)
    except KeyboardInterrupt:
        status = _INTERRUPTED
    if status == _INTERRUPTED:
        # An orderly exit would wait for threads, and for a pager to take the rest of the output.
        os._exit(status)
    # Python then leaves the models for the system to free, which is quicker.
    gc.freeze()
    return status


def _take_one_interrupt_at_a_time() -> None:
    """A second Ctrl-C must not break in while workers are ended and drafts are deleted."""
    deaf_until = 0.0

    def interrupt(*_: object) -> None:
        nonlocal deaf_until
        if time.monotonic() >= deaf_until:
            deaf_until = time.monotonic() + _SECONDS_TO_TIDY_UP
            raise KeyboardInterrupt

    # A job in the background is told to ignore it.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, interrupt)


def _collect_seldom() -> None:
    """What the imports made is never freed, and to look through it takes 70 ms in the server."""
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    gc.enable()


if __name__ == "__main__":
    sys.exit(start())
