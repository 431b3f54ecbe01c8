"""Find each number of every real page and file in its report's text, unchanged.

The numbers come from readers that share no code with plainword's: pandoc for Markdown and Word,
pdftotext for PDF, and Chromium for HTML. It needs those three programs.
"""

import re
import subprocess
import sys
import unicodedata
import xml.etree.ElementTree as ET
import zipfile
from collections import Counter
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from scripts import datasets
from scripts.chromium import chromium

_NUMBER = re.compile(r"\^?\d+(?:[.,]\d+)*")
_RAISED = re.compile("[⁰¹²³⁴-⁹]+")
# These are arrows in the font Wingdings 3, which pdftotext prints as figures.
_NOT_NUMBERS = {"statin-decision.pdf": Counter({"6": 3})}
_FRONT_MATTER = re.compile(r"\A---\n.*?\n---\n", re.DOTALL)
# The text that a browser shows, with a sign before each superscript, so that 10⁹ is not 109.
# The report's own words, such as "Page 2 of the PDF", must not stand in for a number that it lost.
_TEXT = """(root) => {
  root.querySelectorAll("details").forEach((each) => (each.open = true));
  root.querySelectorAll("sup").forEach((each) => each.prepend("^"));
  root.querySelectorAll(":is(msup, msubsup) > :last-child").forEach((each) => each.prepend("^"));
  root.querySelectorAll(".text:not(.pdf) .marker").forEach((each) => each.remove());
  root.querySelectorAll(".text :is(.part, .grave, .tag)").forEach((each) => each.remove());
  return root.innerText;
}"""


def numbers_in(text: str) -> Counter[str]:
    """A decimal or a thousand is one number, and a superscript keeps its sign."""
    plain = _RAISED.sub(lambda found: "^" + unicodedata.normalize("NFKC", found[0]), text)
    return Counter(_NUMBER.findall(plain.replace("^^", "^")))


def output_of(*command: str | Path, given: str | None = None) -> str:
    """What a program prints."""
    return subprocess.run(command, input=given, capture_output=True, text=True, check=True).stdout


def word_html(path: Path) -> str:
    """Where pandoc refuses the file, the paragraphs of its XML."""
    try:
        html = output_of("pandoc", "--track-changes=accept", "--mathml", "-t", "html", path)
    except subprocess.CalledProcessError:
        body = ET.fromstring(zipfile.Path(path, "word/document.xml").read_bytes())
        return "".join(f"<p>{escape(''.join(p.itertext()))}" for p in body.iterfind(".//{*}p"))
    # Pandoc numbers the notes itself.
    return re.sub(r'<a\s+href="#fn\d+"[^>]*>.*?</a>', "", html, flags=re.DOTALL)


def source_text(path: Path, tab: Page) -> str:
    """As another program reads it."""
    if path.suffix == ".pdf":
        return output_of("pdftotext", "-raw", path, "-")
    html = word_html(path) if path.suffix == ".docx" else path.read_text("utf-8-sig", "replace")
    if path.suffix == ".txt":
        return html
    matter = ""
    if path.suffix == ".md":
        matter = found[0] if (found := _FRONT_MATTER.match(html)) else ""
        html = output_of("pandoc", "-f", "gfm", "-t", "html", given=html[len(matter) :])
    # Without its scripts and styles a page hides nothing, and loads nothing.
    tab.set_content(re.sub(r"(?is)<(script|style)\b.*?</\1\s*>", "", html))
    return f"{matter} {tab.locator('body').evaluate(_TEXT)}"


def main(data: Path) -> None:
    """Print each number that is missing, and fail if any is."""
    folders = (data / "documents", data / "formats")
    kinds = (".md", ".txt", ".html", ".docx", ".pdf")
    paths = sorted(p for folder in folders for p in folder.glob("*/*") if p.suffix in kinds)
    totals: Counter[str] = Counter()
    with chromium() as browser, TemporaryDirectory() as scratch:
        source_tab, report_tab = (browser.new_page(offline=True) for _ in range(2))
        source_tab.route("**/*", lambda route: route.abort())
        for path in paths:
            report = Path(scratch, "report.html")
            output_of(
                sys.executable, "-m", "plainword", "report", path, "--isolated", "--output", report
            )
            report_tab.goto(report.as_uri())
            text = report_tab.locator(".columns .text").evaluate(_TEXT)
            if path.suffix == ".pdf":
                # pdftotext cannot tell a superscript.
                text = unicodedata.normalize("NFKC", text.replace("^", ""))
            shown, wanted = numbers_in(text), numbers_in(source_text(path, source_tab))
            wanted -= _NOT_NUMBERS.get(path.name, Counter())
            totals.update(files=1, numbers=wanted.total(), missing=(wanted - shown).total())
            if missing := wanted - shown:
                print(f"  {path.name}: {dict(missing)} of {wanted.total()}")
    found = totals["numbers"] - totals["missing"]
    print(f"Found {found:,} of {totals['numbers']:,} numbers in {totals['files']} files.")
    sys.exit(bool(totals["missing"]))


if __name__ == "__main__":
    main(datasets.data_folder(__doc__))
