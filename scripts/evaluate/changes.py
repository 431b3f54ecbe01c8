"""List how the findings, fixes, figures and differences on real pages differ between commits."""

import argparse
import json
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from scripts import ROOT
from scripts.commits import python_at

CORPUS = ROOT / "tests/corpus"
SHOWN = 50
"""The characters of context on each side of a finding."""


def output(python: str, *arguments: object) -> Any:
    """A command's JSON. Only the command line is used, since every commit has the same one."""
    command = [python, "-m", "plainword", *map(str, arguments), "--output-format=json"]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    return json.loads(run.stdout) if run.stdout else sys.exit(run.stderr)


def findings(python: str, pages: Path) -> Iterator[str]:
    """A line for each finding at the strictest level, and one for each of its fixes."""
    flags = "--level=strict", "--mark-drug-names", "--max-sentence-length=25"
    for found in output(python, "check", pages / "plain", pages / "technical", *flags):
        path, start, end = Path(found["path"]), found["start"], found["end"]
        source = path.read_bytes().decode("utf-8-sig", "replace")
        before = source[max(0, start["offset"] - SHOWN) : start["offset"]]
        context = f"{before}[{found['text']}]{source[end['offset'] : end['offset'] + SHOWN]}"
        place = f"{path.name}:{start['line']}:{start['column']}"
        yield f"{place} {found['code']} {' '.join(context.split())} | {found['message']}"
        yield from (f"{place} fix: {fix['text']}" for fix in found["suggestions"])


def figures(python: str, pages: Path) -> Iterator[str]:
    """A line for each page."""
    for page in output(python, "report", pages / "plain", pages / "technical")["pages"]:
        shown = (f"{name} {page[name]}" for name in ("words", "sentences", "flesch_kincaid"))
        yield f"{Path(page['path']).name}: {', '.join(shown)}"


def differences(python: str, data: Path) -> Iterator[str]:
    """A line for each serious one, between real sources and their patient texts or leaflets."""
    pairs = [
        (patient, patient.with_name(patient.name.replace("patient", "professional")))
        for patient in (data / "similarity/labels").glob("*.patient.md")
    ]
    for leaflet in (CORPUS / "of-real-pages/leaflets").glob("*.md"):
        pairs += ((leaflet, p) for p in (data / "documents/technical").glob(f"{leaflet.stem}.*"))
    for rewrite, reference in pairs:
        for found in output(python, "compare", rewrite, "--reference", reference)["differences"]:
            if found["serious"]:
                yield f"{rewrite.name} {found['kind']}: {found['message']}"


def lines_at(commit: str | None, data: Path) -> Counter[str]:
    """All that is compared."""
    python, pages = python_at(commit), data / "documents"
    return Counter([*findings(python, pages), *figures(python, pages), *differences(python, data)])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of public data")
    parser.add_argument("old", help="a commit")
    parser.add_argument("new", nargs="?", help="a commit (default: the working tree)")
    options = parser.parse_args()
    old, new = (lines_at(commit, options.data.resolve()) for commit in (options.old, options.new))
    changes = [(line, "-") for line in old - new] + [(line, "+") for line in new - old]
    for line, sign in sorted(changes, key=lambda change: change[0].split()[0]):
        print(sign, line)
    print(f"{len(old - new)} lines went and {len(new - old)} came, of {old.total():,}.")
