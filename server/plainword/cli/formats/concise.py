"""One line for every finding."""

import sys
from collections.abc import Iterable

from plainword.checking.findings import Finding
from plainword.cli.formats.page import Page, Totals
from plainword.cli.terminal import Palette, printable


def write(pages: Iterable[Page]) -> None:
    """Write the findings. The summary goes to standard error, to leave only findings in a pipe."""
    paint = Palette()
    totals = Totals()
    for page in pages:
        totals.add(page)
        for finding in page.findings:
            print(headline(finding, paint))
    print(end="", flush=True)
    print(totals.summary(), file=sys.stderr)


def headline(finding: Finding, paint: Palette) -> str:
    """A finding's place, code and message, in the shape that editors and terminals link."""
    place = f"{printable(finding.path or '')}:{finding.start.line}:{finding.start.column}:"
    return f"{paint(place, 'bold')} {paint(finding.code, 'yellow')} {printable(finding.message)}"
