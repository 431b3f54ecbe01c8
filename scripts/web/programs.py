"""The programs that the build runs, and where it keeps their results."""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WEB = ROOT / "web"
MODULES = WEB / "node_modules"
CACHE = ROOT / ".cache/web"


class BuildError(Exception):
    """Its message says what to do."""


def run(program: str, *arguments: str | Path) -> bytes:
    """What it prints. A program of `web/`'s own packages comes before one on PATH."""
    found = shutil.which(program, path=MODULES / ".bin") or shutil.which(program)
    if not found:
        raise BuildError(f"{program} was not found; install Node.js 20 or later")
    done = subprocess.run([found, *arguments], cwd=WEB, capture_output=True, check=False)
    if done.returncode:
        raise BuildError(f"{program} failed:\n{done.stderr.decode(errors='replace')[-4000:]}")
    return done.stdout


def install_packages() -> None:
    """Those of npm, unless they were installed since the lock file last changed."""
    installed, lock = MODULES / ".package-lock.json", WEB / "package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < lock.stat().st_mtime:
        print("Installing the page's npm packages ...", file=sys.stderr)
        run("npm", "ci", "--no-audit", "--no-fund")
