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


def test_the_tally_leads_each_line_follows_and_the_score_is_last(compare):
    status, output, _ = compare("Take 50 mg.\u202e!\n\nSing loudly.", "It is minty. Take 5 mg.\n")
    lines = output.splitlines()
    assert (status, lines[0]) == (1, "1 differs, 1 to check, 0 linked, 1 left out")
    assert "differs   new.md:1:1\n  rewrite Take 50 mg. !\n  source  Take 5 mg.\n" in output
    assert "check     new.md:3:1\n  rewrite [[Sing]] [[loudly]].\n" in output
    assert output.index("Serious differences") < output.index("Other omissions")
    assert "old.txt:1:19, new.md:1:6" in output
    assert "Similarity" in lines[-1]


def test_every_reference_counts(compare, project):
    project("more.txt", "Do not drive.")
    rewrite = "Take 5 mg at night. You can drive."
    status, output, _ = compare(rewrite, "Take 5 mg at night.", "--reference", "more.txt")
    assert (status, "more.txt:1:1, new.md:1:21" in output) == (1, True)
    assert compare("Take 5 mg. Do not drive.", "Take 5 mg.", "--reference", "more.txt")[0] == 0


def test_another_language_gets_no_verdict_and_no_pass(compare):
    spanish = "Tome dos pastillas cada mañana durante siete días, después del desayuno."
    status, output, _ = compare(spanish, "Take two tablets each morning for seven days.")
    assert (status, output.startswith("Not compared. The rewrite does not seem")) == (1, True)
    assert "out of 4" not in output


def test_json_is_as_the_manual_shows_it(compare):
    manual = (ROOT / "docs/comparison.md").read_text("utf-8")
    shown = json.loads(re.search(r"```json\n(.*?)```", manual, re.DOTALL)[1])
    found = json.loads(compare("Take 50 mg.", "Take 5 mg.", "--output-format", "json")[1])
    assert found.keys() == shown.keys()
    assert found["differences"] == shown["differences"]
    assert found["lines"][0].keys() == shown["lines"][0].keys()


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
    assert (status, "no serious differences" in output) == (0, True)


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
