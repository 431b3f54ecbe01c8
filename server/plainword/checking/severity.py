"""How grave a finding is. Editors, CI formats and the exit status all ask here."""

from typing import Literal

from plainword.checking.marks import Mark
from plainword.checking.registry import RISKS
from plainword.settings import Settings

Severity = Literal["error", "warning", "repeat"]


def severity_of(finding: Mark, settings: Settings) -> Severity:
    """Once `warn` names some rules, what fails is an error. Until then, only a risk is."""
    if not finding.first_use:
        return "repeat"
    is_error = fails(finding, settings) if settings.warn else finding.code in RISKS
    return "error" if is_error else "warning"


def fails(finding: Mark, settings: Settings) -> bool:
    """Whether it makes `plainword check` exit with 1."""
    return finding.code not in settings.warn
