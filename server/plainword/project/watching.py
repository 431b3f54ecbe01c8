"""Tell whether files have changed, without any help from the editor."""

import stat
from collections.abc import Callable, Iterable
from pathlib import Path


def stamp_of(path: Path) -> object:
    """Something that differs once a file is made, changed, removed or locked."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    # A folder such as `.git` changes all the time, and only its presence matters.
    if stat.S_ISDIR(status.st_mode):
        return True
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


class Watch:
    """Add each file before reading it, so that no change falls between the two."""

    def __init__(self, paths: Iterable[Path] = ()) -> None:
        self._stamps = {path: stamp_of(path) for path in paths}

    def add(self, path: Path) -> None:
        """Watch one more file."""
        self._stamps[path] = stamp_of(path)

    def has_changed(self, stamp: Callable[[Path], object] = stamp_of) -> bool:
        """Watches that share files can share a cached `stamp`."""
        return any(stamp(path) != old for path, old in self._stamps.items())
