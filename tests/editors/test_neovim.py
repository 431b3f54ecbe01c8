import json
import os
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

HERE = Path(__file__).parent


def neovim():
    if path := shutil.which("nvim"):
        version = subprocess.run([path, "--version"], capture_output=True, text=True, check=True)
        if tuple(map(int, re.findall(r"\d+", version.stdout)[:2])) >= (0, 11):
            return path
    return (pytest.fail if os.getenv("CI") else pytest.skip)("needs Neovim 0.11 or later on PATH")


def test_a_mark_after_an_emoji_and_its_fix(project):
    manual = (HERE.parents[1] / "docs" / "editors.md").read_text("utf-8")
    project("init.lua", re.search(r"```lua\n(.*?)```", manual, re.DOTALL)[1])
    project("leaflet.md", "# Going home\n\n💊 Take an **analgesic** 👩‍⚕️ at night.\n")
    installed = sysconfig.get_path("scripts")
    result = subprocess.run(
        [neovim(), "--headless", "--clean", "-n", "-l", HERE / "story.lua"],
        env={**os.environ, "PATH": installed + os.pathsep + os.environ["PATH"]},
        capture_output=True,
        timeout=90,
        check=False,
    )
    assert result.returncode == 0, result.stderr
    assert json.loads(result.stdout) == {
        "before": ["analgesic"],
        "lines": ["# Going home", "", "💊 Take a **painkiller** 👩‍⚕️ at night."],
    }
