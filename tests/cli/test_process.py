"""What only a real process shows."""

import os
import signal
import subprocess
import sys
from subprocess import PIPE

import pytest

COMMAND = [sys.executable, "-m", "plainword", "check"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and a terminal")


@posix_only
def test_ctrl_c_ends_it_quietly_though_nothing_reads_its_output(project):
    project("page.md", "Your dyspnoea.\n\n" * 5000)
    with subprocess.Popen(
        [*COMMAND, "--output-format=concise"],
        stdout=PIPE,
        stderr=PIPE,
        # A job in the background inherits SIGINT as ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    ) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read()) == (130, b"")


@posix_only
@pytest.mark.parametrize("no_color", ["", "1"])
def test_colour_on_a_terminal(project, no_color):
    project("page.md", "Your dyspnoea.")
    screen, terminal = os.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": no_color}
    subprocess.run(COMMAND, stdout=terminal, env=environment, check=False)
    assert (b"\x1b[" in os.read(screen, 4096)) == (not no_color)
    os.close(screen)
    os.close(terminal)


@posix_only
def test_a_terminal_that_knows_only_ascii(project):
    project("é.md", "💊 Your dyspnoea.")
    screen, terminal = os.openpty()
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    result = subprocess.run(COMMAND, stdout=terminal, stderr=PIPE, env=environment, check=False)
    assert (result.returncode, result.stderr) == (1, b"")
    assert b"\\xe9.md" in os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)


def test_a_reader_that_has_gone_ends_it_quietly(project):
    project("page.md", "Your dyspnoea.\n\n" * 5000)
    with subprocess.Popen([*COMMAND, "--output-format=json"], stdout=PIPE, stderr=PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_check_imports_nothing_slow(project):
    project("page.md", "Take an analgesic.")
    command = [sys.executable, "-X", "importtime", *COMMAND[1:]]
    errors = subprocess.run(command, capture_output=True, text=True, check=False).stderr
    packages = {line.split("|")[-1].strip().split(".")[0] for line in errors.splitlines()}
    assert "pyromark" in packages
    assert not packages & {"numpy", "nltk", "pygls", "lsprotocol"}
