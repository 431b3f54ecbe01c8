import os
import shutil
import sys
import sysconfig

from playwright.sync_api import expect

from tests.editors.code_server import Window, code_server
from tests.editors.story import write_project

# It waits for the file `go`, and lends the new environment our packages, so none is downloaded.
PYTHON = """#!/bin/sh
if [ "$2" = - ]; then echo '{{"executable": "{tools}/python3", "hasPip": true}}'; exit; fi
echo "$4" >> {tools}/installs
until [ -e {tools}/go ]; do sleep 0.1; done
{python} "$@" && echo {packages} > "$(echo "$4"/lib/python*/site-packages)/lent.pth"
"""


def only_find(first, monkeypatch):
    """No `plainword` is on PATH, unless it is in the folder `first`."""
    others = [path for path in os.get_exec_path() if not shutil.which("plainword", path=path)]
    monkeypatch.setenv("PATH", os.pathsep.join([str(first), *others]))


def test_it_installs_once_and_again_after_python_is_upgraded(
    project, browser, extension, tmp_path_factory, monkeypatch
):
    folder, tools = write_project(project).parent, tmp_path_factory.mktemp("tools")
    script = PYTHON.format(
        tools=tools, python=sys.executable, packages=sysconfig.get_path("purelib")
    )
    # An upgrade leaves a program that pipx installed like this one.
    for name, content in (("python3", script), ("plainword", "#!/gone/python3.10\n")):
        (tools / name).write_text(content)
        (tools / name).chmod(0o755)
    only_find(tools, monkeypatch)
    for option in ("NO_INDEX", "NO_DEPS", "IGNORE_INSTALLED"):
        monkeypatch.setenv(f"PIP_{option}", "1")
    data = tmp_path_factory.mktemp("code")
    with code_server(data, extension) as address:
        window = Window(browser, address, folder)
        install = window.page.get_by_role("button", name="Install", exact=True)
        window.open("leaflet.md")
        install.click()
        window.status.get_by_role("button", name="Installing plainword, Click").click()
        expect(window.page.locator(".output-view .monaco-editor.focused")).to_be_visible()
        window.run("plainword: Restart")
        window.open("leaflet.md")
        window.run("plainword: Open Report")
        expect(window.message("still being installed")).to_be_visible()
        window.shoot("installing")
        assert not install.count()
        (tools / "go").touch()
        window.marks(2)
        assert len((tools / "installs").read_text().splitlines()) == 1

        # A newer Python looks for its packages under its own version.
        (packages,) = data.glob("User/globalStorage/*/server-*/lib/python3*")
        packages.rename(packages.with_name("python3.10"))
        window.run("plainword: Restart")
        expect(window.message("install its checker again")).to_be_visible()
        window.marks(0)
        install.click()
        window.marks(2)


def test_an_untrusted_workspace_runs_nothing_of_its_own(
    project, browser, extension, tmp_path_factory, monkeypatch
):
    folder = write_project(project).parent
    project(".vscode/settings.json", '{"plainword.path": "./tool"}')
    for name in ("tool", ".venv/bin/plainword", ".venv/bin/python3"):
        project(name, f"#!/bin/sh\ntouch {folder}/ran\n").chmod(0o755)
    only_find(folder / ".venv" / "bin", monkeypatch)
    settings = {"security.workspace.trust.startupPrompt": "never"}
    data = tmp_path_factory.mktemp("code")
    with code_server(data, extension, settings=settings, trusts_all=False) as address:
        window = Window(browser, address, folder)
        window.open("leaflet.md")
        expect(window.page.get_by_role("button", name="Install", exact=True)).to_be_visible()
        expect(window.status).to_contain_text("plainword is off")
        assert not (folder / "ran").exists()
