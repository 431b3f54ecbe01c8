import os
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.editors.code_server import Window, code_server
from tests.editors.story import ROOT, check_story, write_project
from tests.programs import missing, program


@pytest.fixture(scope="module")
def extension(tmp_path_factory):
    program("code-server")
    source = ROOT / "vscode-extension"
    if not (source / "node_modules").exists():
        missing("`npm ci` to be run in vscode-extension")
    packed = tmp_path_factory.mktemp("packed") / "plainword.vsix"
    subprocess.run([program("node"), "pack.mjs", packed], cwd=source, check=True)
    return packed


def choose_action(window, title):
    rows = window.lightbulb()
    titles = rows.all_inner_texts()
    for _ in range(next(at for at, text in enumerate(titles) if text.startswith(title))):
        window.press("ArrowDown")
    window.press("Enter")
    return titles


@pytest.mark.usefixtures("installed")
def test_the_story(project, browser, extension, tmp_path_factory):
    folder = write_project(project).parent
    with code_server(tmp_path_factory.mktemp("code"), extension) as address:
        window = Window(browser, address, folder)
        window.open("letter.txt")
        seen = {"plain_text": window.marks(1)}
        window.open("leaflet.md")
        seen["marks"] = window.marks(2)
        expect(window.status).to_contain_text("2 complex words · grade")

        window.go_to(3, 16)
        seen["hover"] = window.hover()
        window.press("Escape")
        seen["actions"] = choose_action(window, "Replace")
        window.marks(1)
        window.go_to(5, 22)
        choose_action(window, "Allow this term")
        expect(window.status).to_contain_text("0 complex words")
        window.press("Control+s")

        window.select_line(7)
        window.run("plainword: Use Selection as Reference")
        window.select_line(9)
        window.run("plainword: Compare Selection with Reference")
        expect(window.panel.locator("mark.serious")).to_have_text(["500 mg", "50 mg"])
        seen["differences"] = [window.marks(1, "warning")]
        window.panel.get_by_role("button", name="Serious").click()
        expect(window.status).to_contain_text("Ln 9, Col 11 (5 selected)")
        check_story(seen)
        expect(window.panel.locator("h1")).to_have_text("1 differs, 0 to check, 0 linked")

        # The warning follows the edits, and goes only when the dose is mended.
        window.page.keyboard.type("60 mg")
        expect(window.panel.locator("mark.serious")).to_have_text(["500 mg", "60 mg"])
        window.marks(1, "warning")
        window.go_to(9, 6)
        window.press("Delete")
        window.page.keyboard.type("50")
        window.marks(0, "warning")

        window.page.evaluate("navigator.clipboard.writeText('Take 5 mg `<i>a</i>` each day.')")
        window.select_line(9)
        window.run("plainword: Compare Selection with Clipboard")
        expect(window.panel.locator(".passage").first).to_contain_text("`<i>a</i>`")

        window.run("View: Close All Editors")
        window.open("letter.txt")
        window.run("plainword: Open Report")
        window.panel.locator("article mark").focus()
        expect(window.panel.locator("#help")).to_be_visible()


def test_an_untrusted_workspace_runs_nothing_of_its_own(
    project, browser, extension, tmp_path_factory, monkeypatch
):
    folder = write_project(project).parent
    project(".vscode/settings.json", '{"plainword.path": "./tool"}')
    for name in ("tool", ".venv/bin/plainword", ".venv/bin/python3"):
        project(name, f"#!/bin/sh\ntouch {folder}/ran\n").chmod(0o755)
    others = [path for path in os.get_exec_path() if not shutil.which("plainword", path=path)]
    monkeypatch.setenv("PATH", os.pathsep.join([f"{folder}/.venv/bin", *others]))
    settings = {"security.workspace.trust.startupPrompt": "never"}
    data = tmp_path_factory.mktemp("code")
    with code_server(data, extension, settings=settings, trusts_all=False) as address:
        window = Window(browser, address, folder)
        window.open("leaflet.md")
        expect(window.page.get_by_role("button", name="Install", exact=True)).to_be_visible()
        expect(window.status).to_contain_text("plainword is off")
        assert not (folder / "ran").exists()
