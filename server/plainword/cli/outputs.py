"""What the commands that build a file from the user's files have in common."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from plainword.errors import PlainwordError
from plainword.project.reading import FORMAT_OF_SUFFIX, read_bytes
from plainword.review.record import HEAD, LARGEST, holds_a_review, is_a_report

REPORT_EXTENSIONS = (".html", ".htm", ".json", ".csv")
_NEVER_BUILT = (*FORMAT_OF_SUFFIX, *".csv .tsv .toml .docx .xlsx .pdf .gz .bz2 .xz .jsonl".split())


def require_safe_output(
    output: Path, inputs: Iterable[Path], what: str, own_extensions: tuple[str, ...] = ()
) -> None:
    """Refuse, before any work is done, an output that would replace the user's own writing."""
    if os.path.realpath(output) in map(os.path.realpath, inputs):
        raise PlainwordError(f"{output}: this is one of the inputs; choose another output")
    suffix = output.suffix.lower()
    if suffix in _NEVER_BUILT and suffix not in own_extensions and os.path.exists(output):  # noqa: PTH110
        raise PlainwordError(f"{output}: this file is not {what}; choose another output")
    if os.path.isdir(output):  # noqa: PTH112
        raise PlainwordError(f"{output}: cannot write it: it is a folder; name a file")


def is_report_file(path: Path) -> bool:
    """Whether plainword wrote it, or a reviewer saved it."""
    if not os.path.isfile(path):  # noqa: PTH113
        return False
    with suppress(OSError), path.open("rb") as file:
        return is_a_report(file.read(HEAD).decode(errors="replace"))
    return False


def require_safe_report(output: Path, inputs: Iterable[Path]) -> None:
    """A report may replace an earlier one, but never a copy that holds someone's review."""
    require_safe_output(output, inputs, "a report", own_extensions=REPORT_EXTENSIONS)
    if is_report_file(output) and holds_a_review(
        read_bytes(output, LARGEST).decode(errors="replace")
    ):
        raise PlainwordError(f"{output}: this file holds a saved review; choose another output")


def require_safe_html(output: Path, inputs: Iterable[Path]) -> None:
    """For a command whose report has no other format."""
    if output.suffix.lower() not in (".html", ".htm"):
        raise PlainwordError(f"{output}: end its name in .html")
    require_safe_report(output, inputs)


def stop(error: PlainwordError) -> NoReturn:
    """A build does not go on without one of its inputs."""
    raise error
