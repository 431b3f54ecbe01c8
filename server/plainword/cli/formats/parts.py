"""What a format is given, and the totals over a run."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from plainword.checking.marks import Mark
from plainword.cli.terminal import count

Part = TypeVar("Part")


class CheckedPage(NamedTuple):
    """A document's text and its findings."""

    path: Path
    source: str
    findings: list[Mark]


class Failure(NamedTuple):
    """A page or folder that could not be read. Standard error has been told already."""

    path: Path | None
    message: str


class OutputFormat(NamedTuple):
    """Any process may `render` a page. One then writes the parts, and the failures among them."""

    render: Callable[[CheckedPage], Any]
    write: Callable[[Iterable[Any]], None]


def without_failures(parts: Iterable[Part | Failure]) -> Iterator[Part]:
    """For a format that has no place for them."""
    return (part for part in parts if not isinstance(part, Failure))


def write_lines(parts: Iterable[str | Failure]) -> None:
    """Write each part as it comes."""
    for part in filter(None, without_failures(parts)):
        print(part)


def write_array(parts: Iterable[list[str] | Failure], end: str = "\n") -> int:
    """Write JSON values as an array, one a line. Return how many there were."""
    written = 0
    print("[", end="")
    for values in filter(None, without_failures(parts)):
        print("," * bool(written), ",\n  ".join(values), sep="\n  ", end="")
        written += len(values)
    print("\n]" if written else "]", end=end)
    return written


class Totals:
    """Counts pages as they are written."""

    def __init__(self) -> None:
        self._files = self.files_with_findings = self._first_uses = self._repeats = 0

    def add(self, first_uses: int, repeats: int) -> None:
        """Count one more page."""
        self._files += 1
        self.files_with_findings += bool(first_uses or repeats)
        self._first_uses += first_uses
        self._repeats += repeats

    def summary(self, *, is_sifted: bool) -> str:
        """One sentence for the whole run. `is_sifted` says that a baseline had its say."""
        if not self._files:
            return "No file was checked."
        files = count(self._files, "file")
        if not self.files_with_findings:
            return f"Nothing {'new ' * is_sifted}to report in {files}."
        if self.files_with_findings < self._files:
            files = f"{self.files_with_findings:,} of {files}"
        repeats = f" and {count(self._repeats, 'repeat')}" if self._repeats else ""
        return f"Found {count(self._first_uses, 'thing')} to look at{repeats} in {files}."
