"""`plainword annotate`."""

import argparse
import os
import re
from pathlib import Path

from plainword.cli.outputs import require_safe_output
from plainword.cli.settings_flags import add_settings_flags, settings_finder
from plainword.cli.terminal import CLEAN, count, printable
from plainword.errors import PlainwordError
from plainword.formats.word.writer import WordCopy
from plainword.project.models import checker_for
from plainword.project.reading import format_of
from plainword.project.sources import copy_of, naming
from plainword.review.notes import Annotator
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
    settings = settings_finder(options)(file)
    checker, copy = checker_for(settings), copy_of(file)
    if format_of(output) != format_of(file):
        raise PlainwordError(
            f"{output}: end its name in {file.suffix.lower()}, as the original's does"
        )
    first_word = re.search(r"\S+", copy.text)
    top = first_word.span() if first_word else (0, 0)
    annotator = Annotator(copy.earlier_notes, checker.vocabulary)
    annotator.add_findings(
        checker.check(copy.text, format_of(file)),
        lambda revision: (
            isinstance(copy, WordCopy) and not options.comments_only and copy.can_track(revision)
        ),
    )
    annotator.add_unread(copy.text.unread, top)
    summary = []
    if options.reference:
        # Most copies are made with no source, and numpy is slow to import.
        from plainword.library import compare  # noqa: PLC0415

        comparison = compare(copy.text, options.reference, format_of(file), settings=settings)
        annotator.add_comparison(comparison, [path.name for path in options.reference], top)
        summary.append(comparison.summary())
    notes = annotator.in_order(top)
    for note in notes:
        copy.add(note)
    made = count(len(notes), "comment")
    if isinstance(copy, WordCopy):
        for revision in annotator.revisions:
            copy.track(revision)
        made += f" and {count(len(annotator.revisions), 'tracked change')}"
    with naming(file):
        data = copy.result()
    write_atomically(output, data)
    print(f"Wrote {printable(str(output))}: {made}.", *summary)
    return CLEAN


def _require_another_file(output: Path, inputs: list[Path]) -> None:
    require_safe_output(output, inputs, "a copy", own_extensions=(".docx", ".pdf"))
    # A hard link, or the name in another letter case.
    if any(os.path.exists(output) and os.path.exists(i) and output.samefile(i) for i in inputs):  # noqa: PTH110
        raise PlainwordError(f"{output}: this is one of the inputs; choose another output")
