"""`plainword annotate`."""

import argparse
import os
from pathlib import Path

from plainword.cli.outputs import require_safe_output
from plainword.cli.settings_flags import add_settings_flags, settings_finder
from plainword.cli.terminal import CLEAN, count, printable
from plainword.editing.annotating import annotated
from plainword.errors import PlainwordError
from plainword.formats.parsing import EXTRACTED
from plainword.project.models import checker_for
from plainword.project.reading import format_of
from plainword.storage.atomic import write_atomically


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("file", type=Path, metavar="FILE", help="a .docx or a .pdf")
    parser.add_argument(
        "--output", type=Path, required=True, metavar="COPY", help="the copy to write"
    )
    parser.add_argument("--comments-only", action="store_true", help="make no tracked changes")
    parser.add_argument(
        "--reference",
        type=Path,
        action="append",
        default=[],
        metavar="SOURCE",
        help="also note what differs from this file; give it again for each further source",
    )
    add_settings_flags(parser)


def run(options: argparse.Namespace) -> int:
    """A copy is no gate: it fails only if it could not be written."""
    file, output = options.file, options.output
    _require_another_file(output, [file, *options.reference])
    checker = checker_for(settings_finder(options)(file))
    if format_of(file) in EXTRACTED and format_of(output) != format_of(file):
        raise PlainwordError(
            f"{output}: end its name in {file.suffix.lower()}, as the original's does"
        )
    sources = [(path.name, path) for path in options.reference]
    copy = annotated(file, checker, sources, comments_only=options.comments_only)
    made = count(copy.comments, "comment")
    if copy.tracked_changes is not None:
        made += f" and {count(copy.tracked_changes, 'tracked change')}"
    summary = [copy.comparison.summary()] if copy.comparison else []
    write_atomically(output, copy.data)
    print(f"Wrote {printable(output.as_posix())}: {made}.", *summary)
    return CLEAN


def _require_another_file(output: Path, inputs: list[Path]) -> None:
    require_safe_output(output, inputs, "a copy", own_extensions=(".docx", ".pdf"))
    # A hard link, or the name in another letter case.
    if any(os.path.exists(output) and os.path.exists(i) and output.samefile(i) for i in inputs):  # noqa: PTH110
        raise PlainwordError(f"{output}: this is one of the inputs; choose another output")
