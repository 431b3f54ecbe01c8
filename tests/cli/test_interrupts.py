"""Ctrl-C, and a worker's death, in each command that uses workers."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tests.lsp.client import PATIENCE_SECONDS

COMMANDS = ["check", "report --output out.html", "index --output out.index"]
# Every Python process loads this. It makes a worker's task endless, so only a kill can end it.
ENDLESS = """
import os, time
from plainword import workers

def endless(*_):
    open(f"busy/{os.getpid()}", "w").close()
    time.sleep(600)

workers._outcome = endless
"""
posix_only = pytest.mark.skipif(os.name != "posix", reason="Wine has no console to press Ctrl-C in")


@pytest.fixture(params=COMMANDS)
def busy(request, project, monkeypatch):
    """A run, once a worker of it is at work; and all the processes that it has started."""
    for name in "abcdef":
        project(f"pages/{name}.md", "Your dyspnoea.")
    monkeypatch.setenv("PYTHONPATH", str(project("site/sitecustomize.py", ENDLESS).parent))
    Path("busy").mkdir()
    as_in_a_terminal = {
        "start_new_session": True,
        # A job in the background inherits SIGINT as ignored.
        "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    }
    with subprocess.Popen(
        [sys.executable, "-m", "plainword", *request.param.split(), "pages", "--jobs=2"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        **as_in_a_terminal if os.name == "posix" else {},
    ) as process:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not any(Path("busy").iterdir()) and time.monotonic() < deadline:
            time.sleep(0.05)
        started = psutil.Process(process.pid).children(recursive=True)
        yield process, started
        process.kill()
        for child in started:
            with suppress(psutil.NoSuchProcess):
                child.kill()


def ending_of(process, started):
    """The pipes close only once every process that holds them has ended."""
    errors = process.communicate(timeout=PATIENCE_SECONDS)[1]
    assert started
    assert not [child for child in psutil.wait_procs(started, timeout=0.5)[1] if is_alive(child)]
    return process.returncode, errors.decode()


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


@posix_only
@pytest.mark.parametrize("presses", [1, 30])
def test_ctrl_c_waits_for_no_work_and_leaves_nothing(busy, presses):
    for _ in range(presses):
        with suppress(ProcessLookupError):
            os.killpg(busy[0].pid, signal.SIGINT)
        time.sleep(0.001)
    assert ending_of(*busy) == (130, "")
    assert {path.name for path in Path().iterdir()} == {"pages", "site", "busy"}


def test_a_worker_that_is_killed_fails_the_run(busy):
    psutil.Process(int(next(Path("busy").iterdir()).name)).kill()
    message = "error: a process was killed, perhaps for memory; lower --jobs\n"
    assert ending_of(*busy) == (2, message)


def test_workers_end_with_their_parent(busy):
    busy[0].kill()
    assert ending_of(*busy)[1] == ""
