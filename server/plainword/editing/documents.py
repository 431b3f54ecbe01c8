"""An open document: its text as the editor has it, and its findings."""

from collections.abc import Sequence
from pathlib import Path

from plainword.checking.advice import Advice
from plainword.checking.analysis import Analysis
from plainword.checking.checker import Checker
from plainword.checking.marks import Mark, bounds_of, in_order
from plainword.checking.severity import Severity, severity_of
from plainword.checking.survey import Survey
from plainword.editing.comparing import Compared, HeldMark, Weight, marks_after
from plainword.editing.pages import is_page
from plainword.editing.selections import Selection, Shift
from plainword.formats.parsing import FormatName
from plainword.project.fragments import survey_page
from plainword.settings import Settings
from plainword.text.lines import Lines

_AS_IN_CI: dict[Severity, Weight] = {"error": "error", "warning": "warning", "repeat": "hint"}
_MILDER: dict[Severity, Weight] = {"error": "warning", "warning": "information", "repeat": "hint"}


class OpenDocument:
    """`uri` is the editor's name for it. It has no `path` until it is saved."""

    def __init__(self, uri: str, path: Path | None, format_name: FormatName, text: str) -> None:
        self.uri = uri
        self.path = path
        self.format_name = format_name
        self.lines = Lines(text)
        self.dictionary_name = "your own dictionary"
        """Where a term is allowed, as the action's title says it."""
        self.is_page = True
        self.checker: Checker | None = None
        self.findings: list[Mark] = []
        self.surveyed: tuple[Survey, Advice] | None = None
        self.compared: Compared | None = None
        """The passage last compared."""
        self.held: list[HeldMark] = []
        """The last findings of `meaning-change`, shown until the next ones are ready."""
        self.reference: Selection | None = None
        """The passage chosen as the reference, until it is edited."""
        self.is_checked = False
        self._analyses: dict[str, Analysis] = {}

    @property
    def source(self) -> str:
        """Its present text."""
        return self.lines.source

    @property
    def settings(self) -> Settings:
        """Those of its last check."""
        return self.checker.settings if self.checker else Settings()

    def take_edits(self, shifts: Sequence[Shift], text: str) -> None:
        """`text` is what the last of them left."""
        self.held = marks_after(self.held, shifts)
        if self.compared:
            self.compared.follow(shifts, text)
        if self.reference and not self.reference.follow(shifts, text):
            self.reference = None
        self.lines = Lines(text)
        self.is_checked = False

    def take(self, source: str) -> None:
        """Take in a whole new version, from an editor that keeps its own marks in place."""
        self.lines = Lines(source)
        self.is_checked = False

    def check(self, checker: Checker) -> None:
        """Bring `findings` up to date, analysing only the blocks that are new."""
        if checker is not self.checker:
            self.checker, self.is_page = checker, is_page(self.path, checker.settings)
            self._analyses.clear()
        elif self.is_checked and self.surveyed:
            self.findings = checker.marks(self.surveyed[1])
            return
        # Should the check fail, no finding of an older version may be left.
        self.findings, self.surveyed = [], None
        self.is_checked = True
        if not self.is_page:
            return
        self.surveyed = survey_page(
            checker, self.source, self.format_name, self.path, self._analyses
        )
        self.findings = checker.marks(self.surveyed[1])

    def add_late(self, findings: list[Mark]) -> None:
        """Take in those of `meaning-change`, which come after the others."""
        self.findings = in_order([*self.findings, *findings], self.lines)
        self.held = [
            HeldMark((f.start.offset, f.end.offset), f.message, self.weight_of(f), f.code)
            for f in findings
        ]

    def weight_of(self, finding: Mark) -> Weight:
        """As in CI once `warn` says what fails, and until then one step milder."""
        settings = self.settings
        return (_AS_IN_CI if settings.warn else _MILDER)[severity_of(finding, settings)]

    def select(self, start: int, end: int) -> Selection:
        """A passage of the present text."""
        return Selection(self.uri, self.source, self.format_name, start, end)

    def findings_in(self, start: int, end: int) -> list[Mark]:
        """The findings that a span overlaps or touches."""
        lines = self.lines
        first, last = lines.unified_offset(start), lines.unified_offset(end)
        places = ((mark, *bounds_of(mark, lines)) for mark in self.findings)
        return [mark for mark, begins, ends in places if begins <= last and first <= ends]
