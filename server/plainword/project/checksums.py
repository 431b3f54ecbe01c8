"""Read a page's sources for a report, which keeps a checksum of each."""

from hashlib import sha256
from pathlib import Path

from plainword.checking.rule import ReadReference
from plainword.formats.extracted import Extracted
from plainword.formats.parsing import FormatName
from plainword.project.reading import read_bytes
from plainword.project.references import reference_path, reference_reader
from plainword.project.sources import size_limit


def with_checksum(text: str, path: Path) -> str:
    """A Word file or a PDF has changed when its pictures have, so its bytes are what counts."""
    if isinstance(text, Extracted) and path.is_file():
        text.checksum = sha256(read_bytes(path, size_limit(path))).hexdigest()
    return text


def sources_of(page: Path | None) -> ReadReference:
    """Reads each source that a page names once, so that its checksum is of what was compared."""
    read = reference_reader(page)
    kept: dict[str, tuple[str, FormatName]] = {}

    def source(named: str) -> tuple[str, FormatName]:
        if named not in kept:
            text, format_name = read(named)
            assert page
            kept[named] = with_checksum(text, reference_path(page, named)), format_name
        return kept[named]

    return source
