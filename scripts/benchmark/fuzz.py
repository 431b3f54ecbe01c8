"""Fuzz a parser with atheris: `python -m scripts.benchmark.fuzz TARGET -max_total_time=600`.

It needs the `fuzzing` dependency group. Anything but a `PlainwordError` is a crash.
"""

import re
import sys
import warnings
import zlib
from collections.abc import Callable
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from tempfile import mkdtemp

import atheris
import msgpack

from plainword import compare
from plainword.project.models import shipped_vocabulary
from scripts import ROOT
from scripts.benchmark.files import pdf_file, word_file

with atheris.instrument_imports(include=["plainword"]):
    from plainword.checking.checker import Checker
    from plainword.checking.reasons import account_of
    from plainword.detection.model import Model
    from plainword.editing.annotating import annotated
    from plainword.errors import PlainwordError
    from plainword.formats.parsing import FormatName
    from plainword.project.baseline.file import read_baseline, write_baseline
    from plainword.project.models import checker_for, model_for, shipped_vocabulary
    from plainword.project.patterns import Patterns
    from plainword.project.reading import format_of
    from plainword.project.sources import read_source
    from plainword.review.changes import changes_between
    from plainword.review.html import row_with_html
    from plainword.review.page import Review
    from plainword.review.record import read_copy
    from plainword.settings import Settings, override
    from plainword.training.glossary_builder import build_glossary
    from plainword.training.glossary_source import read_glossary

WORK = Path(mkdtemp(prefix="fuzz-"))
SETTINGS = Settings(
    max_sentence_length=5,
    max_complex_share=1,
    max_reading_grade=1,
    style="nhs",
    quiet_topics=True,
    fields=["*"],
)
FORMAT_OF_SUFFIX: tuple[FormatName, ...] = ("markdown", "mdx", "plaintext", "html")
REFERENCE = "Take 500 mg twice a day for a week. Do not drive."
_JSON_VALUE = re.compile(rb'"[^"]*"|\d+|\[[^]]*]|\{[^{}]*}')
_MOST_ELEMENTS = 300
_OF_WORD = """p r t pPr rPr tbl tr tc tcPr trPr gridSpan gridBefore vMerge ins del delText moveFrom
    moveTo strike vanish vertAlign numPr numId ilvl pStyle outlineLvl br tab sym fldChar instrText
    fldSimple hyperlink sdt sdtContent drawing txbxContent footnoteReference framePr lang b"""
_OF_FORMULAS = "oMath f num den sSup sSub e sup sub d rad r t"
_ELEMENTS = [f"w:{n}" for n in _OF_WORD.split()] + [f"m:{n}" for n in _OF_FORMULAS.split()]
_VALUES = ("1", "0", "superscript", "restart", "-1", "99999999999", "", "Heading1", "es")
_WORDS = ("Take 5.0 mg ", "an analgesic", "dys", "pnoea. ", " (", "9", "&amp;\t", "ECG\n", "")
_IN_QUOTES = re.compile(r'"((?:[^"\\\n]|\\.){8,200})"')


def _text(data: bytes) -> str:
    return data.decode(errors="surrogateescape")


def _prose(data: bytes) -> None:
    _review(_text(data), FORMAT_OF_SUFFIX[len(data) % len(FORMAT_OF_SUFFIX)])


def _review(source: str, language: FormatName) -> None:
    review = Review(
        checker_for(SETTINGS), source, language, "page", lambda _: (REFERENCE, "plaintext")
    )
    for mark in review.findings:
        assert source[mark.start.offset : mark.end.offset] == mark.text
        assert all(e.start.offset <= e.end.offset for fix in mark.suggestions for e in fix.edits)
    row_with_html(review)


def _fields(data: bytes) -> None:
    text = _text(data)
    pages: list[tuple[str, FormatName]] = [
        (text, "json"), (text, "yaml"), (f"+++\n{text}\n+++\n", "markdown"),
    ]  # fmt: skip
    for page in pages:
        with suppress(PlainwordError):
            _review(*page)


def _file(name: str, content: bytes) -> None:
    """It is reviewed and annotated, and its annotated copy must open too."""
    (file := WORK / name).write_bytes(content)
    _review(read_source(file), format_of(file))
    file.write_bytes(annotated(file, checker_for(SETTINGS), []).data)
    try:
        read_source(file)
    except PlainwordError as error:
        raise AssertionError(error) from error


def _word(data: bytes) -> None:
    """Few changes leave XML valid, so each byte opens or closes an element, or adds some text."""
    parts: list[str] = []
    opened: list[str] = []
    for byte in data[:_MOST_ELEMENTS]:
        if byte < len(_ELEMENTS):
            opened.append(_ELEMENTS[byte])
            parts.append(f'<{opened[-1]} w:val="{_VALUES[len(parts) % len(_VALUES)]}">')
        elif byte % 2 and opened:
            parts.append(f"</{opened.pop()}>")
        else:
            parts.append(f"<w:r><w:t>{_WORDS[byte // 2 % len(_WORDS)]}</w:t></w:r>")
    parts += (f"</{name}>" for name in reversed(opened))
    _file("page.docx", word_file(f"<w:p></w:p>{''.join(parts)}"))


def _pdf(data: bytes) -> None:
    _file("page.pdf", pdf_file(data))


