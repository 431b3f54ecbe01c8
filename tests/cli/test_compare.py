import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def compare(run, project):
    def compare(rewrite, reference, *flags):
        project("new.md", rewrite)
        project("old.txt", reference)
        return run("compare", "new.md", "--reference", "old.txt", *flags)

    return compare


def test_both_passages_are_shown_with_their_marks(compare):
    status, output, _ = compare("Take 50 mg.\u202e!\n", "Take 5 mg. It tastes of mint.\n")
    assert status == 1
    assert " 1 | Take [[5 mg]](1). [[It tastes of mint.]](2)\n" in output
    assert " 1 | Take [[50 mg]](1). !\n" in output
    assert output.index("Serious differences") < output.index("Other omissions")
    assert "old.txt:1:6, new.md:1:6" in output


def test_json_is_as_the_manual_shows_it(compare):
    manual = (ROOT / "docs/comparison.md").read_text("utf-8")
    shown = json.loads(re.search(r"```json\n(.*?)```", manual, re.DOTALL)[1])
    found = json.loads(compare("Take 50 mg.", "Take 5 mg.", "--output-format", "json")[1])
    assert found.keys() == shown.keys()
    assert found["differences"] == shown["differences"]


def test_the_example_in_the_manual(run, monkeypatch):
    manual = (ROOT / "docs/comparison.md").read_text("utf-8")
    command, shown = re.search(r"\$ plainword (.*?)\n(.*?)```", manual, re.DOTALL).groups()
    monkeypatch.chdir(ROOT)
    assert run(*command.split())[1].startswith(shown)


def test_the_exit_status(compare):
    assert compare("Rest.", "Rest. It is sunny.")[0] == 0
    assert compare("Rest.", "Rest. It is sunny.", "--min-score", "3.9")[0] == 1
    assert compare("Drive.", "Do not drive.", "--exit-zero")[0] == 0


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_windows_saves_it(compare, encoding):
    saved = "Don’t take over 50 µg.\r\nKeep it at 5°C.\r\n".encode(encoding)
    status, output, _ = compare("Do not take over 50 mcg. Keep it at 5 degrees.", saved)
    assert (status, "no differences of these kinds" in output) == (0, True)


def test_standard_input(run, project):
    project("old.txt", "Take 5 mg.")
    assert run("compare", "-", "--reference", "old.txt", stdin=b"Take **5** mg.")[0] == 0
    assert run("compare", "-", "--reference", "-")[0] == 2


def test_a_missing_or_empty_file(compare, run):
    assert compare(" \n", "Rest.")[::2] == (
        2,
        "error: the rewrite has no words; choose some prose, as code is not compared\n",
    )
    status, _, errors = run("compare", "old.txt", "--reference", "gone.md")
    assert (status, errors) == (
        2,
        "error: gone.md: no such file or directory; give the path of the reference\n",
    )


def test_only_a_score_loads_the_index_and_only_opi_nltk(project):
    project("old.md", "Take 5 mg.")
    project("new.md", "<!-- plainword: reference old.md -->\nTake 6 mg.")
    program = (
        "import sys, plainword\n"
        "loaded = lambda: print(sorted({'numpy', 'pyroaring', 'nltk'} & {*sys.modules}))\n"
        "print(len(plainword.check_file('new.md'))); loaded()\n"
        "plainword.compare('a cat', 'a dog'); loaded()"
    )
    output = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    )
    assert output.stdout.splitlines() == ["1", "[]", "['numpy', 'pyroaring']"]
