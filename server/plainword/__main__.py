"""The process that `plainword` and `python -m plainword` start."""

import gc
import sys

_INTERRUPTED = 130
# A check makes millions of short-lived objects and almost no cycles.
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def start() -> int:
    """Run the command line, and return its exit status."""
    try:
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        from plainword.cli.main import main  # noqa: PLC0415 - Ctrl-C can come while it loads

        return main()
    except KeyboardInterrupt:
        return _INTERRUPTED
    finally:
        # Python then leaves the models for the system to free, which is quicker.
        gc.freeze()


if __name__ == "__main__":
    sys.exit(start())
