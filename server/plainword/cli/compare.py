"""`plainword compare`."""

import argparse
from pathlib import Path

from plainword.cli.formats import comparison as side_by_side
from plainword.cli.formats.json import encode
from plainword.cli.inputs import STANDARD_INPUT, format_of_input, read_input
from plainword.cli.settings_flags import add_source_flags, settings_finder
from plainword.cli.terminal import CLEAN, FINDINGS, complain
from plainword.comparison.methods import MEASURES, METHODS, NORMALISATIONS, Method
from plainword.comparison.passage import read_passage
from plainword.errors import PlainwordError
from plainword.project.indexes import comparer_for
from plainword.project.models import shipped_vocabulary
from plainword.project.reading import revision_of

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
        metavar="SOURCE",
        help="the file it was written from, or -",
    )
    parser.add_argument(
        "--output-format",
        choices=("full", "concise", "json"),
        default="full",
        help="concise leaves the two passages out (default: full)",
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
    add_source_flags(parser).add_argument(
        "--index", metavar="FILE", help="your own co-occurrence index"
    )


def run(options: argparse.Namespace) -> int:
    """Fail on a serious difference, or on a score under the least that is asked for."""
    paths = {"rewrite": options.rewrite, "reference": options.reference}
    if options.rewrite == options.reference == STANDARD_INPUT:
        raise PlainwordError("only one of the two can be standard input; put the other in a file")
    settings = settings_finder(options)(options.rewrite)
    sources = {name: _read(path, name) for name, path in paths.items()}
    passages = [
        read_passage(sources[name], format_of_input(paths[name]), shipped_vocabulary(), name)
        for name in paths
    ]
    method = Method(options.method, options.measure, options.normalisation)
    comparison = comparer_for(settings).compare(passages[0], passages[1], method)
    if options.output_format == "json":
        print(encode(comparison))
    else:
        side_by_side.write(comparison, paths, sources if options.output_format == "full" else {})
    if is_too_low := comparison.score < options.min_score:
        complain(f"the score, {comparison.score}, is under {options.min_score:g}", "warning")
    is_failed = is_too_low or any(difference.serious for difference in comparison.differences)
    return FINDINGS if is_failed and not options.exit_zero else CLEAN


def _read(path: Path, name: str) -> str:
    if path != STANDARD_INPUT:
        revision_of(path, f"give the path of the {name}")
    return read_input(path, path)


def _score(value: str) -> float:
    try:
        if 0 <= (score := float(value.replace(",", "."))) <= _TOP_SCORE:
            return score
    except ValueError:
        pass
    raise argparse.ArgumentTypeError("it must be a number from 0 to 4")
