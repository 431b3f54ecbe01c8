"""Find the files under the paths that the user gave."""

import os
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from pathlib import Path

from plainword.errors import PlainwordError
from plainword.project.reading import DATA_OF_SUFFIX, FORMAT_OF_SUFFIX, OTHER_FORMATS, unreadable
from plainword.settings import DATA_FORMATS, FORMATS

Report = Callable[[PlainwordError], None]

_ON_REQUEST = OTHER_FORMATS | DATA_OF_SUFFIX
_NAMES = FORMATS | DATA_FORMATS


def is_document(path: Path, formats: Collection[str] = ()) -> bool:
    """Whether a file's extension is that of Markdown, MDX, plain text or one of the `formats`."""
    suffix = path.suffix.lower()
    return suffix in FORMAT_OF_SUFFIX or _ON_REQUEST.get(suffix, "") in formats


def is_lock_file(name: str) -> bool:
    """Word keeps one beside each document that is open."""
    return name.startswith("~$") and name.lower().endswith((".docx", ".doc"))


def passed_over(files: Iterable[Path]) -> list[str]:
    """A sentence on the Word, PDF and other files that a folder did not give, if there were any."""
    counts: Counter[str] = Counter(_ON_REQUEST[file.suffix.lower()] for file in files)
    names = [name for name in _NAMES if counts[name]]
    listed = ", ".join(f"{counts[name]:,} {_NAMES[name]}" for name in names)
    files_, them = ("file", "it") if counts.total() == 1 else ("files", "them")
    sentence = f"Passed over {listed} {files_}; to include {them}, add --formats {','.join(names)}."
    return [sentence] if names else []


def is_never_walked(name: str) -> bool:
    """Whether a file or folder is hidden, is a lock, or holds other people's packages."""
    return name.startswith(".") or name == "node_modules" or is_lock_file(name)


def find_documents(
    paths: Iterable[Path],
    report: Report,
    formats: Collection[str],
    is_wanted: Callable[[Path], bool] = is_document,
) -> tuple[list[Path], list[str]]:
    """Each document once, sorted; and a note of those passed over. A named file always counts."""
    found, others = [], []
    for path in paths:
        is_folder = os.path.isdir(path)
        for file in walk(path, report) if is_folder else [path]:
            if not is_folder or is_wanted(file) or is_document(file, formats):
                found.append(file)
            elif is_document(file, FORMATS):
                others.append(file)
    return each_once(found), passed_over(others)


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
