"""What goes to a pipe is the same on every system: UTF-8, LF, and paths with slashes."""

import subprocess
import sys
from pathlib import Path

import pytest

from plainword.cli.formats import FORMATS

PAGE, OTHER = str(Path("docs/é.md")), str(Path("docs/b.md"))


def piped(*arguments):
    result = subprocess.run(
        [sys.executable, "-m", "plainword", *arguments], capture_output=True, check=False
    )
    return result.stdout.decode(), result.stderr.decode()


@pytest.fixture(autouse=True)
def _pages(project, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    project(PAGE, "💊 Your dyspnoea is “bad”. Take 5 µg.\r\n")
    project(OTHER, "Your pruritus is bad. Take 6 µg.\r\n")


@pytest.mark.parametrize(
    "arguments",
    [
        *(("check", "docs", f"--output-format={name}") for name in FORMATS),
        *(
            ("report", "docs", f"--output-format={name}")
            for name in ("full", "json", "csv", "html")
        ),
        ("compare", PAGE, "--reference", OTHER),
        ("report", PAGE, "--output", str(Path("docs/é.html"))),
    ],
    ids=lambda arguments: ascii(" ".join(arguments)),
)
def test_results(arguments):
    output, errors = piped(*arguments)
    assert any(f"docs/{name}." in output for name in ("é", "\\u00e9", "%C3%A9", "&#233;"))
    assert not any(wrong in output + errors for wrong in ("\r", "docs\\", "\\U0001f48a"))


def test_errors():
    _, errors = piped("check", str(Path("docs/💊.md")))
    assert errors == "error: docs/💊.md: no such file or directory\n"


def test_workers_change_nothing():
    assert piped("check", "docs", "--jobs=2") == piped("check", "docs", "--jobs=1")
