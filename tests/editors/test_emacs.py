import json
import subprocess
from pathlib import Path

import pytest

from tests.editors.story import check_story, snippets, write_project
from tests.programs import missing, program


@pytest.mark.usefixtures("installed")
def test_the_story(project, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    emacs = [program("emacs"), "--batch", "--funcall", "package-initialize"]
    needs = "(mapc 'require '(eglot markdown-mode))"
    if subprocess.run([*emacs, "--eval", needs], check=False).returncode:
        missing("the Emacs packages eglot and markdown-mode")
    write_project(project)
    project("init.el", snippets("elisp"))
    command = [*emacs, "--load", Path(__file__).with_name("story.el")]
    check_story(json.loads(subprocess.check_output(command, timeout=180)))
