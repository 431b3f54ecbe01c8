"""Replace a file in one step."""

import os
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from plainword.errors import PlainwordError


def write_atomically(path: Path, data: bytes | Iterable[bytes]) -> None:
    """Write `data`, whole or in parts, to `path`. If anything fails, the old file stays whole."""
    # The new file would take the place of a device or a pipe.
    if path.parent == Path("/dev") or (os.path.exists(path) and not os.path.isfile(path)):  # noqa: PTH110, PTH113
        raise PlainwordError(f"{path}: cannot write it: it is not an ordinary file")
    draft = path.parent / f".{path.name}.{os.getpid()}.tmp"
    try:
        try:
            with draft.open("wb") as file:
                file.writelines([data] if isinstance(data, bytes) else data)
                file.flush()
                os.fsync(file.fileno())
            with suppress(FileNotFoundError):
                draft.chmod(stat.S_IMODE(path.stat().st_mode))
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise PlainwordError(f"{path}: cannot write it: {error.strerror}") from error
