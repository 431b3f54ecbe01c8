import csv
import json
import subprocess
import sys
from pathlib import Path

import pypdfium2 as pdfium
import pytest
from playwright.sync_api import expect

from plainword.cli.main import main
from tests.accessibility import assert_accessible, load_axe
from tests.review.reviewer import line, sign
from tests.systems import file_name

HOSTILE = file_name("=1+1;@x <img src=x onerror=alert(1)>.md")
LEAFLET = """# Going home

Take an **analgesic** if you need one, and `2 mg` of the other.  
You may get a nosebleed (epistaxis). Ask about your ECG.

| Time | Morning | Night |
| --- | --- | --- |
| Dose | | 5 mg |

3. When you get home you should sit down and rest for a good while, and then ring us to tell us how
   you feel about it all.
"""  # noqa: W291


@pytest.fixture
def pages(project):
    project("leaflet.md", LEAFLET.replace("\n", "\r\n"))
    project("source.txt", "Take 500 mg a day. You may have dyspnoea or pruritus.")
    project("dose.md", "<!-- plainword: reference source.txt -->\nTake 50 mg a day.")
    project(HOSTILE, "Your \\<script>document.title = 'dyspnoea'\\</script> &lt;b&gt;")
    project("empty.md", "")
    project("plainword.toml", 'select = ["long-sentence"]\nbaseline = "none.json"')


@pytest.fixture
def report(pages, report_of):  # noqa: ARG001
    return report_of()


@pytest.mark.usefixtures("pages")
def test_every_format_has_the_same_figures_worst_first(capsys):
    for name in ("r.json", "r.csv", "r.csv"):
        assert main(["report", "--output", name]) == 0
    figures = json.loads(Path("r.json").read_text())["pages"]
    rows = list(csv.DictReader(Path("r.csv").read_text("utf-8-sig").splitlines()))
    assert [page["path"] for page in figures] == [
        "dose.md",
        HOSTILE,
        "source.txt",
        "leaflet.md",
        "empty.md",
    ]
    assert [row["complex_share"] for row in rows] == [
        str(page["complex_share"]) for page in figures
    ]
    assert rows[1]["path"].startswith("'=1+1;'@x")
    assert figures[0]["risks"] > 0 < figures[0]["reference_score"] < 4
    counted = (
        "unexplained_terms",
        "unexplained_abbreviations",
        "accepted_explanations",
        "long_sentences",
    )
    assert [figures[3][name] for name in counted] == [1, 1, 1, 1]
    capsys.readouterr()
    main(["report"])
    assert f"{figures[3]['flesch_kincaid']}*" in capsys.readouterr().out.splitlines()[4]


def test_it_writes_over_no_page_or_glossary(project):
    project("page.md", "Hello.")
    project("terms.csv", "term,plain\nday case,same-day visit\n")
    assert main(["report", "--output=page.md", "--output-format=html"]) == 2
    assert main(["report", "--output=terms.csv", "--glossary=terms.csv"]) == 2
    assert Path("terms.csv").read_text().startswith("term,")


def test_the_table_sorts(report):
    names = report.locator(".sortable tbody a")
    for first in ("leaflet.md", "empty.md"):
        report.get_by_role("button", name="Words", exact=True).press("Enter")
        expect(names.first).to_have_text(first)


def test_the_keyboard_reaches_a_mark_and_its_help(report):
    report.get_by_role("link", name="leaflet.md").press("Enter")
    report.get_by_role("link", name="Skip to the findings").press("Tab")
    expect(report.locator(":focus")).to_have_text("analgesic")
    expect(report.locator("#help")).to_contain_text("Try: painkiller")
    report.keyboard.press("Escape")
    expect(report.locator("#help")).to_be_hidden()


def test_a_resting_pointer_leaves_the_keyboard_its_help(project, report_of):
    project("page.md", "Take an analgesic.\n\n" + "Rest.\n\n" * 60 + "You may have dyspnoea.")
    tab = report_of()
    tab.locator("mark", has_text="analgesic").hover()
    expect(tab.locator("#help")).to_contain_text("painkiller")
    tab.locator("mark", has_text="dyspnoea").focus()
    # The browser tells of the text that has moved under the pointer a little later.
    tab.wait_for_timeout(500)
    expect(tab.locator("#help:visible")).to_contain_text("breath")


