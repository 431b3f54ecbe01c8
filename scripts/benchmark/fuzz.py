"""Fuzz a parser with atheris: `python -m scripts.benchmark.fuzz TARGET -max_total_time=600`.

It needs the `fuzzing` dependency group. Anything but a `PlainwordError` is a crash.
"""

import re
import sys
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

with atheris.instrument_imports(include=["plainword"]):
    from plainword.checking.checker import Checker
    from plainword.checking.reasons import account_of
    from plainword.detection.model import Model
    from plainword.errors import PlainwordError
    from plainword.formats.parsing import FormatName
    from plainword.project.baseline.file import read_baseline, write_baseline
    from plainword.project.models import checker_for, model_for, shipped_vocabulary
    from plainword.review.html import row_with_html
    from plainword.review.page import Review
    from plainword.settings import Settings
    from plainword.training.glossary_builder import build_glossary
    from plainword.training.glossary_source import read_glossary

WORK = Path(mkdtemp(prefix="fuzz-"))
SETTINGS = Settings(max_sentence_length=5, max_complex_share=1, max_reading_grade=1)
FORMAT_OF_SUFFIX: tuple[FormatName, ...] = ("markdown", "mdx", "plaintext", "html")
REFERENCE = "Take 500 mg twice a day for a week. Do not drive."
_JSON_VALUE = re.compile(rb'"[^"]*"|\d+|\[[^]]*]|\{[^{}]*}')
_IN_QUOTES = re.compile(r'"((?:[^"\\\n]|\\.){8,200})"')


def _text(data: bytes) -> str:
    return data.decode(errors="surrogateescape")


def _prose(data: bytes) -> None:
    source, language = _text(data), FORMAT_OF_SUFFIX[len(data) % len(FORMAT_OF_SUFFIX)]
    review = Review(
        checker_for(SETTINGS), source, language, "page", lambda _: (REFERENCE, language)
    )
    for mark in review.findings:
        assert source[mark.start.offset : mark.end.offset] == mark.text
        assert all(e.start.offset <= e.end.offset for fix in mark.suggestions for e in fix.edits)
    row_with_html(review)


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
    """As the whole file, and in place of one value, since few changes leave JSON valid."""
    whole = _stored("baseline-1.json")
    values = list(_JSON_VALUE.finditer(whole))
    value = values[len(data) % len(values)]
    for content in (data, whole[: value.start()] + data + whole[value.end() :]):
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
    "glossary": (_glossary, _strings_in("project/test_glossary.py")),
}

if __name__ == "__main__":
    if not sys.argv[1:] or sys.argv[1] not in TARGETS:
        sys.exit(f"name one of: {', '.join(TARGETS)}")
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
