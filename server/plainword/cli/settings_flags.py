"""The flags that choose settings, shared by the commands."""

import argparse
from collections.abc import Callable, Mapping
from dataclasses import fields
from pathlib import Path
from typing import Any

from plainword.errors import SettingsError
from plainword.project.anchoring import anchored
from plainword.project.discovery import Discovery
from plainword.project.settings_file import read_settings
from plainword.settings import DIALECTS, LEVELS, Settings, override
from plainword.standards import STYLES

_SETTINGS = [f.name.replace("_", "-") for f in fields(Settings)]


def add_source_flags(parser: argparse.ArgumentParser) -> "argparse._ArgumentGroup":
    """Declare the flags that choose the settings file."""
    group = parser.add_argument_group("settings")
    source = group.add_mutually_exclusive_group()
    source.add_argument("--config", type=Path, metavar="FILE", help="use this settings file")
    source.add_argument(
        "--isolated", action="store_true", help="ignore all settings files and dictionaries"
    )
    return group


def add_settings_flags(parser: argparse.ArgumentParser) -> None:
    """Declare those, and a flag for each setting of a check."""
    group = add_source_flags(parser)
    group.add_argument("--level", type=str.lower, choices=LEVELS, help="how much to mark")
    group.add_argument("--model", metavar="default|pomona|FILE", help="which model judges words")
    group.add_argument(
        "--dialect", type=str.lower, choices=DIALECTS, help="the English that fixes are written in"
    )
    group.add_argument("--glossary", metavar="FILE", help="your own terms, as CSV or TSV")
    group.add_argument("--style", type=str.lower, choices=STYLES, help="the standard to check by")
    for flag, purpose in (
        ("--select", "run only these rules"),
        ("--extend-select", "run these rules too"),
        ("--ignore", "skip these rules"),
        ("--warn", "report these rules without failing"),
    ):
        group.add_argument(flag, type=names_in, action="extend", metavar="RULE,...", help=purpose)
    for flag, purpose in (
        ("--mark-drug-names", "also mark the names of drugs"),
        ("--hide-repeats", "report only the first use of each term"),
        ("--quiet-topics", "do not mark a page's topic, or a condition that is a link"),
    ):
        group.add_argument(flag, action=argparse.BooleanOptionalAction, help=purpose)
    add_comparing_flags(group)
    group.add_argument(
        "--fields",
        type=names_in,
        action="extend",
        metavar="NAME,...",
        help="check these fields of front matter, JSON and YAML",
    )
    for flag, unit, purpose in (
        ("--max-sentence-length", "WORDS", "report longer sentences"),
        ("--max-paragraph-length", "SENTENCES", "report longer paragraphs"),
        ("--max-list-length", "ITEMS", "report longer lists"),
    ):
        group.add_argument(flag, type=int, metavar=unit, help=purpose)
    for flag, unit, purpose in (
        ("--max-complex-share", "PERCENT", "report a page with more complex words"),
        ("--max-reading-grade", "GRADE", "report a page with a higher Flesch-Kincaid grade"),
        ("--max-smog-grade", "GRADE", "report a page with a higher SMOG grade"),
    ):
        group.add_argument(flag, type=_number, metavar=unit, help=purpose)


def add_comparing_flags(group: "argparse._ArgumentGroup") -> None:
    """Declare those that a comparison heeds too."""
    group.add_argument("--html-article", metavar="SELECTOR", help="the element to read in HTML")
    group.add_argument(
        "--deep", action=argparse.BooleanOptionalAction, help="also ask the second reader"
    )
    group.add_argument("--deep-models", metavar="FOLDER", help="where its models are")


def settings_finder(
    options: argparse.Namespace, forced: Mapping[str, Any] | None = None
) -> Callable[[Path], Settings]:
    """How to get a document's settings under these flags. They win over `forced` ones."""
    given = ((name, getattr(options, name.replace("-", "_"), None)) for name in _SETTINGS)
    flags = {name: value for name, value in given if value is not None}
    # As in Ruff, --select starts afresh: a rule that the file ignores can be asked for.
    if "select" in flags:
        flags.setdefault("ignore", [])
    for name in flags.keys() & {"include", "exclude"}:
        flags[name] = anchored(name, flags[name], Path())
    flags = {**(forced or {}), **flags}
    isolated = override(Settings(), flags)
    if options.isolated:
        return lambda _document: isolated
    fixed = None
    if options.config and (fixed := read_settings(options.config)) is None:
        raise SettingsError(f"{options.config}: it has no [tool.plainword] table")
    return Discovery(fixed, flags).settings_for


def names_in(value: str) -> list[str]:
    """The items of a flag's list."""
    return value.replace(",", " ").split()


def _number(value: str) -> float:
    try:
        return float(value.removesuffix("%").replace(",", "."))
    except ValueError:
        raise argparse.ArgumentTypeError("it must be a number") from None
