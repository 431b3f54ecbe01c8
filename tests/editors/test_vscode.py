import re

import pytest
from playwright.sync_api import expect

from tests.editors.code_server import Window, code_server
from tests.editors.story import check_story, write_project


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
        seen["actions"] = window.act("Replace")
        window.marks(1)
        window.go_to(5, 22)
        window.act("Allow this term")
        expect(window.status).to_contain_text("0 complex words")
        window.press("Control+s")

        window.select_line(7)
        window.run("plainword: Use Selection as Reference")
        window.select_line(9)
        window.run("plainword: Compare Selection with Reference")
        expect(window.panel.locator("mark.serious")).to_have_text(["500 mg", "50 mg"])
        seen["differences"] = [window.marks(1, "warning")]
        window.click_in_panel(window.panel.get_by_role("button", name="Serious"))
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


@pytest.mark.usefixtures("installed")
def test_a_projects_files(project, browser, extension, tmp_path_factory):
    for name in ("two.md", "three.md", "four.md"):
        project(name, "# Oedema\n\nYou may have oedema. Oedema can follow erythema.\n")
    folder = project("terms.csv", "dyspepsia,indigestion\n").parent
    with code_server(tmp_path_factory.mktemp("code"), extension) as address:
        window = Window(browser, address, folder)
        window.open("two.md")
        expect(window.status).to_contain_text("2 complex words")
        window.go_to(3, 42)
        assert f'Allow this term in the folder "{folder.name}": "erythema"' in window.act("Allow")
        expect(window.status).to_contain_text("1 complex word ")

        project("plainword.toml", '# For oedema\nglossary = "terms.csv"\nlevle = "strict"\n')
        message = window.message("unknown setting")
        expect(message).to_contain_text(re.compile(r'^plainword.toml:3: unknown setting "levle"'))
        window.shoot("fault")
        window.run("Notifications: Clear All Notifications")
        window.run("View: Close All Editors")
        for name in ("three.md", "four.md", "two.md"):
            window.open(name, preview=True)
            window.marks(1)
        window.open("plainword.toml", preview=True)
        assert window.marks(1, "error") == ['levle = "strict"']
        window.marks(0)
        window.shoot("fault-mark")
        assert not message.count()
        window.select_line(3)
        window.press("Delete")
        window.press("Control+s")
        window.marks(0, "error")

        window.open("two.md")
        expect(window.status).to_contain_text("1 complex word ")
        window.open("terms.csv")
        expect(window.status).not_to_contain_text("complex word")
        window.marks(0)


@pytest.mark.usefixtures("installed")
def test_a_style_is_chosen_in_the_settings(project, browser, extension, tmp_path_factory):
    page = project("page.md", "Take 5.0mg each day.\n\nThe dose will be changed.\n")
    # A shim of this name is started in a way of its own.
    shim = project("my tools/plainword.cmd", '#!/bin/sh\nexec plainword "$@"\n')
    shim.chmod(0o755)
    settings = {"plainword.path": str(shim)}
    with code_server(tmp_path_factory.mktemp("code"), extension, settings=settings) as address:
        window = Window(browser, address, page.parent)
        window.open("page.md")
        expect(window.status).to_contain_text("0 complex words")
        window.run("Preferences: Open Settings (UI)")
        expect(window.page.locator(".settings-editor .monaco-editor.focused")).to_be_visible()
        window.page.keyboard.type("@id:plainword.style")
        # Not from the open list, which closes whenever the search draws its results again.
        window.page.get_by_role("combobox", name="plainword.style").select_option("nhs")
        window.shoot("style-setting")
        expect(window.page.locator(".squiggly-info")).to_have_count(2)
        window.page.get_by_role("button", name="Close Modal Editor").click()
        window.open("page.md")
        assert window.marks(2) == ["5.0mg", "will be changed"]

        project("plainword.toml", 'warn = ["passive-voice"]')
        assert window.marks(1, "error") == ["5.0mg"]
        assert window.marks(1, "warning") == ["will be changed"]
        window.go_to(1, 7)
        assert "far larger dose" in window.hover("unsafe-dose")
        window.shoot("style-hover")
        window.press("Escape")
        assert window.act("Replace")[0] == 'Replace "5.0mg" with "5mg"'
        window.marks(0, "error")