def _signed(data: bytes) -> None:
    whole = _stored("signed-1.html")
    for content in (data, _with_one_value(whole, data)):
        with suppress(PlainwordError):
            for before, now in zip(
                read_copy(_text(whole)).pages, read_copy(_text(content)).pages, strict=False
            ):
                changes_between(before, now)
                changes_between(now, before)


def _patterns(data: bytes) -> None:
    """Those of a `.gitignore`, and a team's phrases."""
    lines = _text(data).split("\n")
    Patterns(lines).verdict(lines[-1].split("/"), is_folder=True)
    table = {"rule": "hard-number", "mark": lines[:1], "quiet": lines[1:]}
    checker_for(override(SETTINGS, {"phrases": [table]})).check(_text(data), "plaintext")


def _with_one_value(whole: bytes, data: bytes) -> bytes:
    """Few changes leave JSON valid, so `data` takes the place of one value."""
    values = list(_JSON_VALUE.finditer(whole))
    value = values[len(data) % len(values)]
    return whole[: value.start()] + data + whole[value.end() :]


def _directives(data: bytes) -> None:
    comments = (f"<!-- plainword{part} -->" for part in _text(data).split("|"))
    _prose(" Take 5 mg for dyspnoea. ".join(comments).encode(errors="surrogateescape"))


def _quantities(data: bytes) -> None:
    one, _, other = _text(data).partition("|")
    compare(one or "x", other or REFERENCE, language="plaintext")


def _model(data: bytes) -> None:
    """The checksum is made right, or no change would get past it."""
    file = msgpack.packb(
        {"plainword": "model", "version": 1, "crc32": zlib.crc32(data), "body": data}
    )
    for content in (data, file):
        with suppress(PlainwordError):
            checker = Checker(SETTINGS, Model.read(BytesIO(content), "model"), shipped_vocabulary())
            checker.check("The nurse said that your dialysis is for dyspnoea.", "markdown")
            account_of("dialysis", checker)


def _baseline(data: bytes) -> None:
    for content in (data, _with_one_value(_stored("baseline-1.json"), data)):
        with suppress(PlainwordError):
            (file := WORK / "baseline.json").write_bytes(content)
            write_baseline(file, baseline := read_baseline(file))
            assert read_baseline(file) == baseline


def _glossary(data: bytes) -> None:
    glossary = build_glossary(read_glossary(_text(data), "glossary"), shipped_vocabulary())
    checker = Checker(SETTINGS, model_for(SETTINGS), shipped_vocabulary(), glossary)
    checker.check(f"You need a {_text(data)}", "markdown")


def _strings_in(tests: str) -> list[bytes]:
    texts = (
        text
        for file in ROOT.glob(f"tests/{tests}")
        for text in _IN_QUOTES.findall(file.read_text("utf-8"))
    )
    return [text.replace("\\n", "\n").encode() for text in texts]


def _stored(name: str) -> bytes:
    return (ROOT / "tests/cli" / name).read_bytes()


TARGETS: dict[str, tuple[Callable[[bytes], None], list[bytes]]] = {
    "prose": (_prose, _strings_in("text/*.py") + _strings_in("suggestions/*.py")),
    "directives": (
        _directives,
        [b": off|: on|: allow a, b|: reference 'a.md'|: accept 0a (x)|-of"],
    ),
    "quantities": (_quantities, _strings_in("comparison/*.py")),
    "model": (
        _model,
        [_stored("format-1.msgpack"), msgpack.unpackb(_stored("format-1.msgpack"))["body"]],
    ),
    "baseline": (_baseline, [_stored("baseline-1.json"), b'[{"a": null}, 1.5, "b"]']),
    "fields": (
        _fields,
        [
            b'{"a": ["An\\n\\u00e9 analgesic"]}',
            b"a: >-\n  An analgesic\nb: &x ['it''s renal', *x]",
            b'[[a]]\nb = """\\\n renal"""',
        ],
    ),
    "word": (_word, [bytes([0, 100, 102, 101, 5, 6, 7, 0, 104, 106])]),
    "pdf": (
        _pdf,
        [b"BT /F 10 Tf 50 700 Td (An anal-) Tj 0 -12 Td (gesic 10) Tj /F 6 Tf 4 Ts (9) Tj ET"],
    ),
    "signed": (_signed, [_stored("signed-1.html"), b'[{"a": null}, 1.5, "b"]']),
    "patterns": (
        _patterns,
        [b"the very? [old/aged] $\naddict* #", b"!docs/**/[a-c]*.md \ndocs/b.md"],
    ),
    "glossary": (_glossary, _strings_in("project/test_glossary.py")),
}

if __name__ == "__main__":
    if not sys.argv[1:] or sys.argv[1] not in TARGETS:
        sys.exit(f"name one of: {', '.join(TARGETS)}")
    warnings.simplefilter("ignore")
    target, seeds = TARGETS[sys.argv[1]]
    (corpus := WORK / "corpus").mkdir()
    for number, seed in enumerate(seeds):
        (corpus / str(number)).write_bytes(seed)

    def attempt(data: bytes) -> None:
        with suppress(PlainwordError):
            target(data)

    atheris.Setup(
        [sys.argv[0], str(corpus), "-timeout=10", f"-artifact_prefix={WORK}/", *sys.argv[2:]],
        attempt,
    )
    atheris.Fuzz()
