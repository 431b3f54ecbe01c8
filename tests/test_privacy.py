"""No command but `download` opens a connection, and no log holds a document's text."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.test_writing import LABELS, WRITERS
from tests.deep.models import deep_settings
from tests.lsp.client import URI, Client

SECRET = "Zebedee"
TEXT = f"The nurse will see {SECRET} soon about dyspnoea. Take 5 mg.\n\n"
# Every Python process loads this, so workers are watched too. A socket pair joins a process to
# itself, though Python makes one on Windows by way of the loopback address.
WATCHER = """
import logging, sys

def watch(event, arguments):
    if event.startswith("socket.") and event not in ("socket.__new__", "socket.gethostname"):
        if sys._getframe(1).f_code.co_name in ("socketpair", "_fallback_socketpair"):
            return
        open({seen!r}, "a").write(event)
        raise OSError("refused by the test")

sys.addaudithook(watch)
logging.basicConfig(filename={log!r}, level=logging.DEBUG)
"""
COMMANDS = [
    *WRITERS.values(),
    "check page.md rewrite.md --jobs 2 --exit-zero",
    "compare rewrite.md --reference page.md --method opi --exit-zero",
    "explain dyspnoea",
]


@pytest.fixture(autouse=True)
def watched(project, tmp_path, monkeypatch):
    files = {name: str(tmp_path / name) for name in ("seen", "log")}
    watcher = project("watcher/sitecustomize.py", WATCHER.format(**files))
    monkeypatch.setenv("PYTHONPATH", str(watcher.parent), prepend=os.pathsep)


def assert_private(errors):
    assert not Path("seen").exists()
    assert SECRET not in errors + Path("log").read_text("utf-8")


def test_the_watcher_sees_a_connection():
    subprocess.run(
        [sys.executable, "-c", "import socket; socket.getaddrinfo(None, 0)"], check=False
    )
    assert Path("seen").read_text() == "socket.getaddrinfo"


@pytest.mark.parametrize("command", COMMANDS)
def test_commands(project, command):
    project("labels.csv", LABELS)
    project("page.md", TEXT * 20)
    project("rewrite.md", f"<!-- plainword: reference page.md -->\n{TEXT.replace('5', '6')}")
    arguments = [sys.executable, "-m", "plainword", *command.split()]
    assert_private(subprocess.run(arguments, capture_output=True, text=True, check=True).stderr)


def test_the_second_reader(project):
    project("page.md", TEXT)
    project("rewrite.md", TEXT.replace("soon", "later"))
    command = "-m plainword compare rewrite.md --reference page.md --exit-zero --deep --deep-models"
    arguments = [sys.executable, *command.split(), deep_settings().deep_models]
    assert_private(subprocess.run(arguments, capture_output=True, text=True, check=True).stderr)


def test_the_server_also_when_messages_are_faulty():
    with Client() as client:
        assert client.initialize().open(TEXT)
        client.notify("textDocument/didChange", contentChanges=TEXT)
        client.send(f'{{"text": "{SECRET}'.encode())
        client.request("textDocument/hover", position=TEXT)
        for command in ("plainword.compare", "plainword.report"):
            argument = {"uri": URI, "reference": {"text": TEXT}}
            assert client.request(
                "workspace/executeCommand", command=command, arguments=[argument]
            )["result"]
        logged = [m for m in client.passed_over if m.get("method") == "window/logMessage"]
    assert_private(f"{logged}{client.process.stderr.read()}")
