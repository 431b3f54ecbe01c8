"""Replace a file in one step."""

import os
import stat
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from plainword.errors import PlainwordError

_PAUSES_IN_SECONDS = (0.01, 0.05, 0.2, 0.7)


def write_atomically(path: Path, data: bytes | Iterable[bytes]) -> None:
    """Write `data`, whole or in parts, to `path`. If anything fails, the old file stays whole."""
    # The new file would take the place of a device or a pipe.
    if _is_a_device(path) or (os.path.exists(path) and not os.path.isfile(path)):  # noqa: PTH110, PTH113
        raise PlainwordError(f"{path}: cannot write it: it is not an ordinary file")
    target = Path(os.path.realpath(path)) if os.path.islink(path) else path  # noqa: PTH114
    # A link is written through, but one in a cloned project could lead to any file of the user's.
    if target.suffix.lower() != path.suffix.lower():
        raise PlainwordError(f"{path}: cannot write it: it links to another kind of file")
    draft = target.parent / f".{target.name}.{os.getpid()}.tmp"
    try:
        try:
            with draft.open("wb") as file:
                file.writelines([data] if isinstance(data, bytes) else data)
                file.flush()
                os.fsync(file.fileno())
            _replace(target, draft)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise PlainwordError(f"{path}: cannot write it: {error.strerror}") from error


def _is_a_device(path: Path) -> bool:
    """On Windows, `NUL` names one in every folder, and before Windows 11 so does `con.html`."""
    return path.parent == Path("/dev") or os.path.abspath(path).startswith("\\\\.\\")  # noqa: PTH100


def _replace(path: Path, draft: Path) -> None:
    if sys.platform != "win32":
        with suppress(FileNotFoundError):
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        draft.replace(path)
        return
    # Windows replaces no file that is open, and a virus scanner or our server may be reading it.
    for pause in _PAUSES_IN_SECONDS:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    raise PlainwordError(f"{path}: cannot write it: it is read-only, or open in another program")
