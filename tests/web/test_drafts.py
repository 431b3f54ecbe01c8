from playwright.sync_api import expect

from scripts.web.driving import drop, paste
from tests.web.writer import LEAFLET, SECRET, agree, choose, marked, outline, saved

KEEP = "Keep my draft"
_STORED = """async () => {
    const kept = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = (await Promise.all(kept.map((cache) => cache.keys()))).flat();
    return JSON.stringify([
        { ...sessionStorage }, { ...localStorage }, await indexedDB.databases(), document.cookie,
        requests.map((request) => request.url),
    ]);
}"""


def test_a_reload_or_a_crash_keeps_the_draft(tab, tmp_path):
    drop(tab, "leaflet.docx", LEAFLET)
    choose(tab, "erythema", "Allow")
    tab.locator("#draft h1").click()
    tab.keyboard.type(" today")
    before = outline(tab)
    tab.reload()
    assert marked(tab) == ["analgesic", "analgesic", "dyspnoea"]
    assert outline(tab) == before
    assert saved(tab, "annotated copy", tmp_path).name == "leaflet-annotated.docx"

    for death in ("setTimeout(() => { self.close() })", "self.onmessage = () => self.close(); 0"):
        tab.workers[-1].evaluate(death)
        tab.locator("#draft h1").click()
        tab.keyboard.type(" prior to")
        assert "prior to" in marked(tab)
        tab.keyboard.press("Control+z")
        assert "prior to" not in marked(tab)
    assert outline(tab) == before


def test_a_draft_outlasts_its_tab_only_by_choice_and_one_button_clears_it(visit):
    first = visit()
    paste(first, f"Dear {SECRET}")
    first.reload()
    assert first.evaluate("localStorage.length") == 0
    expect(visit().get_by_role("button", name="Try an example")).to_be_visible()

    first.get_by_label(KEEP).check()
    first.close()
    second, third = visit(), visit()
    expect(second.locator("#draft")).to_have_text(f"Dear {SECRET}")
    paste(third, "Hello. ")
    expect(second.get_by_role("alert")).to_contain_text("Another tab is now keeping its draft")
    expect(second.get_by_label(KEEP)).not_to_be_checked()
    assert SECRET in second.evaluate(_STORED)

    third.get_by_role("button", name="Clear everything").click()
    agree(third, "Clear everything")
    for each in (second, third):
        expect(each.get_by_role("button", name="Try an example")).to_be_visible()
        assert SECRET not in each.evaluate(_STORED) + each.content()
