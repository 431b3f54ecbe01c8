"""Replace a file in one step."""

import os
from pathlib import Path

from plainword.errors import PlainwordError


def write_atomically(path: Path, data: bytes) -> None:
    """Write `data` to `path`. If anything fails, the old file stays whole."""
    draft = path.parent / f".{path.name}.{os.getpid()}.tmp"
    try:
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise PlainwordError(f"{path}: cannot write it: {error.strerror}") from error
