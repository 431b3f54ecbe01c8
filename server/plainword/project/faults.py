"""What is wrong with one of a project's files, and where."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from plainword.errors import PlainwordError
from plainword.project.reading import read_text
from plainword.text.lines import Lines


class Fault(NamedTuple):
    """One in the editor's own settings has no file. Lines count from 1."""

    reason: str
    file: Path | None = None
    line: int | None = None


def faults_in(file: Path, error: PlainwordError) -> Iterator[Fault]:
    """One for each line of the error, which starts with the file and perhaps a line."""
    name = "|".join(map(re.escape, (str(file), file.as_posix())))
    for text in str(error).splitlines():
        if found := re.match(rf"(?:{name})(?::(\d+))?: ", text):
            yield Fault(text[found.end() :], file, int(found[1]) if found[1] else None)
        else:
            yield Fault(text, file)


def where_it_is_named(fault: Fault, settings_file: Path | None) -> Fault:
    """A file that is not there is a fault of the setting that names it."""
    if fault.file and settings_file:
        with suppress(PlainwordError):
            lines = Lines(read_text(settings_file)).unified.split("\n")
            for number, line in enumerate(lines, 1):
                if fault.file.name in line.partition("=")[2] and not line.lstrip().startswith("#"):
                    return Fault(f"{fault.file.name}: {fault.reason}", settings_file, number)
    return fault
