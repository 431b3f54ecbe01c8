"""Results kept between runs, in a database that only its user can read."""

import os
import sqlite3
import time
import zlib
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from plainword.errors import PlainwordError

_NAME = "results.sqlite"
_DAYS_KEPT = 30
_SECONDS_TO_WAIT = 10
_TABLE = """
    CREATE TABLE IF NOT EXISTS results (
        name TEXT PRIMARY KEY, day INTEGER, checksum INTEGER, value BLOB
    )
"""


class ResultStore:
    """A value for each name. Damage costs only the time to work the values out again."""

    def __init__(self, folder: Path) -> None:
        self._file = folder / _NAME

    def read(self, names: Iterable[str]) -> dict[str, bytes]:
        """The values that it has."""
        found = {}
        try:
            with closing(self._opened()) as database:
                for name in names:
                    query = "SELECT value, checksum FROM results WHERE name = ?"
                    for value, checksum in database.execute(query, [name]):
                        if isinstance(value, bytes) and zlib.crc32(value) == checksum:
                            found[name] = value
        except (sqlite3.Error, OSError):
            return {}
        return found

    def write(self, values: dict[str, bytes]) -> None:
        """Replace some values, and drop those that are a month old, such as a deleted page's."""
        try:
            try:
                self._write(values)
            except sqlite3.DatabaseError as error:
                if error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL):
                    raise
                self._file.unlink(missing_ok=True)
                self._write(values)
        except (sqlite3.Error, OSError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise PlainwordError(f"{self._file}: cannot write the cache: {cause}") from error

    def _write(self, values: dict[str, bytes]) -> None:
        day = int(time.time()) // (24 * 60 * 60)
        rows = ((name, day, zlib.crc32(value), value) for name, value in values.items())
        with closing(self._opened()) as database, database:
            database.executemany("REPLACE INTO results VALUES (?, ?, ?, ?)", rows)
            database.execute("DELETE FROM results WHERE day < ?", [day - _DAYS_KEPT])

    def _opened(self) -> sqlite3.Connection:
        """Results quote their pages. SQLite gives its journal the permissions of the file."""
        folder = self._file.parent
        folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.mkdir(mode=0o700, exist_ok=True)
        folder.chmod(0o700)
        os.close(os.open(self._file, os.O_CREAT | os.O_RDWR, 0o600))
        self._file.chmod(0o600)
        database = sqlite3.connect(self._file, timeout=_SECONDS_TO_WAIT)
        try:
            database.execute("PRAGMA secure_delete = ON")
            database.execute(_TABLE)
        except sqlite3.Error:
            database.close()
            raise
        return database
