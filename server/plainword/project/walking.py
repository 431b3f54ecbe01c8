"""Find the documents under the paths that the user gave."""

import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from plainword.errors import PlainwordError
from plainword.project.reading import LANGUAGES, unreadable


def is_document(path: Path) -> bool:
    """Whether a file's extension is that of Markdown, MDX or plain text."""
    return path.suffix.lower() in LANGUAGES


def find_documents(
    paths: Iterable[Path],
    report: Callable[[PlainwordError], None],
    wanted: Callable[[Path], bool] = is_document,
) -> list[Path]:
    """Each document once, sorted. A file that is named outright counts whatever its extension."""
    found: dict[str, Path] = {}
    for path in paths:
        for document in filter(wanted, _walk(path, report)) if os.path.isdir(path) else [path]:
            found.setdefault(os.path.realpath(document), document)
    return sorted(found.values(), key=str)


def _is_skipped(folder: str) -> bool:
    return folder.startswith(".") or folder == "node_modules"


def _walk(top: Path, report: Callable[[PlainwordError], None]) -> Iterator[Path]:
    walk = os.walk(top, onerror=lambda error: report(unreadable(error.filename, error)))
    for folder, subfolders, names in walk:
        subfolders[:] = sorted(name for name in subfolders if not _is_skipped(name))
        for name in sorted(names):
            path = Path(folder, name)
            # A pipe would block the run. A broken link is kept, to be reported.
            if not name.startswith(".") and (os.path.isfile(path) or not os.path.exists(path)):
                yield path
