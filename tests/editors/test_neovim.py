import json
import re
import subprocess
from pathlib import Path

import pytest

from tests.editors.story import check_story, snippets, write_project
from tests.programs import missing, program


@pytest.mark.usefixtures("installed")
def test_the_story(project):
    neovim = program("nvim")
    version = subprocess.check_output([neovim, "--version"], text=True)
    if tuple(map(int, re.findall(r"\d+", version)[:2])) < (0, 11):
        missing("Neovim 0.11 or later")
    write_project(project)
    project("init.lua", snippets("lua"))
    command = [neovim, "--headless", "--clean", "-n", "-l", Path(__file__).with_name("story.lua")]
    project("page.mdx", 'import Stool from "./dyspnoea"\n\nYou have oedema.\n')
    seen = json.loads(subprocess.check_output(command, timeout=180))
    check_story(seen)
    assert seen["mdx"] == ["oedema"]
