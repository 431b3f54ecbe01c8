"""A baseline lets a page stay over a budget, but by no more than it was."""

import math
import re
from collections.abc import Iterable
from dataclasses import replace

from plainword.checking.findings import Finding
from plainword.checking.marks import Mark
from plainword.checking.readability import readability_of
from plainword.checking.rules import complex_share, reading_grade, smog_grade
from plainword.checking.survey import Survey
from plainword.project.baseline.file import Known
from plainword.settings import Settings

BUDGETS = (complex_share.CODE, reading_grade.CODE, smog_grade.CODE)

_ENTRY = re.compile(r"up to (\d{1,9}(?:\.\d{1,9})?)")
# Baselines from before figures were recorded hold this.
_UNLIMITED = "whole page"


def less_within_budget(
    findings: Iterable[Finding], survey: Survey, settings: Settings, known: Known | None
) -> tuple[list[Mark], Known]:
    """The budgets' findings that are worse than `known` allows, and the entries that are needed."""
    worse: list[Mark] = []
    needed = set()
    for finding in findings:
        figure = _figure(finding.code, survey, settings)
        today = f"up to {figure:g}"
        terms = [today] if known is None else [t for code, t in known if code == finding.code]
        most, term = max(((_allowance(term), term) for term in terms), default=(-1, today))
        needed.add((finding.code, term))
        if figure > most:
            remark = f" The baseline allows {most:g}." * (most >= 0)
            worse.append(replace(finding, message=finding.message + remark))
    return worse, frozenset(needed)


def _figure(code: str, survey: Survey, settings: Settings) -> float:
    if code == complex_share.CODE:
        return complex_share.share_of(survey, settings).percent
    readability = readability_of(survey)
    return (readability.smog if code == smog_grade.CODE else readability.flesch_kincaid) or 0


def _allowance(term: str) -> float:
    if entry := _ENTRY.fullmatch(term):
        return float(entry[1])
    return math.inf if term == _UNLIMITED else -1
