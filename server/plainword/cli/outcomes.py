"""Check one page, with a result that is plain enough to send to another process or to store."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from plainword.cli.baselines import Holdings, sift
from plainword.cli.formats.parts import CheckedPage, OutputFormat
from plainword.cli.pages import Page
from plainword.cli.totals import Totals
from plainword.formats.parsing import FormatName
from plainword.project.baseline.file import Known
from plainword.project.references import reference_reader


class PageOutcome(NamedTuple):
    """It holds text, and not findings."""

    rendered: Any
    totals: Totals
    holdings: Holdings | None
    references: list[str]
    """As the page's comments name them."""


def outcome_of(output: OutputFormat, known: Mapping[Path, Known | None], page: Page) -> PageOutcome:
    """`known` has the baseline's entries for each page that has a baseline."""
    source, path = page.read(), page.path
    survey, advice = page.survey(source)
    named: list[str] = []
    read = reference_reader(path)

    def read_and_note(name: str) -> tuple[str, FormatName]:
        named.append(name)
        return read(name)

    findings = page.checker.marks(advice, path.as_posix(), read_and_note)
    checked, holdings = CheckedPage(path, source, findings, page.settings), None
    if path in known:
        findings, holdings = sift(checked, survey, known[path])
        checked = checked._replace(findings=findings)
    return PageOutcome(output.render(checked), Totals.of(checked, survey), holdings, named)
