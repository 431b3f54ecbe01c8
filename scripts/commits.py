"""Run plainword as it was at an earlier commit."""

import subprocess
import sys
import tarfile
from io import BytesIO

from scripts import ROOT


def python_at(commit: str | None) -> str:
    """A Python that has that commit installed, kept in `.cache/`. None is the working tree."""
    if commit is None:
        return sys.executable
    folder = ROOT / ".cache/commits" / _git("rev-parse", "--verify", commit).decode().strip()
    if not (folder / "run.py").exists():
        with tarfile.open(fileobj=BytesIO(_git("archive", commit))) as archive:
            archive.extractall(folder, filter="data")
    subprocess.run([sys.executable, str(folder / "run.py"), "setup"], check=True)
    return str(folder / ".venv/bin/python")


def _git(*arguments: str) -> bytes:
    return subprocess.check_output(["git", *arguments], cwd=ROOT)
