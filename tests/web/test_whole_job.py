"""From a dropped Word file to a saved one, with nothing leaving the computer."""

import re
from urllib.parse import quote, unquote
from zipfile import ZipFile

from playwright.sync_api import expect

import plainword
from plainword.project.sources import read_source
from scripts.web.driving import drop, paste, served, wait_for_lines, wait_for_marks
from tests.web.host import FOLDER, Host
from tests.web.writer import LEAFLET, SECRET, SOURCE, choose, marked, saved

_TRY = "(address) => fetch(address, { mode: 'no-cors' }).then(() => 'sent', () => 'refused')"


def test_the_whole_job(visit, host, browser, tmp_path):
    asked = []
    # Playwright cannot wrap a built-in method.
    browser.contexts[0].on("request", lambda request: asked.append(request))  # noqa: PLW0108
    tab = visit()
    drop(tab, "leaflet.docx", LEAFLET)
    expect(tab.locator("#draft h1")).to_have_text("Going home")
    assert marked(tab) == ["analgesic", "analgesic", "dyspnoea", "erythema"]

    tab.locator("#draft .term").first.click()
    expect(tab.locator("#card")).to_contain_text("Means: a medicine that eases pain.")
    choose(tab, "analgesic", "Replace all 2 uses")
    expect(tab.locator("#draft")).to_contain_text("take a painkiller if")
    choose(tab, "erythema", "Allow")
    assert marked(tab) == ["dyspnoea"]
    choose(tab, "dyspnoea", "Explain it")
    assert marked(tab) == []

    tab.get_by_role("tab", name="Source").click()
    paste(tab, SOURCE, into="#source")
    wait_for_lines(tab)
    expect(tab.locator(".differs-entry", has_text="500 mg")).to_have_count(1)
    expect(tab.locator("#lines")).to_contain_text("needs the installed program")
    report = saved(tab, "reviewer's report", tmp_path).read_text("utf-8")
    assert "Plain language report" in report
    assert "500 mg" in report
    with ZipFile(saved(tab, "annotated copy", tmp_path)) as copy:
        comments = copy.read("text/comments.xml").decode()
    assert "eases pain" in comments
    assert "500 mg" in comments

    tab.locator(".differs-entry", has_text="500 mg").click()
    for key in [*["ArrowRight"] * len("Take 50"), "0"]:
        tab.keyboard.press(key)
    wait_for_lines(tab)
    assert tab.locator(".differs-entry", has_text="500 mg").count() == 0

    word = saved(tab, "Save as Word", tmp_path)
    assert word.name == "leaflet-plain.docx"
    assert [(b.role, b.text) for b in read_source(word).blocks] == [
        ("heading", "Going home"),
        ("text", f"Dear Mr {SECRET}, take a painkiller if the wound hurts."),
        ("text", "You can take the painkiller with food. Take 500 mg of amoxicillin each day."),
        ("text", "Call us if you have:"),
        ("item", "shortness of breath (dyspnoea)"),
        ("item", "erythema"),
        *(("cell", text) for text in ("Day", "What to do", "Monday", "Rest at home.")),
    ]
    text = read_source(word)
    assert [text[s.start : s.end] for s in text.appearance.styles if s.start] == ["painkiller"]
    assert [finding.text for finding in plainword.check_file(word)] == ["erythema"]
    with ZipFile(word) as copy:
        day, advice = re.findall(rb'gridCol w:w="(\d+)', copy.read("word/document.xml"))
    assert int(day) < int(advice)

    assert len(asked) > 10
    assert {r.url for r in asked if not r.url.startswith((host.address, "blob:"))} == set()
    assert {(request.method, request.post_data) for request in asked} == {("GET", None)}
    own = {path.relative_to(host.folder).as_posix() for path in host.folder.rglob("*")}
    names = {line.split()[1].removeprefix(f"/{quote(FOLDER)}") for line, _ in host.requests}
    assert names - own == {
        "",
        *("plainword.toml", "plainword.toml.txt", ".plainword.toml", "glossary.csv"),
        *("plainword-dictionary.txt", ".plainword-dictionary.txt"),
    }
    sent = unquote(str(host.requests))
    assert [word for word in (SECRET, "leaflet", "amoxicillin") if word in sent] == []


def test_the_policy_keeps_the_page_and_its_worker_inside_the_folder(tab, host, tmp_path):
    wait_for_marks(tab)
    other = Host(tmp_path)
    with served(tmp_path, other.handler()) as other.origin:
        for asker in (tab, tab.workers[0]):
            assert asker.evaluate(_TRY, f"{host.address}licences.txt") == "sent"
            assert asker.evaluate(_TRY, f"{host.origin}intranet/outside") == "refused"
            assert asker.evaluate(_TRY, other.address) == "refused"
    assert other.requests == []
    assert [line for line, _ in host.requests if "outside" in line] == []
