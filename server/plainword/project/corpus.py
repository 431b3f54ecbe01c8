"""Read corpus files of any size, plain or compressed, a piece at a time."""

import bz2
import gzip
import io
import lzma
import re
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TextIO

from plainword.errors import PlainwordError
from plainword.formats.decoding import encoding_of
from plainword.formats.parsing import parse
from plainword.project.reading import format_of, unreadable
from plainword.project.sources import read_source
from plainword.project.walking import is_document
from plainword.settings import FORMATS
from plainword.training.corpus_text import Extract, Form

_OPENERS: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
_WIKI_FILE = re.compile(r"wiki_\d+(?:\.json)?|.*\.jsonl", re.IGNORECASE)
_WIKI_JSON = re.compile(r'\s*+\{\s*+"[^\n]*"text":')
_PIECE = 1_000_000
_LONGEST_PIECE = 8 * _PIECE


def is_corpus_file(path: Path) -> bool:
    """Whether a file in a folder is a document or WikiExtractor's, compressed or not."""
    inner = _uncompressed_name(path)
    return is_document(inner) or bool(_WIKI_FILE.fullmatch(inner.name))


def read_corpus(path: Path, advance: Callable[[int], object]) -> Iterator[Extract]:
    """A file's text in pieces. `advance` is told how many bytes of the file each one took."""
    if format_of(path) in FORMATS:
        # Their markup cannot be cut into pieces.
        blocks = parse(read_source(path), format_of(path)).blocks
        advance(path.stat().st_size)
        yield Extract(str(path), "plaintext", "\n\n".join(" ".join(b.text.split()) for b in blocks))
        return
    try:
        with path.open("rb") as file:
            opener = _OPENERS.get(path.suffix.lower())
            stream = opener(file) if opener else file
            start = stream.read(_PIECE)
            encoding = encoding_of(start, str(path))
            stream.seek(0)
            reader = io.TextIOWrapper(stream, encoding)
            form, done = None, 0
            while text := _piece(reader):
                form = form or _form_of(text, path)
                advance(file.tell() - done)
                done = file.tell()
                yield Extract(str(path), form, text)
    except UnicodeDecodeError as error:
        raise PlainwordError(f"{path}: it is not all {error.encoding}; save it as UTF-8") from error
    except (EOFError, lzma.LZMAError, zlib.error) as error:
        raise PlainwordError(f"{path}: damaged, or not compressed as its name says") from error
    except (OSError, ValueError) as error:
        raise unreadable(path, error) from error


def _uncompressed_name(path: Path) -> Path:
    return path.with_suffix("") if path.suffix.lower() in _OPENERS else path


def _piece(reader: TextIO) -> str:
    """It ends at a blank line or an article's end, if one comes soon enough."""
    lines = [reader.read(_PIECE) + reader.readline(_LONGEST_PIECE)]
    size = 0
    while size < _PIECE and (line := reader.readline(_LONGEST_PIECE)):
        lines.append(line)
        size += len(line)
        if line.isspace() or line.endswith("}\n"):
            break
    return "".join(lines)


def _form_of(start: str, path: Path) -> Form:
    if start.lstrip().startswith("<mediawiki"):
        raise PlainwordError(f"{path}: this is a raw wiki dump; run WikiExtractor on it first")
    if start.lstrip().startswith("<doc "):
        return "wiki"
    name = _uncompressed_name(path)
    is_json = _WIKI_JSON.match(start) or name.suffix.lower() in (".json", ".jsonl")
    return "wiki-json" if is_json else format_of(name)
