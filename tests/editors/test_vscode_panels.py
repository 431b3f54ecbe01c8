import subprocess

import pytest
from playwright.sync_api import expect

from plainword.cli.main import main
from tests.editors.code_server import Window, code_server
from tests.programs import program

pytestmark = pytest.mark.usefixtures("installed")

SOURCE = """\
# Your tablets

Take 250 mg of naproxen with food. Keep the box away from heat.

Do not drive if you feel dizzy. Take 100 mg of sertraline each morning.

Come back to the clinic in six weeks.
"""
REWRITE = SOURCE.replace("Do not drive if you feel dizzy. ", "").replace("100 mg", "50 mg")


def commit(folder):
    git = [program("git"), "-C", folder, "-c", "user.name=A", "-c", "user.email=a@example.org"]
    for command in (["init"], ["add", "."], ["commit", "--message", "First"]):
        subprocess.run([*git, *command], check=True, capture_output=True)


def test_a_comparison_leads_to_the_right_place(project, browser, extension, tmp_path_factory):
    leaflet = project("site/leaflet.md", SOURCE)
    project("site/other.md", "Rest.")
    commit(leaflet.parents[1])
    project("site/leaflet.md", REWRITE)
    project("site/new.md", "Rest.")
    # The open folder is inside the repository.
    with code_server(tmp_path_factory.mktemp("code"), extension) as address:
        window = Window(browser, address, leaflet.parent)
        compare = "plainword: Compare Document with Last Committed Version"
        window.open("new.md")
        expect(window.status).to_contain_text("0 complex words")
        window.run(compare)
        expect(window.message("has not been committed yet")).to_be_visible()
        window.run("Notifications: Clear All Notifications")
        window.open("leaflet.md")
        window.run(compare)
        differences = window.panel.locator("button[data-number]")
        expect(differences).to_have_count(2)

        # A place follows edits outside the passage, which bring no new list.
        window.go_to(1)
        window.press("Enter")
        window.click_in_panel(differences.filter(has_text="dizzy"))
        expect(window.status).to_contain_text("Ln 6, Col 1")
        expect(window.status).not_to_contain_text("selected")
        window.shoot("omission")
        window.page.keyboard.type("Do not drive if you feel dizzy. ")
        expect(differences).to_have_count(1)
        window.click_in_panel(differences)
        expect(window.status).to_contain_text("Ln 6, Col 43 (5 selected)")
        window.press("Control+s")

        # Once the page has been closed the list stands still, and "250 mg" holds "50 mg".
        window.run("View: Close All Editors in Group")
        project("site/leaflet.md", "\n" + SOURCE)
        window.click_in_panel(differences)
        expect(window.message("has changed since it was compared")).to_be_visible()
        expect(window.status).not_to_contain_text("selected")
        window.shoot("changed")


def test_a_new_comparison_starts_at_its_list(project, browser, extension, tmp_path_factory):
    leaflet = project("leaflet.md", REWRITE + "\nRest.\n" * 40)
    with code_server(tmp_path_factory.mktemp("code"), extension) as address:
        window = Window(browser, address, leaflet.parent)
        window.open("leaflet.md")
        expect(window.status).to_contain_text("complex word")
        window.page.evaluate("text => navigator.clipboard.writeText(text)", SOURCE)
        window.run("plainword: Compare Selection with Clipboard")
        heading, score = window.panel.locator("h1"), window.panel.locator(".score")
        expect(heading).to_be_in_viewport()
        score.scroll_into_view_if_needed()

        window.go_to(5, 6)
        window.page.keyboard.type("7")
        expect(window.panel.locator("mark", has_text="750 mg")).to_have_count(1)
        expect(heading).not_to_be_in_viewport()
        window.run("plainword: Compare Selection with Clipboard")
        expect(heading).to_be_in_viewport()


def test_the_report_follows_edits_and_is_signed_in_a_browser(
    project, browser, extension, tmp_path_factory
):
    leaflet = project("leaflet.md", "# Oedema\n\nYou may have oedema. Oedema can hurt.\n")
    with code_server(tmp_path_factory.mktemp("code"), extension) as address:
        window = Window(browser, address, leaflet.parent)
        window.open("leaflet.md")
        expect(window.status).to_contain_text("1 complex word ")
        window.run("plainword: Open Report")
        report = window.panel.locator("body")
        expect(report).to_contain_text("1 of 8 words")
        window.shoot("report")
        window.open("leaflet.md")
        window.press("Control+End")
        window.page.keyboard.type("So can erythema.")
        expect(report).to_contain_text("2 of 11 words")
        expect(window.status).to_contain_text("2 complex words")
        window.press("Control+s")
        window.panel.get_by_role("link", name="Lines", exact=True).click()
        expect(window.panel.get_by_role("heading", name="Line by line")).to_be_in_viewport()
        window.shoot("report-lines")
        assert not window.panel.get_by_role("checkbox").count()
        assert not window.panel.get_by_role("textbox").count()

        window.panel.get_by_role("button", name="Save for review").click()
        window.page.get_by_role("button", name="OK", exact=True).click()
        expect(window.message("Saved leaflet-report.html")).to_be_visible()
        window.shoot("report-saved")

    page = browser.new_page()
    page.goto(leaflet.with_name("leaflet-report.html").as_uri())
    page.get_by_label("Your name").fill("A. Reviewer")
    page.get_by_label("Your role").fill("Nurse")
    with page.expect_download() as download:
        page.get_by_role("button", name="Sign and save a copy").click()
    download.value.save_as("signed.html")
    assert main(["verify", "signed.html"]) == 0
