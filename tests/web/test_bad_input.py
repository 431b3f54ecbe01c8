from playwright.sync_api import expect

from plainword.cli.main import main
from scripts.web.driving import drop, paste
from tests.office import line, pdf_file
from tests.web.writer import LEAFLET, agree, marked, outline

BAD_FILES = {
    "old.doc": b"\xd0\xcf\x11\xe0",
    "cut.docx": LEAFLET[:300],
    "cut.pdf": b"%PDF-1.4 and no more",
    "picture.txt": b"\x89PNG\r\n\x1a\n" + bytes(200),
}
HOSTILE = """<p onclick="window.ran = 1">Safe <a href="javascript:window.ran = 1">words</a></p>
<img src="outside.png" onerror="window.ran = 1"><script>window.ran = 1</script>
<iframe src="outside.html"></iframe><svg onload="window.ran = 1"></svg>
<link rel="stylesheet" href="outside.css"><p style="background: url(outside.png)">More</p>"""


def test_a_bad_file_gets_the_command_lines_message_and_costs_nothing(tab, project, capsys):
    tab.keyboard.type("My own dyspnoea")
    for name, content in BAD_FILES.items():
        project(name, content)
        assert main(["check", name]) == 2
        message = next(line for line in capsys.readouterr().err.splitlines() if name in line)
        drop(tab, name, content)
        expect(tab.get_by_role("alert")).to_contain_text(message[message.index(name) :])
    drop(tab, "long.txt", b"Rest at home. " * 15_000)
    expect(tab.get_by_role("alert")).to_contain_text("limit of 200,000 characters")
    paste(tab, "Rest at home. " * 15_000)
    expect(tab.get_by_role("alert")).to_contain_text("That was not added")
    assert outline(tab) == "<p>My own dyspnoea</p>"

    drop(tab, "good.pdf", pdf_file([line("Call us about any oedema.")]))
    agree(tab, "Cancel")
    assert marked(tab) == ["dyspnoea"]
    drop(tab, "good.pdf", pdf_file([line("Call us about any oedema.")]))
    agree(tab, "Replace")
    expect(tab.locator("#draft .term")).to_have_text("oedema")


def test_html_never_runs_whether_pasted_or_dropped(tab, host):
    paste(tab, html=HOSTILE)
    drop(tab, "<img src=outside.png>.html", HOSTILE.encode(), on="#source")
    expect(tab.locator("#source")).to_contain_text("Safe words")
    tab.locator("#draft a").click()
    assert tab.evaluate("window.ran") is None
    assert tab.locator(".pane :is(script, iframe, link, [onclick], [href], img[src])").count() == 0
    assert [line for line, _ in host.requests if "outside" in line] == []


def test_where_the_page_cannot_run_it_says_why(browser, host):
    tab = browser.new_page()
    tab.goto((host.folder / "index.html").as_uri())
    expect(tab.get_by_text("cannot run when it is opened as a file")).to_be_visible()

    old, without_scripts = browser.new_page(), browser.new_page(java_script_enabled=False)
    old.add_init_script("delete window.DecompressionStream")
    for each in (old, without_scripts):
        each.goto(host.address)
        expect(each.get_by_text("This browser cannot run plainword")).to_be_visible()
        expect(each.locator("#draft")).to_be_hidden()


def test_a_missing_part_is_no_pass_and_can_be_tried_again(visit, host):
    host.has_a_page_for_everything = True
    models = next(host.folder.glob("*/models-*"))
    aside = models.rename(host.root / "aside")
    tab = visit()
    tab.keyboard.type("Any dyspnoea?")
    expect(tab.get_by_role("alert")).to_contain_text("Your text is not being checked")
    assert "No terms" not in tab.inner_text("#words")
    aside.rename(models)
    tab.keyboard.type(" ")
    expect(tab.locator("#draft .term")).to_have_text("dyspnoea")
    expect(tab.get_by_role("alert")).to_be_empty()
