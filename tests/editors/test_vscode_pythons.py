import os
import sys

import pytest

from tests.editors.modules import bundled, evaluate

OLD = "#!/bin/sh\n"
BROKEN = "#!/gone/python\n"
NEW = f'#!/bin/sh\necho "a shim talks"\nexec {sys.executable} "$@"\n'
# Node.js as on Windows, where `stat` refuses a Store Python and `spawn` refuses a batch file.
AS_WINDOWS = r"""
    Object.defineProperty(process, "platform", { value: "win32" });
    const [disk, children] = [require("fs"), require("child_process")], { spawn } = children;
    disk.promises.stat = disk.promises.access = () => Promise.reject(new Error("EACCES"));
    children.spawn = (command, ...rest) => {
        if (/\.(bat|cmd)$/.test(command)) throw new Error("EINVAL");
        return spawn(command, ...rest);
    }"""
NO_PIP = """#!/bin/sh\necho '{"executable": "no pip", "hasPip": false}'\n"""


@pytest.fixture
def find(extension_source, project, tmp_path):
    file = bundled(extension_source, "pythons", tmp_path)

    def executable(programs, may_run="true", first="", **variables):
        folders = [project(name, script).parent for name, script in programs.items()]
        for name in programs:
            (tmp_path / name).chmod(0o755)
        env = {"PATH": os.pathsep.join(map(str, [tmp_path / "gone", *folders]))} | variables
        found = evaluate(file, f"module.findPython((file) => {may_run})", env=env, first=first)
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


@pytest.mark.parametrize(
    "programs",
    [
        {"a/python.exe": OLD, "WindowsApps/python3.exe": NEW},
        {
            "a/py.exe": "#!/bin/sh\nprintf %s ' -V:3.15  C:\\A B\\python.exe'",
            "a/C:\\A B\\python.exe": NEW,
        },
    ],
)
def test_on_windows_it_finds_an_alias_and_what_the_launcher_lists(find, programs):
    assert find(programs, first=AS_WINDOWS) == sys.executable


@pytest.mark.parametrize(
    "folder", ["Microsoft/WindowsApps", "Python/bin", "Programs/Python/Python315"]
)
def test_on_windows_it_looks_where_installers_put_it(find, project, tmp_path, folder):
    project(f"local/{folder}/python.exe", NEW).chmod(0o755)
    assert find({}, first=AS_WINDOWS, LOCALAPPDATA=str(tmp_path / "local")) == sys.executable


def test_a_batch_file_is_run_by_cmd_with_its_arguments_quoted(extension_source, project, tmp_path):
    cmd = project("cmd", '#!/bin/sh\nshift $(($# - 1))\nprintf %s "$1"')
    cmd.chmod(0o755)
    given = {"command": str(project("my shims/python.bat", "")), "args": ["R&D (new)", "a^b"]}
    file = bundled(extension_source, "programs", tmp_path)
    env = {"PATH": "", "comspec": str(cmd)}
    line = evaluate(file, "module.run(given).then(String)", given, env, AS_WINDOWS)
    assert line == f'""{given["command"]}" "R&D (new)" "a^b""'
