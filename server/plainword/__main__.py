"""The process that `plainword` and `python -m plainword` start."""

import gc
import sys

_INTERRUPTED = 130
# A check makes millions of short-lived objects and almost no cycles.
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def start() -> int:
    """Run the command line, and return its exit status."""
    try:
        gc.disable()
        from plainword.cli.main import main  # noqa: PLC0415 - Ctrl-C can come while it loads

        return main(when_loaded=_collect_seldom)
    except KeyboardInterrupt:
        return _INTERRUPTED
    finally:
        # Python then leaves the models for the system to free, which is quicker.
        gc.freeze()


def _collect_seldom() -> None:
    """What the imports made is never freed, and to look through it takes 70 ms in the server."""
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    gc.enable()


if __name__ == "__main__":
    sys.exit(start())
