"""What a format is given, and the ways of writing that formats share."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from plainword.checking.marks import Mark
from plainword.checking.severity import Severity, fails, severity_of
from plainword.cli.terminal import loggable
from plainword.settings import Settings

Part = TypeVar("Part")


class CheckedPage(NamedTuple):
    """A document's text and its findings."""

    path: Path
    source: str
    findings: list[Mark]
    settings: Settings = Settings()

    def severity_of(self, finding: Mark) -> Severity:
        """The same in every CI system."""
        return severity_of(finding, self.settings)

    def only_warns(self, finding: Mark) -> bool:
        """Whether `warn` names its rule."""
        return not fails(finding, self.settings)


class Failure(NamedTuple):
    """A page or folder that could not be read. Standard error has been told already."""

    path: Path | None
    message: str


class OutputFormat(NamedTuple):
    """Any process may `render` a page. One then writes the parts, and the failures among them."""

    render: Callable[[CheckedPage], Any]
    write: Callable[[Iterable[Any]], None]
    restore: Callable[[Any], Any]
    """What `render` gave, from its form as JSON."""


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
        print("," * bool(written), loggable(",\n  ".join(values)), sep="\n  ", end="")
        written += len(values)
    print("\n]" if written else "]", end=end)
    return written
