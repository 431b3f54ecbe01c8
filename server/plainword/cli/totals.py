"""The counts over a run of `check`, and the sentences that sum it up."""

from dataclasses import dataclass

from plainword.checking.survey import Survey
from plainword.cli.formats.parts import CheckedPage
from plainword.cli.terminal import count


@dataclass(frozen=True)
class Totals:
    """Of one page, or of many added up."""

    files: int = 0
    files_with_findings: int = 0
    first_uses: int = 0
    repeats: int = 0
    warnings: int = 0
    """The first uses that do not fail."""
    failures: int = 0
    foreign_pages: int = 0
    foreign_passages: int = 0
    unread: int = 0

    @classmethod
    def of(cls, page: CheckedPage, survey: Survey) -> "Totals":
        """Those of one page."""
        firsts = [finding for finding in page.findings if finding.first_use]
        return cls(
            files=int(bool(page.findings) or not survey.is_foreign),
            files_with_findings=int(bool(page.findings)),
            first_uses=len(firsts),
            repeats=len(page.findings) - len(firsts),
            warnings=sum(map(page.only_warns, firsts)),
            failures=len(page.findings) - sum(map(page.only_warns, page.findings)),
            foreign_pages=int(survey.is_foreign),
            foreign_passages=0 if survey.is_foreign else len(survey.foreign),
        )

    def __add__(self, other: "Totals") -> "Totals":
        return Totals(*map(sum, zip(vars(self).values(), vars(other).values(), strict=True)))

    def summary(self, *, is_sifted: bool) -> str:
        """For the whole run. `is_sifted` says that a baseline had its say."""
        if not self.files:
            return "No file was checked."
        files = count(self.files, "file")
        if not self.files_with_findings:
            return f"Nothing {'new ' * is_sifted}to report in {files}."
        if self.files_with_findings < self.files:
            files = f"{self.files_with_findings:,} of {files}"
        repeats = f" and {count(self.repeats, 'repeat')}" if self.repeats else ""
        found = f"Found {count(self.first_uses, 'thing')} to look at{repeats} in {files}."
        if not self.warnings:
            return found
        errors = count(self.first_uses - self.warnings, "error")
        return f"{found} That is {errors} and {count(self.warnings, 'warning')}."

    def notes(self) -> list[str]:
        """On what was not checked."""
        skipped = ((self.foreign_pages, "page"), (self.foreign_passages, "passage"))
        listed = " and ".join(count(number, noun) for number, noun in skipped if number)
        return [f"Skipped {listed} not in English."] if listed else []