def test_the_text_is_laid_out_with_its_marks(report):
    leaflet = report.locator("article", has_text="Going home")
    text = leaflet.locator(".text")
    expect(text.locator("mark:not(.wording)")).to_have_text(["analgesic", "epistaxis", "ECG"])
    expect(text.locator("code")).to_have_text("2 mg")
    expect(text.locator("br")).to_have_count(1)
    expect(text.locator("tr").last.locator("td")).to_have_text(["Dose", "", "5 mg"])
    expect(text.locator("li")).to_contain_text("3. When you get home")
    expect(leaflet.locator("q")).to_have_text("You may get a nosebleed (epistaxis).")


def test_a_term_is_listed_once_with_its_meaning_and_each_place(project, report_of):
    project("page.md", "Ask a facilitator.\n\nFacilitators are kind.")
    tab = report_of()
    assert tab.locator(".notes").inner_text().count("who guide") == 1
    tab.locator(".notes").get_by_role("link", name="line 3").click()
    expect(tab.locator("mark:focus")).to_have_text("Facilitators")


def test_every_link_has_one_target(report):
    targets = "(links) => links.map((link) => document.querySelectorAll(link.hash).length)"
    assert set(report.locator("a").evaluate_all(targets)) == {1}


def test_going_back_keeps_her_row_and_the_headings_stay_in_view(project, report_of):
    for number in range(45):
        project(f"{number:02}.md", "Rest.")
    tab = report_of()
    link = tab.get_by_role("link", name="40.md")
    link.scroll_into_view_if_needed()
    place = link.bounding_box()
    for go_back in (tab.go_back, tab.get_by_role("link", name="All pages").click):
        link.click()
        expect(link).to_be_hidden()
        go_back()
        expect(link).to_be_focused()
        assert link.bounding_box() == place
        expect(tab.get_by_role("button", name="SMOG")).to_be_in_viewport()


def test_text_and_names_stay_text(report):
    expect(report.locator("article").nth(1)).to_contain_text(f"{HOSTILE}")
    expect(report.locator("article").nth(1)).to_contain_text("<script>document.title")
    expect(report.locator("img, main script")).to_have_count(0)


@pytest.mark.usefixtures("pages")
@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 320)])
def test_axe_finds_nothing_and_each_view_fits(report_of, scheme, width):
    tab = report_of(color_scheme=scheme, viewport={"width": width, "height": 700})
    load_axe(tab)
    assert_accessible(tab, width)
    tab.get_by_role("link", name="leaflet.md").click()
    tab.locator("mark", has_text="analgesic").focus()
    assert_accessible(tab, width)
    tab.go_back()
    tab.get_by_role("link", name="dose.md").click()
    line(tab, "50 mg").get_by_role("button", name="Add note").click()
    tab.keyboard.type("Too little.")
    assert_accessible(tab, width)
    sign(tab)
    assert_accessible(tab, width)


def test_each_printed_sheet_has_its_pages_name(project, report_of):
    project("long.md", "Take one tablet.\n\n" * 80)
    with pdfium.PdfDocument(report_of().pdf()) as printed:
        sheets = [sheet.get_textpage().get_text_bounded() for sheet in printed]
    assert len(sheets) > 3
    assert all("long.md" in sheet for sheet in sheets)


def test_a_second_run_does_not_read_the_first_ones_report(project, capsys):
    project("page.html", "<p>Rest.</p>")
    for _ in range(2):
        assert main(["report", "--formats", "html", "--output", "x.html"]) == 0
        assert capsys.readouterr().out == "Wrote x.html: 1 page.\n"


def test_it_imports_nothing_that_pyodide_lacks():
    code = "import sys, plainword.review.html, plainword.review.collation; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"pyromark", "lxml", "multiprocessing", "concurrent.futures"}.intersection(loaded)
