"""Check hostile pages at two sizes, under a cap on memory and time. It needs Linux.

Each must end in time that grows with its size, or be refused by name.
"""

import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.benchmark.files import pdf_file, word_file

SMALL, LARGE = 250_000, 1_000_000
_MOST_BYTES = 2 << 30
_MOST_SECONDS = 60
# Four times the text, with room for a busy machine.
_MOST_GROWTH = 7


def _repeat(unit: str, before: str = "", after: str = "") -> Callable[[int], str]:
    return lambda size: before + unit * (size // len(unit)) + after


def _nested(opener: str, closer: str) -> Callable[[int], str]:
    return lambda size: f"{opener * (n := size // len(opener + closer))}dyspnoea{closer * n}"


def _new_words(size: int) -> str:
    letters = str.maketrans("0123456789", "bacedifogu")
    return " ".join(f"the {n:06}itis".translate(letters) for n in range(size // 15))


UNCLOSED = (
    "<a ", "<div>", "<a b='", "[", "[a](", "![", "[[", "(", "<!--", "<!-- plainword: off ",
    "{{", "{%", "{#", "{", "{/*", "$", "$$ ", "\\(", "`", "``` ", "*a ", "_a", "~~",
    "<pre>", "<Tab x={", "&", ":::a\n", "!!! a\n", "[^", '"', "{% raw %}", "<![CDATA[",
)  # fmt: skip
PAGES: dict[str, Callable[[int], str]] = {
    "one line": _repeat("Take an analgesic if you have dyspnoea. "),
    "one sentence": _repeat("take an analgesic for dyspnoea and "),
    "one word": _repeat("a"),
    "one word in capitals": _repeat("AB"),
    "one hyphenated word": _repeat("renal-"),
    "one dotted word": _repeat("a."),
    "one number": _repeat("1,"),
    "one gap": _repeat(" ", "an analgesic", "dyspnoea"),
    "one gap of marks": _repeat("_", "an analgesic", "x dyspnoea"),
    "accents": _repeat("\u0301", "dyspnoea"),
    "all jargon": _repeat("myocardial dyspnoea ECG b.i.d. pruritus "),
    "all glosses": _repeat("dyspnoea (called ECG, or pruritus) means "),
    "open glosses": _repeat("dyspnoea ("),
    "all names": _repeat("Dr Renal Department Of "),
    "all doses": _repeat("take 5.0 mg >.5µg @ 2 500mg tablets "),
    "all chances": _repeat("1 in 20 or 14.3% or 3 in 1,000 twice as likely "),
    "all passives": _repeat("is not being usually taken as directed by diabetics regularly "),
    "all capitals": _repeat("DON'T DRIVE "),
    "another language": _repeat("Hable con su médico. Tell the nurse. Привет мир. "),
    "new words": _new_words,
    "nested quotes": _repeat(">", after=" dyspnoea"),
    "nested lists": _repeat("- ", after="dyspnoea"),
    "a staircase": lambda size: "".join(f"{'  ' * n}- renal\n" for n in range(int(size**0.5))),
    "nested emphasis": _nested("*_", "_*"),
    "nested links": _nested("[", "](a)"),
    "nested tags": _nested("<b>", "</b>"),
    "a long table": _repeat("| dyspnoea | 5 mg |\n", "| a | b |\n|-|-|\n"),
    "a wide table": lambda size: (
        "|a" * (size // 8) + "|\n" + "|-" * (size // 8) + "|\n" + "|b\n" * (size // 6)
    ),
    "short lines": _repeat("a\n"),
    "short paragraphs": _repeat("ECG\n\n"),
    "emphasis": _repeat("*a* "),
    "directives": _repeat(
        "<!-- plainword: off --><!-- plainword: on -->renal <!-- plainword: allow a b -->"
    ),
    "front matter": _repeat("title: dyspnoea\n", "---\n", "---\n"),
    "NUL bytes": _repeat("a\0\0 dyspnoea "),
    "escaped surrogates": _repeat("\\ud800 renal ", '---\ntitle: "', '"\n---\n'),
} | {f"unclosed {opener!r}": _repeat(opener, after=" dyspnoea") for opener in UNCLOSED}

_RUN = "<w:r><w:t>an analgesic </w:t></w:r>"
_WORD_BODIES = {
    "many paragraphs": _repeat(f"<w:p>{_RUN}</w:p>"),
    "many runs": _repeat(_RUN, "<w:p>", "</w:p>"),
    "joined paragraphs": _repeat(f"<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>{_RUN}</w:p>"),
    "many cells": _repeat(f"<w:tc><w:p>{_RUN}</w:p></w:tc>", "<w:tbl><w:tr>", "</w:tr></w:tbl>"),
    "nested tables": _nested("<w:tbl><w:tr><w:tc>", "</w:tc></w:tr></w:tbl>"),
    "open fields": _repeat(f'<w:p><w:r><w:fldChar w:fldCharType="begin"/></w:r>{_RUN}</w:p>'),
}
_PDF_PAGES = {
    "one line": _repeat("(renal ) Tj ", "BT /F 1 Tf 9 400 Td ", "ET"),
    "many lines": _repeat("(an anal-) Tj 0 -.01 Td ", "BT /F .008 Tf 9 790 Td ", "ET"),
    "scattered words": lambda size: "".join(
        f"BT /F 2 Tf {n * 37 % 590} {n * 91 % 797} Td (renal) Tj ET\n" for n in range(size // 36)
    ),
}
_DATA = {
    "many values": _repeat('"an analgesic", ', '{"a": [', '""]}'),
    "many escapes": _repeat("\\u00e9\\n renal ", '{"a": "', '"}'),
    "nested values": _nested('{"a": [', "]}"),
}
CASES = {
    ".docx": _WORD_BODIES,
    ".pdf": _PDF_PAGES,
    **dict.fromkeys((".json", ".yaml"), _DATA),
    **dict.fromkeys((".md", ".mdx", ".txt", ".html"), PAGES),
}


def _content(suffix: str, text: str) -> bytes:
    if suffix == ".docx":
        return word_file(text)
    return pdf_file(text.encode()) if suffix == ".pdf" else text.encode()


def _cap() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (_MOST_BYTES, _MOST_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (_MOST_SECONDS, _MOST_SECONDS))


def _fault(name: str, suffix: str, command: list[str]) -> str | None:
    times = []
    with TemporaryDirectory() as folder:
        page = Path(folder, f"page{suffix}")
        for size in (SMALL, LARGE):
            page.write_bytes(_content(suffix, CASES[suffix][name](size)))
            start = time.perf_counter()
            run = subprocess.run(
                [sys.executable, "-m", "plainword", *command, "--isolated", page],
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                text=True,
                check=False,
            )
            times.append(time.perf_counter() - start)
            is_expected = (
                run.stderr.startswith((f"error: {page}", f"warning: {page}"))
                or "not in English" in run.stderr
            )
            if run.returncode < 0 or (run.stderr and not is_expected):
                return f"{name} in {suffix}: status {run.returncode}, {run.stderr[-200:]}"
    print(
        f"{name} in {suffix}: {times[0]:.1f} s, {times[1]:.1f} s {run.stderr.strip()}", flush=True
    )
    return f"{name} in {suffix}: too slow" if times[1] > _MOST_GROWTH * times[0] else None


if __name__ == "__main__":
    _cap()
    command = sys.argv[1:] or [
        "check",
        "--output-format=json",
        "--style=nhs",
        "--quiet-topics",
        "--fields=*",
        "--max-complex-share=1",
    ]
    cases = [(name, suffix) for suffix, pages in CASES.items() for name in pages]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        faults = list(filter(None, pool.map(lambda case: _fault(case[0], case[1], command), cases)))
    sys.exit("\n".join(faults) or 0)
