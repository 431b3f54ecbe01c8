"""Take turns at a file that is read, changed and written back."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from plainword.errors import PlainwordError

_SECONDS = 10


@contextmanager
def turn_at(path: Path, other: str) -> Iterator[None]:
    """`other` names, for a message, whoever may be writing it."""
    from filelock import SoftFileLock, Timeout  # noqa: PLC0415 - most runs write nothing

    lock = f"{os.path.realpath(path)}.lock"
    try:
        # This kind of lock leaves no file behind in the project.
        with SoftFileLock(lock, timeout=_SECONDS):
            yield
    except Timeout as error:
        raise PlainwordError(
            f"{path}: {other} is writing it; try again, or delete {lock}"
        ) from error
    except OSError as error:
        raise PlainwordError(f"{path}: cannot write it: {error.strerror}") from error
