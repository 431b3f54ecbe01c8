"""What the commands that build a file from the user's files have in common."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NoReturn

from plainword.errors import PlainwordError
from plainword.project.reading import FORMAT_OF_SUFFIX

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


def stop(error: PlainwordError) -> NoReturn:
    """A build does not go on without one of its inputs."""
    raise error
