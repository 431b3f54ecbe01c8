"""Find the files under the paths that the user gave."""

import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from plainword.errors import PlainwordError
from plainword.project.reading import FORMAT_OF_SUFFIX, unreadable

Report = Callable[[PlainwordError], None]


def is_document(path: Path) -> bool:
    """Whether a file's extension is that of Markdown, MDX or plain text."""
    return path.suffix.lower() in FORMAT_OF_SUFFIX


def is_never_walked(name: str) -> bool:
    """Whether a file or folder is hidden, or holds other people's packages."""
    return name.startswith(".") or name == "node_modules"


def find_documents(
    paths: Iterable[Path], report: Report, wanted: Callable[[Path], bool] = is_document
) -> list[Path]:
    """Each document once, sorted. A file that is named outright counts whatever its extension."""
    return each_once(
        document
        for path in paths
        for document in (filter(wanted, walk(path, report)) if os.path.isdir(path) else [path])
    )


def each_once(files: Iterable[Path]) -> list[Path]:
    """Sorted. Of a file and a link to it, the file is kept."""
    found: dict[str, Path] = {}
    for file in files:
        real = os.path.realpath(file)
        if real not in found or (os.path.islink(found[real]) and not os.path.islink(file)):
            found[real] = file
    return sorted(found.values(), key=Path.as_posix)


def walk(
    top: Path, report: Report, enters: Callable[[Path], bool] = lambda _: True
) -> Iterator[Path]:
    """Links to folders are not followed, so there is no loop to fall into."""
    levels = os.walk(top, onerror=lambda error: report(unreadable(error.filename, error)))
    for folder, subfolders, names in levels:
        subfolders[:] = sorted(
            name for name in subfolders if not is_never_walked(name) and enters(Path(folder, name))
        )
        for name in sorted(names):
            path = Path(folder, name)
            # A pipe would block the run. A broken link is kept, to be reported.
            if not is_never_walked(name) and (os.path.isfile(path) or not os.path.exists(path)):
                yield path
