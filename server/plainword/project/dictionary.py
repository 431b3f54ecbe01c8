"""The dictionary file: terms that a project allows, one a line."""

import codecs
import os
import re
from pathlib import Path

from plainword.errors import PlainwordError
from plainword.formats.decoding import encoding_of
from plainword.language.spelled import keys_in, readable
from plainword.project.reading import read_bytes, read_text
from plainword.storage.atomic import write_atomically
from plainword.storage.locking import turn_at
from plainword.text.lines import Lines

NAME = ".plainword-dictionary.txt"

_COMMENT = re.compile(r"#[^\r\n]*")
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)")
_NOT_IN_A_TERM = re.compile(r"[#,;\x00-\x1f\x7f\ud800-\udfff]")
_LONGEST_TERM = 200


def read_dictionary(path: Path) -> list[str]:
    """The lines of a dictionary file, less comments."""
    return list(filter(None, map(_term_on, read_text(path).splitlines())))


def add_term(path: Path, term: str) -> None:
    """Add one line, in its sorted place. Every other byte of the file stays as it is."""
    term = readable(term)
    if _NOT_IN_A_TERM.search(term) or len(term) > _LONGEST_TERM or not keys_in(term):
        raise PlainwordError("a term to allow is one word or phrase, without # , or ;")
    file = Path(os.path.realpath(path))
    # A cloned project could link its dictionary to any file of the writer's.
    if file.suffix.lower() != ".txt":
        raise PlainwordError(f"{path}: it links to a file that is not .txt; add the term by hand")
    with turn_at(path, "another editor"):
        _rewrite(file, term)


def _rewrite(file: Path, term: str) -> None:
    exists = os.path.exists(file)
    if exists and not os.access(file, os.W_OK):
        raise PlainwordError(f"{file}: it is read-only; make it writable")
    data = read_bytes(file) if exists else b""
    encoding = encoding_of(data, str(file))
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise PlainwordError(f"{file}: it is not all {encoding}; save it as UTF-8") from error
    if (longer := _with_term(text, term)) == text:
        return
    if encoding.lower() == "utf-16":
        longer = f"\ufeff{longer}"
        encoding = "utf-16-be" if data.startswith(codecs.BOM_UTF16_BE) else "utf-16-le"
    try:
        write_atomically(file, longer.encode(encoding))
    except UnicodeEncodeError as error:
        raise PlainwordError(f"{file}: {encoding} cannot hold it; save it as UTF-8") from error


def _with_term(text: str, term: str) -> str:
    line_end = Lines(text).line_end
    lines = _LINE.findall(text if text.endswith(("\r", "\n")) or not text else text + line_end)
    keys = [_term_on(line).casefold() for line in lines]
    if term.casefold() in keys:
        return text
    # Straight after a term, so that a comment stays with the term below it.
    smaller = [at for at, key in enumerate(keys) if key and key < term.casefold()]
    first = next((at for at, key in enumerate(keys) if key), len(lines))
    lines.insert(smaller[-1] + 1 if smaller else first, term + line_end)
    return "".join(lines)


def _term_on(line: str) -> str:
    return _COMMENT.sub("", line).strip()
