"""Measure the suggestions on public benchmarks and on real pages."""

import hashlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import plainword
from plainword import Finding, Suggestion
from plainword.project.reading import format_of, read_text
from plainword.suggestions.general_words import SURE
from scripts import ROOT, datasets

LABELS = ROOT / "tests/corpus/of-real-pages/first-fixes.tsv"
SAMPLE = 300
SHOWN = 160
"""The characters of context on each side of a fix that is printed to be read."""


class FirstFix(NamedTuple):
    """The first suggestion of a finding in a real page."""

    page: str
    source: str
    suggestion: Suggestion

    @property
    def key(self) -> tuple[str, str, str]:
        """What its label is kept under."""
        return self.page, str(self.suggestion.edits[-1].start.offset), self.suggestion.text

    def in_context(self) -> str:
        """The text around the fix, with the old words struck out beside the new."""
        start, end = self.suggestion.edits[0].start.offset, self.suggestion.edits[-1].end.offset
        after = applied(self.source, self.suggestion)
        new = after[start : len(after) - len(self.source) + end]
        change = f"[-{self.source[start:end]}-]" * (start < end) + f"[+{new}+]"
        text = self.source[max(0, start - SHOWN) : start] + change + self.source[end : end + SHOWN]
        return " ".join(text.split())


def applied(source: str, suggestion: Suggestion) -> str:
    """The source with a suggestion's edits made."""
    for edit in reversed(suggestion.edits):
        source = source[: edit.start.offset] + edit.text + source[edit.end.offset :]
    return source


def substitution_scores(items: list[datasets.Judgement]) -> str:
    """How often people named what `suggest` puts first, among its first three, and when sure."""
    first = among_three = sure = sure_and_right = 0
    for text, start, end, named in items:
        suggestions = plainword.suggest(text, start, end, "plaintext")
        right = [suggestion.text.lower() in named for suggestion in suggestions]
        first += any(right[:1])
        among_three += any(right[:3])
        if suggestions and suggestions[0].confidence >= SURE:
            sure += 1
            sure_and_right += right[0]
    return (
        f"ACC@1 {first / len(items):.3f}, Potential@3 {among_three / len(items):.3f}; "
        f"sure of {sure / len(items):.1%}, with precision {sure_and_right / sure:.3f}"
    )


def page_findings(folder: Path) -> Iterator[tuple[str, str, Finding]]:
    """Each finding in a folder of real pages, with its page's name and text."""
    for path in sorted(folder.iterdir()):
        source = read_text(path)
        yield from ((path.name, source, f) for f in plainword.check(source, format_of(path)))


def sampled_fixes(documents: Path) -> list[FirstFix]:
    """Drawn by a hash of their place, so that most of the sample outlasts a change to plainword."""
    fixes = {
        (fix := FirstFix(page, source, finding.suggestions[0])).key: fix
        for kind in ("plain", "technical")
        for page, source, finding in page_findings(documents / kind)
        if finding.suggestions
    }
    order = sorted(fixes, key=lambda key: hashlib.blake2b(" ".join(key[:2]).encode()).digest())
    return [fixes[key] for key in order[:SAMPLE]]


def print_fix_labels(fixes: list[FirstFix]) -> None:
    """Count the stored labels, and print each fix that has none so that it can be read."""
    labels = {tuple(row[:3]): row[3:] for row in datasets.rows(LABELS, header=True)}
    known = [labels[fix.key] for fix in fixes if fix.key in labels]
    changed = sum(meaning != "kept" for meaning, _ in known)
    grammatical = sum(grammar == "right" for _, grammar in known)
    print(
        f"First fixes, model-labelled: {len(known)} of {len(fixes)} have a label; "
        f"{changed} change the meaning, {grammatical} are grammatical"
    )
    for fix in fixes:
        if fix.key not in labels:
            print(*fix.key, fix.in_context(), sep="\t")


def main(data: Path) -> None:
    """Print every figure."""
    found = [f for *_, f in page_findings(data / "documents/technical") if f.code == "complex-word"]
    helped = sum(bool(finding.suggestions or finding.explanation) for finding in found)
    print(f"Technical findings with help: {helped / len(found):.1%} of {len(found):,}")

    print("TSAR-2022 test:", substitution_scores(datasets.tsar(data, "test")))
    print_fix_labels(sampled_fixes(data / "documents"))


if __name__ == "__main__":
    main(datasets.data_folder(__doc__))
