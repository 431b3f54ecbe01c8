import hashlib
from pathlib import Path

from playwright.sync_api import expect

from plainword import __version__
from plainword.cli.main import main
from tests.review.reviewer import line, sign

MARKUP = "</script></textarea><img src=x onerror=alert(1)> \"'&amp; <!-- $& {{ 7*7 }}"


def test_a_review_from_opening_to_the_next_edit(leaflet, report_of, opened, capsys):
    tab = report_of("leaflet.md")
    tab.locator(".alert li", has_text="100 mg").get_by_role("link").click()
    dose = tab.locator("tr:focus")
    expect(dose).to_have_id(tab.locator("tr[data-order]").first.get_attribute("id"))
    expect(dose.locator(".own mark")).to_have_text("100 mg")
    expect(dose.locator(".theirs mark")).to_have_text("10 mg")
    dose.get_by_role("link", name="source, line 3").click()
    expect(tab.locator(".source :focus")).to_have_text("Take 10 mg of methotrexate once a week.")

    for box in tab.locator(".tick input").all():
        box.check()
    line(tab, "100 mg").get_by_role("button", name="Add note").click()
    tab.keyboard.type("It must be 10 mg.")
    tab.reload()
    expect(tab.locator("#signature")).to_have_text("Not signed. 7 of 7 ticked.")
    expect(tab.locator("#draft")).to_be_visible()
    signed = sign(tab)

    copy = opened(signed)
    expect(copy.locator("#signature")).to_have_text(
        "Signed by A. Reviewer, Pharmacist, on 2026-03-02. 7 of 7 ticked."
    )
    expect(copy.locator("#draft")).to_be_hidden()
    expect(copy.locator(".tick input:checked:disabled")).to_have_count(7)
    expect(copy.locator(".note .written")).to_have_text("It must be 10 mg.")
    expect(copy.locator("#sign")).to_contain_text("not a digital signature")
    assert main(["verify", signed, "--require-ticks"]) == 0

    leaflet.write_text(leaflet.read_text().replace("100 mg", "10 mg"))
    capsys.readouterr()
    assert main(["verify", signed, "--output", "again.html"]) == 1
    assert [each for each in capsys.readouterr().out.splitlines() if each.startswith(" ")] == [
        "  Changed, line 4: Take 10 mg of methotrexate once a week.",
        "    Was: Take 100 mg of methotrexate once a week.",
    ]
    again = opened("again.html")
    expect(again.locator("#signature")).to_have_text("Not signed. 6 of 7 ticked.")
    due = again.locator("tr", has=again.locator(".tick input:not(:checked)"))
    expect(due).to_contain_text("Was: Take 100 mg")
    expect(again.locator(".note textarea")).to_have_value("It must be 10 mg.")


def test_the_record_names_what_was_reviewed(leaflet, report_of):
    tab = report_of("leaflet.md", "--level", "strict")
    expect(tab.locator(".masthead")).to_contain_text(f"by plainword {__version__}")
    for path in (leaflet, Path("source.md")):
        expect(tab.locator(".record")).to_contain_text(
            f"{path.name} SHA-256 {hashlib.sha256(path.read_bytes()).hexdigest()}"
        )
    expect(tab.locator(".record")).to_contain_text("level: strict")


def test_text_names_and_notes_stay_text_in_the_saved_copy(project, report_of, opened, capsys):
    name = "a&lt;b 'c' #1.txt"
    project(name, f"Take one. {MARKUP}")
    tab = report_of(name)
    line(tab, "Take one").get_by_role("button", name="Add note").click()
    tab.keyboard.insert_text(MARKUP)
    tab.get_by_role("textbox", name="Notes on this page").fill(MARKUP)
    signed = sign(tab, MARKUP, MARKUP)
    for has_scripts in (True, False):
        copy = opened(signed, java_script_enabled=has_scripts)
        expect(copy.locator("img, main script")).to_have_count(0)
        expect(copy.locator("article h2")).to_have_text(name)
        expect(copy.locator(".text")).to_contain_text(MARKUP)
        expect(copy.locator("article .written")).to_have_text([MARKUP, MARKUP])
        expect(copy.locator("#signature")).to_contain_text(f"Signed by {MARKUP}, {MARKUP}, on")
        expect(copy.get_by_label("Your name")).to_have_value(MARKUP)
    assert main(["verify", signed]) == 0
    assert f"Signed by {MARKUP}" in capsys.readouterr().out


def test_signing_needs_a_name(leaflet, report_of):
    tab = report_of(leaflet.name)
    tab.get_by_label("Your name").fill("  ")
    tab.get_by_label("Your role").fill("Nurse")
    tab.get_by_role("button", name="Sign and save a copy").click()
    expect(tab.get_by_label("Your name")).to_be_focused()
    expect(tab.locator("#signature")).to_contain_text("Not signed")


def test_what_the_browser_keeps_never_passes_for_the_file(leaflet, report_of, opened):
    copy = opened(sign(report_of(leaflet.name)))
    copy.get_by_role("button", name="Amend").click()
    sign(copy, "Someone Else")
    expect(copy.locator("#draft")).to_contain_text("not in this file")
    copy.on("dialog", lambda dialog: dialog.accept())
    copy.get_by_role("button", name="Discard my changes").click()
    expect(copy.locator("#signature")).to_contain_text("Signed by A. Reviewer")
    expect(copy.locator("#draft")).to_be_hidden()


def test_a_long_report_builds_a_page_when_it_is_opened(project, report_of, opened):
    for number in range(60):
        project(f"{number}.md", f"Take {number} mg. \\</noscript>")
    tab = report_of()
    expect(tab.locator("article")).to_have_count(0)
    tab.get_by_role("link", name="7.md", exact=True).click()
    line(tab, "Take 7 mg").get_by_role("checkbox").check()
    copy = opened(sign(tab))
    copy.get_by_role("link", name="7.md", exact=True).click()
    expect(line(copy, "Take 7 mg").get_by_role("checkbox")).to_be_checked()
    copy.go_back()
    copy.get_by_role("link", name="59.md").click()
    expect(copy.locator(".text:visible")).to_have_text("Take 59 mg. </noscript>")
