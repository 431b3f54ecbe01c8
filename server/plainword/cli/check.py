"""`plainword check`."""

import argparse
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from plainword.cli.baselines import Baselines
from plainword.cli.formats import FORMATS, format_named
from plainword.cli.formats.parts import Failure
from plainword.cli.outcomes import outcome_of
from plainword.cli.pages import Pages, add_page_arguments
from plainword.cli.terminal import CLEAN, FAILED, FINDINGS, Palette, complain, count
from plainword.cli.totals import Totals
from plainword.errors import PlainwordError
from plainword.settings import ALL_RULES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("--output-format", choices=FORMATS, default="full", help="default: full")
    parser.add_argument(
        "--statistics", action="store_true", help="rank the terms by use, in place of the findings"
    )
    parser.add_argument("--exit-zero", action="store_true", help="exit with 0 despite findings")
    parser.add_argument(
        "--cache",
        action=argparse.BooleanOptionalAction,
        help="keep results, and check again only what has changed",
    )
    group = parser.add_argument_group("baseline")
    choice = group.add_mutually_exclusive_group()
    choice.add_argument("--baseline", metavar="FILE", help="report only what this file lacks")
    choice.add_argument("--no-baseline", action="store_true", help="ignore the baseline setting")
    group.add_argument(
        "--write-baseline", type=Path, metavar="FILE", help="record today's findings"
    )
    add_page_arguments(parser)


def run(options: argparse.Namespace) -> int:
    """Check every page, going on past those that cannot be read."""
    output = format_named(options.output_format, statistics=options.statistics)
    pages = Pages(options)
    if not all(any(map(page.settings.runs, ALL_RULES)) for page in pages.all):
        complain("no rule is on; see --select, --ignore and the max- settings", "warning")
    baselines = Baselines(pages, options.write_baseline, is_off=options.no_baseline)
    totals, cache = Totals(), None
    if any(page.settings.cache for page in pages.all):
        from plainword.cli.cache import PageCache  # noqa: PLC0415 - slow to import

        cache = PageCache(pages.all, output, baselines.known)

    def parts() -> Iterator[Any]:
        nonlocal totals
        yield from [Failure(None, str(fault)) for fault in pages.faults]
        for page, outcome in pages.results(partial(outcome_of, output, baselines.known), cache):
            if isinstance(outcome, PlainwordError):
                totals += Totals(unread=1)
                yield Failure(page.path, str(outcome))
                continue
            totals += outcome.totals
            baselines.note(page, outcome.holdings)
            yield outcome.rendered

    output.write(parts())
    print(end="", flush=True)
    if cache:
        cache.save()
    notes = baselines.finish()
    is_sifted, notes = bool(notes), notes + totals.notes() + pages.notes
    unread = [f"Could not read {count(totals.unread, 'file')}."] * bool(totals.unread)
    summary = " ".join([totals.summary(is_sifted=is_sifted), *notes, *unread])
    if options.output_format == "full":
        print(Palette()(summary, "bold"))
    elif options.output_format != "json" or notes:
        print(summary, file=sys.stderr)
    if pages.faults:
        return FAILED
    return FINDINGS if totals.failures and not options.exit_zero else CLEAN
