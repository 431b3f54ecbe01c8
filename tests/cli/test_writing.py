"""A command that is killed as it writes, or that fills its disk, leaves the old file whole."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a limit on the size of files")

LABELS = "word,label\n" + "".join(
    f"{word},{label}\n"
    for label, words in enumerate(("the nurse will see you soon", "ileus stoma edema syncope"))
    for word in words.split()
)
WRITERS = {
    "out.json": "check page.md --write-baseline out.json",
    "out.html": "report page.md --output out.html",
    "out.model": "train --corpus page.md --labels labels.csv --output out.model",
    "out.index": "index page.md --jobs 1 --output out.index",
}
# Past its limit, a write fails as on a full disk; or, with the signal's default, kills the process.
LIMITED = """
import resource, signal, sys
from plainword.storage import atomic

def limited(*arguments, write=atomic.write_atomically):
    signal.signal(signal.SIGXFSZ, signal.{handler})
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (12, 12))
    write(*arguments)

atomic.write_atomically = limited
{action}
"""
COMMAND = "from plainword.cli.main import main; sys.exit(main())"
ALLOW = """
from pathlib import Path
from plainword.project.dictionary import add_term
add_term(Path("words.txt"), "dyspnoea")
"""


def limited(handler, action, *arguments):
    program = [
        sys.executable,
        "-B",
        "-c",
        LIMITED.format(handler=handler, action=action),
        *arguments,
    ]
    return subprocess.run(program, capture_output=True, text=True, check=False)


@pytest.mark.parametrize("output", WRITERS)
def test_each_command(project, run, output):
    project("labels.csv", LABELS)
    project("page.md", "The nurse will see you soon about your dyspnoea.\n\n" * 20)
    arguments = WRITERS[output].split()
    assert run(*arguments)[0] == 0
    files, old = set(Path().iterdir()), Path(output).read_bytes()
    project("page.md", "The nurse will see you soon about your pruritus.\n\n" * 30)

    full = limited("SIG_IGN", COMMAND, *arguments)
    assert (full.returncode, f"error: {output}: cannot write it" in full.stderr) == (2, True)
    assert set(Path().iterdir()) == files
    assert limited("SIG_DFL", COMMAND, *arguments).returncode == -signal.SIGXFSZ
    assert Path(output).read_bytes() == old

    assert run(*arguments)[0] == 0
    assert Path(output).read_bytes() != old


def test_the_dictionary(project):
    words = project("words.txt", "biopsy\nstent\n")
    assert "cannot write it" in limited("SIG_IGN", ALLOW).stderr
    assert limited("SIG_DFL", ALLOW).returncode == -signal.SIGXFSZ
    assert words.read_text() == "biopsy\nstent\n"

    subprocess.run([sys.executable, "-c", ALLOW], check=True)
    assert words.read_text() == "biopsy\ndyspnoea\nstent\n"
