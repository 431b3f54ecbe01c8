"""Measure how far the fixes reach, and how good they are, on text that was set aside."""

import hashlib
from collections import Counter
from collections.abc import Iterable
from itertools import groupby
from pathlib import Path
from statistics import mean
from typing import NamedTuple

import plainword
from plainword import Finding, Suggestion
from plainword.checking.readability import readability_of
from plainword.project.models import checker_for
from scripts import ROOT, datasets
from scripts.technical_texts import Page, technical_texts

LABELS = ROOT / "tests/corpus/of-real-pages/first-fixes.tsv"
SAMPLE = {"labels": slice(150, 240), "PLABA": slice(200, 430), "MedQuAD": slice(150, 330)}
"""The terms before these were read too, but faults were then mended on them."""
SHOWN = 140
"""The characters of context on each side of a fix that is printed to be read."""

Checked = list[tuple[Page, list[Finding]]]


class FirstFix(NamedTuple):
    """The first suggestion of a finding."""

    source: str
    finding: Finding

    @property
    def key(self) -> tuple[str, str, str]:
        """What its label is kept under."""
        finding = self.finding
        return finding.term, str(finding.start.offset), finding.suggestions[0].text

    def in_context(self) -> str:
        """The text around the fix, with the old words struck out beside the new."""
        fix, source = self.finding.suggestions[0], self.source
        start, end = fix.edits[0].start.offset, fix.edits[-1].end.offset
        after = applied(source, [fix])
        new = after[start : len(after) - len(source) + end]
        change = f"[-{source[start:end]}-]" * (start < end) + f"[+{new}+]"
        text = source[max(0, start - SHOWN) : start] + change + source[end : end + SHOWN]
        return " ".join(text.split()) + fix.caution


def applied(source: str, fixes: Iterable[Suggestion]) -> str:
    """The source with the fixes made, less any that overlaps a later one."""
    free = len(source) + 1
    for edits in sorted({fix.edits for fix in fixes}, key=lambda edits: -edits[0].start.offset):
        if edits[-1].end.offset < free:
            for edit in reversed(edits):
                source = source[: edit.start.offset] + edit.text + source[edit.end.offset :]
            free = edits[0].start.offset
    return source


def checked(pages: list[Page]) -> Checked:
    """Each page with its findings."""
    return [(page, plainword.check(*page)) for page in pages]


def first_uses(pages: Checked) -> list[FirstFix]:
    """Those of `complex-word`, with or without a fix."""
    return [
        FirstFix(page.source, finding)
        for page, findings in pages
        for finding in findings
        if finding.first_use and finding.code == "complex-word"
    ]


def reach(pages: Checked) -> str:
    """The share of first uses with a replacement, with any fix, and with any help."""
    found = [use.finding for use in first_uses(pages)]
    replaced = mean(any(fix.kind == "replace" for fix in f.suggestions) for f in found)
    fixed = mean(bool(f.suggestions) for f in found)
    helped = mean(bool(f.suggestions or f.explanation) for f in found)
    return f"{len(found):,} terms: {replaced:.1%} replaced, {fixed:.1%} fixed, {helped:.1%} helped"


def change_in_reading(pages: Checked, kinds: tuple[str, ...]) -> str:
    """The mean change in a page's SMOG, and in its length, when these first fixes are made."""
    checker = checker_for(plainword.Settings())
    grades, growth = [], []
    for (source, format_name), findings in pages:
        fixes = (fix for f in findings for fix in f.suggestions[:1] if fix.kind in kinds)
        before, after = (
            readability_of(checker.survey(text, format_name)[0])
            for text in (source, applied(source, fixes))
        )
        if before.smog and after.smog:
            grades.append(after.smog - before.smog)
            growth.append(after.counts.words / before.counts.words - 1)
    return f"SMOG {mean(grades):+.2f}, words {mean(growth):+.0%}"


def sampled(pages: Checked, places: slice, taken: set[str]) -> list[FirstFix]:
    """One each for some terms not yet `taken`. A hash draws them, so most outlast a change."""
    fixes = [use for use in first_uses(pages) if use.finding.suggestions]
    fixes.sort(key=lambda fix: [hashlib.blake2b(part.encode()).digest() for part in fix.key[:2]])
    by_term = groupby(fixes, lambda fix: fix.finding.term)
    drawn = [next(uses) for term, uses in by_term if term not in taken][: places.stop]
    taken.update(fix.finding.term for fix in drawn)
    return drawn[places]


def print_labels(fixes: list[FirstFix]) -> None:
    """Count the stored labels, and print each fix that has none so that it can be read."""
    labels = {tuple(row[:3]): row[3] for row in datasets.rows(LABELS, header=True)}
    print("First fixes, model-labelled:", dict(Counter(labels.get(f.key, "none") for f in fixes)))
    for fix in fixes:
        if fix.key not in labels:
            print(*fix.key, fix.in_context(), sep="\t")


def main(data: Path) -> None:
    """Print every figure."""
    fixes: list[FirstFix] = []
    taken: set[str] = set()
    for name, texts in technical_texts(data, "set aside").items():
        pages = checked(texts)
        print(f"{name}, {reach(pages)}")
        print("  after every first fix:", change_in_reading(pages, ("replace", "explain")))
        print("  after the replacements:", change_in_reading(pages, ("replace",)))
        fixes += sampled(pages, SAMPLE[name], taken)
    print_labels(fixes)


if __name__ == "__main__":
    main(datasets.data_folder(__doc__))
