"""Drop each real Word, PDF, HTML and text file on the page, and compare with the command line."""

import argparse
import json
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from scripts.chromium import chromium
from scripts.web.driving import PATIENCE_MS, drop, served, wait_for_marks
from scripts.web.folder import build

_SUFFIXES = (".docx", ".pdf", ".html", ".txt")
# A mark that crosses the edge of bold type, say, is in several parts.
_MARKED = """() => [...document.querySelectorAll("#draft .term")].map((part) => part.textContent)"""
_LISTED = """() => [...document.querySelectorAll(".term-entry, .style-entry, .risk-entry")]
    .map((entry) => [entry.className, Number(/×(\\d+)$/.exec(entry.textContent)?.[1] ?? 1)])"""
_ABOUT_A_TERM = ("complex-word", "unexplained-abbreviation")

Seen = tuple[str, int, int, int]
"""The letters of all marked terms in order; and how many terms, uses and other findings."""


def on_the_command_line(file: Path, style: str) -> Seen | None:
    """None if it finds no text there, or refuses the file."""
    flags = ["--isolated", "--output-format", "json", *(["--style", style] if style else [])]
    command = [sys.executable, "-m", "plainword", "check", *flags, str(file)]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode > 1 or "no text" in done.stderr:
        return None
    findings = json.loads(done.stdout)
    terms = [each for each in findings if each["code"] in _ABOUT_A_TERM]
    written = (each["text"] for each in terms)
    if file.suffix == ".html":
        written = (re.sub(r"<[^>]*>|&\S+?;", "", text) for text in written)
    names = {(each["code"], each["term"]) for each in terms}
    return _letters("".join(written)), len(names), len(terms), len(findings) - len(terms)


def in_the_page(tab: Page, file: Path) -> Seen | None:
    """None if it refuses the file."""
    drop(tab, file.name, file.read_bytes())
    opened = tab.get_by_text(f"Opened {file.name}.")
    question, refusal = tab.locator("#question[open]"), tab.locator(".notice")
    opened.or_(question).or_(refusal).wait_for(timeout=PATIENCE_MS)
    if refusal.count():
        return None
    if question.count():
        tab.click("#question-yes")
    opened.wait_for()
    wait_for_marks(tab)
    listed = tab.evaluate(_LISTED)
    terms = [uses for kind, uses in listed if "term-entry" in kind]
    others = sum(uses for _, uses in listed) - sum(terms)
    return _letters("".join(tab.evaluate(_MARKED))), len(terms), sum(terms), others


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--style", choices=("nhs", "us"), default="")
    options = parser.parse_args()
    folders = (options.data / "formats", options.data / "documents")
    found = (file for folder in folders for file in folder.glob("*/*") if file.suffix in _SUFFIXES)
    totals: Counter[str] = Counter()
    with TemporaryDirectory() as folder:
        build(Path(folder))
        Path(folder, "plainword.toml").write_text(f'style = "{options.style}"', "utf-8")
        with served(Path(folder)) as address, chromium() as browser:
            (tab := browser.new_page()).goto(address)
            for file in sorted(found):
                wanted, seen = on_the_command_line(file, options.style), in_the_page(tab, file)
                totals.update(files=1, same=wanted == seen, empty=not wanted)
                totals.update(uses=wanted[2] if wanted else 0, others=wanted[3] if wanted else 0)
                if wanted != seen:
                    print(f"{file.name}: {wanted and wanted[1:]}, but {seen and seen[1:]} here")
    print(
        f"The same on {totals['same']} of {totals['files']} files ({totals['empty']} with no "
        f"text): {totals['uses']:,} uses of terms, {totals['others']:,} other findings."
    )
    sys.exit(totals["same"] != totals["files"])


if __name__ == "__main__":
    main()
