"""What `check` does with baselines: obey them, or write one."""

import os
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from plainword.checking.findings import Finding
from plainword.checking.marks import Mark
from plainword.checking.survey import Survey
from plainword.cli.formats.parts import CheckedPage
from plainword.cli.inputs import STANDARD_INPUT
from plainword.cli.pages import Page, Pages
from plainword.cli.terminal import complain, count, printable
from plainword.errors import PlainwordError
from plainword.project.baseline.budgets import BUDGETS, less_within_budget
from plainword.project.baseline.file import (
    Baseline,
    DamagedBaselineError,
    Known,
    read_baseline,
    write_baseline,
)
from plainword.project.baseline.ledger import Ledger, entries_of
from plainword.project.baseline.regrouped import less_regrouped
from plainword.project.baseline.sketches import Sketch, sketch_of, word_pairs
from plainword.settings import LEVELS
from plainword.storage.locking import turn_at


class Holdings(NamedTuple):
    """What a page holds today, and how many of its findings the baseline hides."""

    entries: Known
    sketch: Sketch
    hidden: int


def sift(page: CheckedPage, survey: Survey, known: Known | None) -> tuple[list[Mark], Holdings]:
    """The findings that are new. With no `known`, a baseline is being written."""
    budgets = [f for f in page.findings if isinstance(f, Finding) and f.code in BUDGETS]
    findings = [finding for finding in page.findings if finding.code not in BUDGETS]
    entries = entries_of(findings)
    passed = entries if known is None else entries & known
    new = [finding for finding in findings if (finding.code, finding.term) not in passed]
    if new and known:
        new, needed = less_regrouped(new, known, LEVELS.index(page.settings.level))
        entries |= needed
    worse, needed = less_within_budget(budgets, survey, page.settings, known)
    if worse:
        shown = {id(finding): finding for finding in new}
        shown |= {id(old): f for old in budgets for f in worse if f.code == old.code}
        new = [shown[id(finding)] for finding in page.findings if id(finding) in shown]
    sketch = sketch_of(word_pairs(page.source) if known is None else set())
    return new, Holdings(entries | needed, sketch, len(page.findings) - len(new))


class Baselines:
    """Each page has the baseline that its settings name. A faulty one stops the run."""

    def __init__(self, pages: Pages, output: Path | None, *, is_off: bool) -> None:
        self._pages = pages
        self._output = output
        self._hidden = 0
        named: dict[Path, Path] = {}
        readers: dict[Path, dict[Path, Callable[[], str]]] = defaultdict(dict)
        for page in pages.all:
            if file := output or (None if is_off else page.settings.baseline):
                path = named.setdefault(Path(os.path.realpath(file)), Path(file))
                readers[path][page.path] = page.read
        if output and STANDARD_INPUT in readers.get(output, ()):
            raise PlainwordError("a baseline needs each page's name; add --stdin-filename")
        read = _read_to_replace if output else read_baseline
        self._ledgers = [Ledger(path, read(path), own) for path, own in readers.items()]
        self._ledger_of = {page: book for book in self._ledgers for page in readers[book.path]}
        self.known = {
            page: None if output else ledger.known_on(page)
            for page, ledger in self._ledger_of.items()
        }
        """For `sift`, by page."""

    def note(self, page: Page, holdings: Holdings | None) -> None:
        """Take in what `sift` found."""
        if holdings:
            self._hidden += holdings.hidden
            self._ledger_of[page.path].note(
                page.path, page.settings, holdings.entries, holdings.sketch
            )

    def finish(self) -> list[str]:
        """Write the baseline, if one is asked for. Return sentences for the summary."""
        if self._output:
            return self._write(self._output)
        for ledger in self._ledgers:
            for before, today in ledger.mismatches():
                complain(
                    f"{ledger.path} was written with the model {before.model} at the level "
                    f"{before.level}, but this run uses {today.model} at {today.level}, so old "
                    "terms may show as new; go back to those, or run --write-baseline again",
                    "warning",
                )
        notes = [f"The baseline hides {count(self._hidden, 'finding')}."] if self._ledgers else []
        if spare := sum(ledger.spare_entries(self._pages.folders) for ledger in self._ledgers):
            entries = "1 baseline entry is" if spare == 1 else f"{spare:,} baseline entries are"
            notes.append(f"{entries} no longer needed; --write-baseline tidies up.")
        return notes

    def _write(self, path: Path) -> list[str]:
        if self._pages.faults or not self._ledgers:
            why = "not every page could be read" if self._pages.faults else "there is no page"
            self._pages.fail(PlainwordError(f"{path}: not written, since {why}"))
            return []
        if not os.path.isdir(path.parent):  # noqa: PTH112
            raise PlainwordError(f"{path}: cannot write it: there is no such folder")
        with turn_at(path, "another run"):
            # Another run may have written its own pages since this one started.
            latest = _read_to_replace(path, is_quiet=True)
            baseline = self._ledgers[0].updated(self._pages.folders, latest)
            write_baseline(path, baseline)
        sizes = [len(record.known) for record in baseline.pages.values() if record.known]
        entries = "1 entry" if sum(sizes) == 1 else f"{sum(sizes):,} entries"
        return [f"Wrote {printable(path.as_posix())}: {entries} for {count(len(sizes), 'page')}."]


def _read_to_replace(path: Path, *, is_quiet: bool = False) -> Baseline | None:
    if not os.path.isfile(path):  # noqa: PTH113
        return None
    try:
        return read_baseline(path)
    except DamagedBaselineError:
        if not is_quiet:
            complain(f"{path} is damaged, so it will hold the pages of this run alone", "warning")
        return None
