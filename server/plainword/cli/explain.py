"""`plainword explain`."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path

from plainword.checking.reasons import account_of
from plainword.cli.settings_flags import add_settings_flags, settings_finder
from plainword.cli.terminal import CLEAN, Palette, loggable, printable
from plainword.errors import PlainwordError
from plainword.language.spelled import keys_in
from plainword.project.models import checker_for


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("words", nargs="+", metavar="TERM", help="a word or a phrase")
    parser.add_argument(
        "--output-format", choices=("full", "json"), default="full", help="default: full"
    )
    add_settings_flags(parser)


def run(options: argparse.Namespace) -> int:
    """Explain under the settings of a document in this folder."""
    term = " ".join(" ".join(options.words).split()).strip("\"“”‘’'")
    if not keys_in(term):
        raise PlainwordError(f'"{term}" has no word in it to explain')
    account = account_of(term, checker_for(settings_finder(options)(Path("page.md"))))
    if options.output_format == "json":
        print(loggable(json.dumps(asdict(account), indent=2)))
        return CLEAN
    paint = Palette()
    verdict = "is marked" if account.marked else "is not marked, on its own,"
    print(f'"{paint(printable(term), "bold")}" {verdict} at the {account.level} level.')
    for explanation in account.explanations:
        label = "Means:" if len(account.explanations) == 1 else "Can mean:"
        print(paint(label, "green"), printable(explanation))
    for hint in account.hints:
        print(paint("Hint:", "green"), hint)
    if account.suggestions:
        print(paint("Plainer:", "green"), ", ".join(account.suggestions))
    print(paint("Difficulty:", "green"), f"{account.difficulty:.2f} (0 is plain, 1 is hard)")
    print(paint("Why:", "green"), *(f"- {reason}" for reason in account.reasons), sep="\n")
    return CLEAN
