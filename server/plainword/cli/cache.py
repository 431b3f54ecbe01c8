"""`check --cache`: a page's outcome is used again while nothing that it depends on has changed."""

import json
import os
import shutil
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from plainword.cli.baselines import Holdings
from plainword.cli.formats.ci import repository_path
from plainword.cli.formats.parts import OutputFormat
from plainword.cli.outcomes import PageOutcome
from plainword.cli.pages import Page
from plainword.cli.terminal import Palette, complain
from plainword.cli.totals import Totals
from plainword.errors import PlainwordError
from plainword.project.baseline.file import Known
from plainword.project.digests import Digests, digest_of
from plainword.project.references import reference_path
from plainword.storage.results import ResultStore
from plainword.storage.user_folders import NO_HOME, user_folder

Recalled = tuple[PageOutcome, list[str]]
"""With the warnings that the page gave."""


class PageCache:
    """A page has one entry for each way of showing it. A page that fails is never kept."""

    def __init__(
        self, pages: Sequence[Page], output: OutputFormat, known: Mapping[Path, Known | None]
    ) -> None:
        folder = user_folder("cache")
        self._store = ResultStore(folder / "check") if folder else None
        self._output, self._known = output, known
        self._digests, self._started = Digests(), time.time_ns()
        self._new: dict[str, bytes] = {}
        look = (shutil.get_terminal_size((100, 24)).columns, Palette()("", "bold"))
        self._place = digest_of(str(Path.cwd()), repository_path(Path()), output.render.__module__)
        self._look = digest_of(look)
        # Before any page is read, so that an edit during the run cannot pass for what was checked.
        self._before = {page.path: self._digest(page) for page in pages if _may_be_kept(page)}
        stored = self._store.read(map(self._name, self._before)) if self._store else {}
        self.recalled: dict[Path, Recalled] = {}
        for path in self._before:
            if (value := stored.pop(self._name(path), None)) and (found := self._open(path, value)):
                self.recalled[path] = found

    def keep(self, page: Page, outcome: PageOutcome, doubts: list[str]) -> None:
        """Take in the outcome of a page that was checked just now."""
        digest = self._before.get(page.path)
        if not digest or digest != self._digest(page) or self._has_fresh_reference(page, outcome):
            return
        held = outcome.holdings
        value = {
            "digest": digest,
            "references": {n: self._digests.of_reference(page.path, n) for n in outcome.references},
            "rendered": outcome.rendered,
            "totals": vars(outcome.totals),
            "holdings": held and [sorted(held.entries), sorted(held.sketch), held.hidden],
            "doubts": doubts,
        }
        self._new[self._name(page.path)] = json.dumps(value).encode()

    def save(self) -> None:
        """A cache that cannot be written only warns, since the check itself is right."""
        try:
            if not self._store:
                raise PlainwordError(f"the cache is not kept, since {NO_HOME}")
            if self._new:
                self._store.write(self._new)
        except PlainwordError as error:
            complain(error, "warning")

    def _name(self, path: Path) -> str:
        return digest_of(self._place, path.as_posix())

    def _digest(self, page: Page) -> str | None:
        known = self._known.get(page.path, "no baseline")
        entries = sorted(known) if isinstance(known, frozenset) else known
        try:
            return digest_of(self._digests.of_page(page.path, page.settings), entries, self._look)
        except (PlainwordError, OSError):
            # The check says what is wrong.
            return None

    def _has_fresh_reference(self, page: Page, outcome: PageOutcome) -> bool:
        """A reference is known only once it is read, and may have changed since."""
        for named in outcome.references:
            with suppress(OSError, ValueError):
                status = reference_path(page.path, named).stat()
                if self._started <= max(status.st_mtime_ns, status.st_ctime_ns) <= time.time_ns():
                    return True
        return False

    def _open(self, path: Path, value: bytes) -> Recalled | None:
        stored: dict[str, Any] = json.loads(value)
        if stored["digest"] != self._before[path]:
            return None
        references = stored["references"]
        if any(self._digests.of_reference(path, name) != references[name] for name in references):
            return None
        holdings = None
        if held := stored["holdings"]:
            entries = frozenset((code, term) for code, term in held[0])
            holdings = Holdings(entries, frozenset(held[1]), held[2])
        rendered, totals = self._output.restore(stored["rendered"]), Totals(**stored["totals"])
        return PageOutcome(rendered, totals, holdings, list(references)), stored["doubts"]


def _may_be_kept(page: Page) -> bool:
    return page.settings.cache and page.piped is None and os.path.isfile(page.path)  # noqa: PTH113
