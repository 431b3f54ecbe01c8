"""A service or a container may run as a user who has no home folder."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.test_writing import LABELS, WRITERS
from tests.conftest import USER_FOLDERS
from tests.lsp.client import URI, Client
from tests.office import paragraph, word_file

# Every Python process loads this: the system then knows nothing of the user.
HOMELESS = """
import sys

def unknown(*_):
    raise OSError(2, "no such folder") if sys.platform == "win32" else KeyError("no such user")

if sys.platform == "win32":
    import platformdirs.windows
    platformdirs.windows.get_win_folder = unknown
else:
    import pwd
    pwd.getpwuid = unknown
"""


@pytest.fixture(autouse=True)
def homeless(project, user_folder, monkeypatch):  # noqa: ARG001 - it must set them first
    monkeypatch.setenv("PYTHONPATH", str(project("site/sitecustomize.py", HOMELESS).parent))
    for name in (*USER_FOLDERS, "HOMEPATH"):
        monkeypatch.delenv(name, raising=False)
    project("labels.csv", LABELS)
    project("page.md", "The nurse will see you soon about your dyspnoea.\n\n" * 20)
    project("page.docx", word_file(paragraph("Your dyspnoea.")))


def plainword(command):
    arguments = [sys.executable, "-m", "plainword", *command.split()]
    return subprocess.run(arguments, capture_output=True, encoding="utf-8", check=False)


@pytest.mark.parametrize(
    "command",
    [
        *WRITERS.values(),
        "init",
        "explain dyspnoea",
        "compare page.md --reference page.md",
        "annotate page.docx --output copy.docx",
    ],
)
def test_commands_work(command):
    result = plainword(command)
    assert result.returncode == 0, result.stderr
    assert not Path("~").exists()


@pytest.mark.parametrize("command", ["download", "compare page.md --reference page.md --deep"])
def test_the_second_reader_asks_for_a_folder(command):
    result = plainword(command)
    assert result.returncode == 2
    assert result.stderr.endswith("; set deep-models\n")


def test_the_server_checks_and_says_why_it_cannot_allow():
    with Client() as client:
        assert client.initialize().open("Your dyspnoea.")
        for uri in (URI, Path("page.md").absolute().as_uri()):
            argument = {"uri": uri, "term": "dyspnoea"}
            answer = client.request(
                "workspace/executeCommand", command="plainword.allowTerm", arguments=[argument]
            )
            assert "error" not in answer
        [message] = client.messages()
    assert "no home folder" in message
    assert ".plainword-dictionary.txt" in os.listdir()  # noqa: PTH208
