"""The terms ranked by use, in place of the findings."""

import json
from collections.abc import Iterable
from typing import Any

from plainword.cli.formats.parts import CheckedPage, Failure, without_failures, write_array
from plainword.cli.formats.table import write_table
from plainword.review.tallies import Named, Tally, ranked, tallies_of


def render(page: CheckedPage) -> list[Named]:
    """One page's share of the counts."""
    return tallies_of(page.findings)


def restore(stored: list[Any]) -> list[Named]:
    """From its form as JSON."""
    return [(name, Tally(*fields)) for name, fields in stored]


def write(parts: Iterable[list[Named] | Failure]) -> None:
    """Write a table."""
    rows = [
        (f"{tally.uses:,}", f"{tally.pages:,}", tally.code, tally.term, tally.explanation or "")
        for tally in ranked(without_failures(parts))
    ]
    if rows:
        write_table(("Uses", "Pages", "Rule", "Term", "Meaning"), rows, ">><<<")
        print()


def write_json(parts: Iterable[list[Named] | Failure]) -> None:
    """Write an array."""
    write_array([[json.dumps(tally._asdict()) for tally in ranked(without_failures(parts))]])
