"""The zip file that holds a Word document's parts."""

import io
import posixpath
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple
from urllib.parse import unquote

from plainword.errors import PlainwordError
from plainword.formats.word.markup import DAMAGED, XmlPart

MOST_UNPACKED = 500 * 1024 * 1024
MOST_MARKUP = 50 * 1024 * 1024
MOST_TAGS = 1_500_000

_OLD_OFFICE = bytes.fromhex("d0cf11e0")
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")
_SPLIT_IT = "split it into smaller documents"


class Relation(NamedTuple):
    """`kind` is the last step of its type, such as `footnotes`. `target` is a part's name."""

    id: str
    kind: str
    target: str


def refuse_old_office(data: bytes) -> None:
    """Word keeps a file with a password in the same container as an old `.doc`."""
    if data.startswith(_OLD_OFFICE):
        if _ENCRYPTED in data:
            raise PlainwordError("this Word file has a password; save a copy without one")
        raise PlainwordError("this is an old Word file (.doc); open it and save it as .docx")


class Package:
    """Links to anything outside the file are never followed."""

    def __init__(self, data: bytes) -> None:
        refuse_old_office(data)
        if not data.startswith(b"PK"):
            raise PlainwordError("this is not a Word file; open it and save it as .docx")
        with _unzipping():
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        entries = self._zip.infolist()
        if sum(entry.file_size for entry in entries) > MOST_UNPACKED:
            raise PlainwordError(f"it unpacks to more than the limit of 500 MB; {_SPLIT_IT}")
        self._entries = {_key(entry.filename): entry for entry in entries}
        self._bytes_read = self._tags_read = 0
        self.part = cache(self._part)
        """The part with that name, if there is one."""
        main = self.related("", "officeDocument")
        if not main or main.root.name != "w:document":
            raise PlainwordError("this holds no Word document; open it and save it as .docx")
        self.main = main

    def relations(self, name: str) -> list[Relation]:
        """Those of a part, or with no name those of the whole file."""
        listing = self.part(relations_name(name))
        relations = []
        for element in listing.root.children if listing else ():
            own = element.attributes
            path = posixpath.join("/", posixpath.dirname(name), own.get("Target", ""))
            target = "" if own.get("TargetMode") == "External" else posixpath.normpath(path)
            kind = own.get("Type", "").rpartition("/")[2]
            relations.append(Relation(own.get("Id", ""), kind, target.lstrip("/")))
        return relations

    def related(self, name: str, kind: str) -> XmlPart | None:
        """The first part of that kind that a part points to."""
        return next((self.part(r.target) for r in self.relations(name) if r.kind == kind), None)

    def has(self, name: str) -> bool:
        """Whether there is a part with that name."""
        return _key(name) in self._entries

    def with_parts(self, parts: Mapping[str, bytes]) -> bytes:
        """A copy of the file, with some parts replaced or added."""
        waiting = {_key(name): (name, data) for name, data in parts.items()}
        copy = io.BytesIO()
        with _unzipping(), zipfile.ZipFile(copy, "w", zipfile.ZIP_DEFLATED) as new:
            for key, entry in self._entries.items():
                same = zipfile.ZipInfo(entry.filename, entry.date_time)
                same.compress_type = zipfile.ZIP_DEFLATED
                with self._zip.open(entry) as old, new.open(same, "w") as file:
                    if key in waiting:
                        file.write(waiting.pop(key)[1])
                    else:
                        file.writelines(iter(lambda: old.read(1 << 20), b""))
            for name, data in waiting.values():
                new.writestr(name, data)
        return copy.getvalue()

    def _part(self, name: str) -> XmlPart | None:
        if not (entry := self._entries.get(_key(name))):
            return None
        self._bytes_read += entry.file_size
        if self._bytes_read > MOST_MARKUP:
            raise PlainwordError(f"its text unpacks to more than the limit of 50 MB; {_SPLIT_IT}")
        with _unzipping(), self._zip.open(entry) as file:
            data = file.read(entry.file_size + 1)
        self._tags_read += data.count(b"<")
        if self._tags_read > MOST_TAGS:
            raise PlainwordError(f"it has more than the limit of {MOST_TAGS:,} tags; {_SPLIT_IT}")
        return XmlPart(name, data)


def relations_name(name: str) -> str:
    """The part that lists what another points to."""
    folder, file = posixpath.split(name)
    return posixpath.join(folder, "_rels", f"{file}.rels")


def _key(name: str) -> str:
    return unquote(name).replace("\\", "/").lstrip("/").lower()


@contextmanager
def _unzipping() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
        raise PlainwordError(DAMAGED) from error
