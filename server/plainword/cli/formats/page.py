"""A checked document, and the totals over a run."""

from typing import NamedTuple

from plainword.checking.findings import Finding
from plainword.cli.terminal import count


class Page(NamedTuple):
    """A document's text and its findings."""

    source: str
    findings: list[Finding]


class Totals:
    """Counts pages as they are written."""

    def __init__(self) -> None:
        self._files = self._files_with_findings = self._first_uses = self._repeats = 0

    def add(self, page: Page) -> None:
        """Count one more page."""
        first_uses = sum(finding.first_use for finding in page.findings)
        self._files += 1
        self._files_with_findings += bool(page.findings)
        self._first_uses += first_uses
        self._repeats += len(page.findings) - first_uses

    def summary(self) -> str:
        """One sentence for the whole run."""
        if not self._files:
            return "No file was checked."
        files = count(self._files, "file")
        if not self._files_with_findings:
            return f"Nothing to report in {files}."
        if self._files_with_findings < self._files:
            files = f"{self._files_with_findings:,} of {files}"
        repeats = f" and {count(self._repeats, 'repeat')}" if self._repeats else ""
        return f"Found {count(self._first_uses, 'thing')} to look at{repeats} in {files}."
