"""Set the readers of Word, PDF and HTML against independent ones, and try the annotated copies.

It needs pandoc, pdftotext, qpdf and LibreOffice, and the dependency group `office`.
"""

import re
import subprocess
import sys
import unicodedata
import warnings
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from openxml_audit import OpenXmlValidator

import plainword
from plainword.formats.parsing import parse
from plainword.project.reading import format_of
from plainword.project.sources import copy_of, read_source
from scripts import ROOT, datasets
from scripts.evaluate.word_changes import faults_in, letters_of

ENOUGH = 0.99
_GLOSSARY = "and,as well as\nwith,along side\nis,seems\ntext,wording\nin,inside\nof,from\n"


def output_of(*command: str | Path) -> str:
    """What a program prints."""
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


def words_in(text: str) -> Counter[str]:
    """Its runs of letters, however they are cased or ligated."""
    plain = unicodedata.normalize("NFKC", text.replace("\u00ad", "")).lower()
    return Counter(re.findall(r"[^\W\d_]{2,}", plain))


def pandoc(path: Path) -> str:
    """A Word file or an HTML page as pandoc reads it."""
    return output_of("pandoc", "--track-changes=accept", "--columns=9999", "-t", "plain", path)


def print_agreement(kind: str, paths: Iterable[Path], other_reader: Callable[[Path], str]) -> None:
    """The share of the other reader's words that we read, and of ours that it reads."""
    totals: Counter[str] = Counter()
    for path in paths:
        try:
            blocks = parse(read_source(path), format_of(path)).blocks
        except plainword.PlainwordError as error:
            print(" ", error)
            continue
        ours, theirs = words_in(" ".join(b.text for b in blocks)), words_in(other_reader(path))
        both = (ours & theirs).total()
        totals.update(both=both, ours=ours.total(), theirs=theirs.total())
        if both < ENOUGH * max(ours.total(), theirs.total()):
            print(f"  {path.name}: {both} of {theirs.total()} words, among {ours.total()}")
            for name, words in (("missed", theirs - ours), ("extra", ours - theirs)):
                print(f"    {name}:", *(word for word, _ in words.most_common(12)))
    found, right = (totals["both"] / totals[side] for side in ("theirs", "ours"))
    print(f"{kind}: we read {found:.2%} of its {totals['theirs']:,} words; it, {right:.2%} of ours")


def annotated(path: Path, copy: Path) -> str:
    """Write a copy, and give the summary. A glossary of common words makes many changes."""
    glossary = copy.with_name("glossary.csv")
    glossary.write_text(_GLOSSARY, "utf-8")
    flags = ("--output", copy, "--isolated", "--glossary", glossary)
    return output_of(sys.executable, "-m", "plainword", "annotate", path, *flags)


def faults_in_word_copy(path: Path, copy: Path) -> list[str]:
    """How an annotated copy falls short, if it does."""

    def schema_errors(file: Path) -> set[str]:
        return {error.description for error in OpenXmlValidator().validate(file).errors}

    faults = list(
        schema_errors(copy) - schema_errors(path) | {*faults_in(copy)} - {*faults_in(path)}
    )
    if letters_of(copy, accepted=False) != letters_of(path, accepted=False):
        faults.append("rejecting the changes does not give the original")
    old, new = words_in(read_source(path)), words_in(read_source(copy))
    theirs_old, theirs_new = words_in(pandoc(path)), words_in(pandoc(copy))
    if (theirs_new - theirs_old) - (new - old) or (theirs_old - theirs_new) - (old - new):
        faults.append("pandoc accepts other changes than plainword")
    again = copy.with_suffix(".again.docx")
    summary = annotated(copy, again)
    notes = [tuple(note) for note in copy_of(again).earlier_notes]
    if " 0 tracked" not in summary or len(set(notes)) < len(notes):
        faults.append("annotating it again adds duplicates")
    return faults


def print_sameness(leaflets: Path, scratch: Path) -> None:
    """Save each leaflet and its source in every format, and see that nothing depends on which."""
    texts = sorted(leaflets.glob("*.md"))
    for text in texts:
        for suffix in (".docx", ".html"):
            output_of("pandoc", "-f", "gfm", text, "-o", scratch / text.with_suffix(suffix).name)
    output_of(
        "soffice",
        "--headless",
        "--convert-to",
        "pdf",
        "--outdir",
        scratch,
        *scratch.glob("*.*.docx"),
    )

    def results(leaflet: Path, source: Path) -> tuple[set[str], Counter[str]]:
        terms = {f.term for f in plainword.check_file(leaflet, settings=plainword.Settings())}
        found = plainword.compare(leaflet, source).differences
        return terms, Counter(difference.kind for difference in found if difference.serious)

    pairs = [
        (t, t.with_name(t.name.replace(".leaflet", ".source")))
        for t in texts
        if ".leaflet" in t.name
    ]
    for suffix in (".docx", ".html", ".pdf"):
        same: Counter[str] = Counter()
        for pair in pairs:
            leaflet, source = (scratch / text.with_suffix(suffix).name for text in pair)
            (terms, kinds), (own_terms, own_kinds) = results(*pair), results(leaflet, source)
            same.update(terms=terms == own_terms, differences=kinds == own_kinds)
            if (terms, kinds) != (own_terms, own_kinds):
                print(
                    f"  {leaflet.name}: {terms ^ own_terms or ''} {dict(kinds)} {dict(own_kinds)}"
                )
        print(f"As {suffix}, of {len(pairs)} leaflets these are the same: {dict(same)}")


def main(data: Path) -> None:
    """Print every figure, and each file that falls short."""
    warnings.simplefilter("ignore", plainword.PlainwordWarning)
    folder = data / "formats"
    word_files, pdfs = sorted(folder.glob("docx*/*.docx")), sorted(folder.glob("pdf/*.pdf"))
    print_agreement("Word", word_files, pandoc)
    print_agreement("PDF", pdfs, lambda path: output_of("pdftotext", path, "-"))
    pages = [
        p.with_name(p.name.replace(".expected", ""))
        for p in sorted(folder.glob("html/*.expected.html"))
    ]
    print_agreement("HTML", pages, lambda path: pandoc(path.with_suffix(".expected.html")))
    with TemporaryDirectory() as scratch:
        print_sameness(ROOT / "tests/corpus/cases/more-leaflets", Path(scratch))
        copies = {path: Path(scratch, path.name) for path in (*word_files, *pdfs)}
        made = [annotated(*pair) for pair in copies.items()]
        print("Tracked changes:", sum(map(int, re.findall(r"(\d+) tracked", " ".join(made)))))
        output_of(
            "soffice",
            "--headless",
            "--convert-to",
            "txt",
            "--outdir",
            scratch,
            *map(copies.__getitem__, word_files),
        )
        for path, copy in copies.items():
            if not copy.exists():
                faults = ["no copy"]
            elif path in pdfs:
                faults = ["qpdf finds an error"] * (
                    "No syntax" not in output_of("qpdf", "--check", copy)
                )
            else:
                faults = faults_in_word_copy(path, copy)
                faults += ["LibreOffice cannot open it"] * (not copy.with_suffix(".txt").exists())
            for fault in faults:
                print(f"  {path.name}: {fault}")
    print(f"Tried {len(copies)} annotated copies.")


if __name__ == "__main__":
    main(datasets.data_folder(__doc__))
