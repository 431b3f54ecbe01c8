"""`plainword compare`."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from plainword.cli.formats import comparison as side_by_side
from plainword.cli.formats.json import encode
from plainword.cli.inputs import STANDARD_INPUT, format_of_input, read_input
from plainword.cli.outputs import require_safe_html
from plainword.cli.progress import tqdm
from plainword.cli.settings_flags import add_comparing_flags, add_source_flags, settings_finder
from plainword.cli.terminal import CLEAN, FINDINGS, complain, loggable
from plainword.comparison.methods import MEASURES, METHODS, NORMALISATIONS, Method
from plainword.comparison.passage import Passage, read_passage
from plainword.comparison.results import NOT_COMPARED
from plainword.comparison.second_reading import Progress
from plainword.errors import PlainwordError
from plainword.project.indexes import comparer_for
from plainword.project.models import shipped_vocabulary
from plainword.project.reading import revision_of
from plainword.settings import Settings

_TOP_SCORE = 4


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument(
        "rewrite", type=Path, metavar="REWRITE", help="a file, or - for standard input"
    )
    parser.add_argument(
        "--reference",
        type=Path,
        required=True,
        action="append",
        metavar="SOURCE",
        help="the file it was written from, or -; give it again for each further source",
    )
    parser.add_argument(
        "--output-format",
        choices=("full", "concise", "json"),
        default="full",
        help="concise leaves out the linked lines (default: full)",
    )
    parser.add_argument(
        "--output", type=Path, metavar="FILE.html", help="also write a report for a reviewer"
    )
    parser.add_argument(
        "--min-score", type=_score, default=0, metavar="0..4", help="fail on a lower score"
    )
    parser.add_argument("--exit-zero", action="store_true", help="exit with 0 despite differences")
    for flag, choices, purpose in (
        ("--method", METHODS, "how to score"),
        ("--measure", MEASURES, "for opi: the likeness of two sets of words"),
        ("--normalisation", NORMALISATIONS, "for opi: from the raw score to 0-4"),
    ):
        explained = f"{purpose} (default: {choices[0]})"
        parser.add_argument(
            flag, type=str.lower, choices=choices, default=choices[0], help=explained
        )
    group = add_source_flags(parser)
    group.add_argument("--index", metavar="FILE", help="your own co-occurrence index")
    add_comparing_flags(group)


def run(options: argparse.Namespace) -> int:
    """Fail on a serious difference, on too low a score, or on no verdict."""
    paths = [options.rewrite, *options.reference]
    if paths.count(STANDARD_INPUT) > 1:
        raise PlainwordError("only one of the texts can be standard input; put the other in a file")
    settings = settings_finder(options)(options.rewrite)
    if options.output:
        require_safe_html(options.output, paths)
    names = ["rewrite", *["reference"] * len(options.reference)]
    texts = list(map(_text_at, paths, names))
    rewrite, *references = (
        _passage(text, path, name, settings)
        for text, path, name in zip(texts, paths, names, strict=True)
    )
    method = Method(options.method, options.measure, options.normalisation)
    with _progress(is_shown=settings.deep and sys.stderr.isatty()) as progress:
        comparison = comparer_for(settings).compare(rewrite, references, method, progress=progress)
    if options.output_format == "json":
        print(loggable(encode(comparison)))
    else:
        side_by_side.write(
            comparison, options.rewrite, options.reference, is_full=options.output_format == "full"
        )
    if options.output:
        # A comparison alone need not wait for the checker to load.
        from plainword.cli.report import write_pair  # noqa: PLC0415

        write_pair(options, dict(zip(paths, texts, strict=True)), comparison)
    if is_too_low := comparison.score < options.min_score:
        complain(f"the score, {comparison.score}, is under {options.min_score:g}", "warning")
    is_failed = (
        is_too_low
        or comparison.band == NOT_COMPARED
        or any(difference.serious for difference in comparison.differences)
    )
    return FINDINGS if is_failed and not options.exit_zero else CLEAN


def _text_at(path: Path, name: str) -> str:
    """`name` is `rewrite` or `reference`."""
    if path != STANDARD_INPUT:
        revision_of(path, f"give the path of the {name}")
    return read_input(path, path)


def _passage(text: str, path: Path, name: str, settings: Settings) -> Passage:
    return read_passage(
        text, format_of_input(path, text), shipped_vocabulary(), name, article=settings.html_article
    )


@contextmanager
def _progress(*, is_shown: bool) -> Iterator[Progress]:
    with tqdm(desc="Second reader", unit="line", leave=False, disable=not is_shown) as bar:

        def show(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        yield show


def _score(value: str) -> float:
    try:
        if 0 <= (score := float(value.replace(",", "."))) <= _TOP_SCORE:
            return score
    except ValueError:
        pass
    raise argparse.ArgumentTypeError("it must be a number from 0 to 4")
