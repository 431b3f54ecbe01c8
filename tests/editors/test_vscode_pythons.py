import os
import sys

import pytest

from tests.editors.modules import bundled, evaluate

OLD = "#!/bin/sh\n"
BROKEN = "#!/gone/python\n"
NEW = f'#!/bin/sh\necho "a shim talks"\nexec {sys.executable} "$@"\n'
NO_PIP = """#!/bin/sh\necho '{"executable": "no pip", "hasPip": false}'\n"""


@pytest.fixture
def find(extension_source, project, tmp_path):
    file = bundled(extension_source, "pythons", tmp_path)

    def executable(programs, may_run="true"):
        folders = [project(name, script).parent for name, script in programs.items()]
        for name in programs:
            (tmp_path / name).chmod(0o755)
        env = {"PATH": os.pathsep.join(map(str, [tmp_path / "gone", *folders]))}
        found = evaluate(file, f"module.findPython((file) => {may_run})", env=env)
        return found and found["executable"]

    return executable


@pytest.mark.parametrize(
    "programs",
    [
        {"a/python3": OLD, "b/python3": NEW},
        {"a/python3": BROKEN, "a/python": OLD, "b c/python": NEW},
        {"a/python3": OLD, "a/python3.15": NEW},
        {"a/python3.16": NEW},
        {"a/python3": NO_PIP, "b/python3": NEW},
    ],
)
def test_a_python_that_will_do_is_found_behind_others(find, programs):
    assert find(programs) == sys.executable


def test_one_without_pip_is_a_last_resort(find):
    assert find({"a/python3": OLD, "b/python3": NO_PIP}) == "no pip"


def test_nothing_else_is_run(find):
    assert find({"a/python3-config": NEW, "b/python3": NEW}, "!file.endsWith('3')") is None
