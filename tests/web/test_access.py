from playwright.sync_api import expect

from scripts.web.driving import wait_for_lines, wait_for_marks
from tests.accessibility import assert_accessible, load_axe
from tests.web.writer import LEAFLET, marked

_FOCUSED = "document.activeElement.ariaLabel ?? document.activeElement.textContent"


def tab_to(tab, words, key="Tab"):
    for _ in range(40):
        tab.keyboard.press(key)
        if tab.evaluate(f"document.activeElement !== document.body && ({_FOCUSED})") == words:
            return
    raise AssertionError(f"{key} never reaches {words}")


def press(tab, *keys):
    for key in keys:
        tab.keyboard.press(key)


def test_the_job_can_be_done_by_keyboard_alone(tab, project):
    # Playwright needs a moment to start catching the chooser, and a key press does not wait.
    with tab.expect_file_chooser() as chooser:
        tab_to(tab, "Open a file", "Shift+Tab")
        press(tab, "Enter")
    chooser.value.set_files(project("leaflet.docx", LEAFLET))
    expect(tab.locator("#draft .term")).to_have_count(4)

    press(tab, "F8")
    expect(tab.get_by_role("button", name="Replace with painkiller")).to_be_focused()
    press(tab, "Escape")
    expect(tab.locator("#draft")).to_be_focused()
    press(tab, "ArrowRight", "Alt+Enter")
    expect(tab.locator("#card")).to_be_visible()
    press(tab, "ArrowDown", "ArrowDown", "Enter")
    assert marked(tab) == ["dyspnoea", "erythema"]

    # From a table, where Tab moves between cells.
    press(tab, "Control+End", "ArrowUp", "Escape", "Tab")
    expect(tab.get_by_role("tab", name="Wording")).to_be_focused()
    tab_to(tab, "erythema")
    press(tab, "Enter")
    expect(tab.locator("#card")).to_be_visible()
    tab_to(tab, "Allow “erythema”")
    press(tab, "Enter")
    assert marked(tab) == ["dyspnoea"]

    tab_to(tab, "Wording")
    press(tab, "ArrowRight")
    tab_to(tab, "The source", "Shift+Tab")
    tab.keyboard.type("Take 500 mg of amoxicillin each day.")
    expect(tab.locator("#source")).to_have_text("Take 500 mg of amoxicillin each day.")
    tab_to(tab, "Save ▾", "Shift+Tab")
    with tab.expect_download() as download:
        press(tab, "Enter", "Tab", "Enter")
    assert download.value.suggested_filename == "leaflet-plain.docx"


def test_axe_finds_nothing_and_each_view_fits(tab):
    load_axe(tab)

    def look():
        for scheme, width in (("light", 1366), ("dark", 768), ("light", 320)):
            tab.emulate_media(color_scheme=scheme)
            tab.set_viewport_size({"width": width, "height": 768})
            assert_accessible(tab, width)

    look()
    tab.get_by_role("button", name="Try an example").click()
    tab.get_by_role("tab", name="Settings").click()
    tab.get_by_label("NHS guide").check()
    look()
    tab.get_by_role("tab", name="Source").click()
    tab.get_by_role("button", name="example's source").click()
    wait_for_lines(tab)
    look()
    tab.get_by_role("tab", name="Wording").click()
    wait_for_marks(tab)
    tab.locator(".term-entry").first.click()
    expect(tab.locator("#card")).to_be_visible()
    look()
    for opener in ("Save", "Help", "Clear everything"):
        tab.get_by_role("button", name=opener, exact=True).click()
        look()
        press(tab, "Escape")
