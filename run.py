"""Run plainword, or its tests, from a clone: `python3 run.py check FILE`, `python3 run.py test`.

The first run makes `.venv` from the lock file. It needs nothing but Python 3.11 or later.
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LOCK = ROOT / "requirements-dev.txt"
OLDEST_PYTHON = (3, 11)


def prepare() -> None:
    """Make the environment, unless it was made here from the same files."""
    stamp = ENVIRONMENT / "made-from"
    inputs = bytes(ROOT) + LOCK.read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == inputs:
        return
    print(f"Setting up {ENVIRONMENT} ...", file=sys.stderr)
    install = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    for command in (
        [sys.executable, "-m", "venv", str(ENVIRONMENT)],
        [*install, "--requirement", str(LOCK)],
        [*install, "--no-deps", "--no-build-isolation", "--editable", str(ROOT)],
        # As a real install does, so that no start has to compile.
        [str(PYTHON), "-m", "compileall", "-q", str(ROOT / "server")],
    ):
        if subprocess.run(
            command, stdin=subprocess.DEVNULL, stdout=sys.stderr, check=False
        ).returncode:
            sys.exit(f"Could not set up the environment: {' '.join(command)} failed.")
    stamp.write_bytes(inputs)


def main(arguments: "list[str]") -> int:
    """The arguments go to pytest after `test`, the page's build after `web`, or else plainword."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("plainword needs Python 3.11 or later.")
    prepare()
    if arguments == ["setup"]:
        return 0
    if arguments[:1] == ["test"]:
        return subprocess.call([str(PYTHON), "-m", "pytest", *arguments[1:]], cwd=ROOT)
    if arguments[:1] == ["web"]:
        # From the writer's own folder, so that `--output` may be a relative path.
        path = {"PYTHONPATH": str(ROOT)}
        command = [str(PYTHON), "-m", "scripts.web", *arguments[1:]]
        return subprocess.call(command, env=os.environ | path)
    return subprocess.call([str(PYTHON), "-m", "plainword", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
