import csv
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from plainword.cli.main import main
from tests.programs import missing

AXE = Path(__file__).parents[1] / "node_modules/axe-core/axe.min.js"
HOSTILE = "=1+1;@x <img src=x onerror=alert(1)>.md"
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
def report(pages, browser):  # noqa: ARG001
    assert main(["report", "--output", "report.html"]) == 0
    page = browser.new_page()
    noise = []
    page.on("request", lambda request: request.url.endswith("report.html") or noise.append(request))
    page.on("console", lambda message: noise.append(message))  # noqa: PLW0108
    page.goto(Path("report.html").absolute().as_uri())
    assert noise == []
    return page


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
    names = report.locator(".sortable tbody th")
    for first in ("leaflet.md", "empty.md"):
        report.get_by_role("button", name="Words", exact=True).press("Enter")
        expect(names.first).to_have_text(first)


def test_the_keyboard_reaches_a_mark_and_its_help(report):
    report.get_by_role("link", name="leaflet.md").press("Enter")
    for _ in range(3):
        report.keyboard.press("Tab")
    expect(report.locator(":focus")).to_have_text("analgesic")
    expect(report.locator("#help")).to_contain_text("Try: painkiller")
    report.keyboard.press("Escape")
    expect(report.locator("#help")).to_be_hidden()


def test_the_text_is_laid_out_with_its_marks(report):
    leaflet = report.locator("article", has_text="Going home")
    expect(leaflet.locator("mark")).to_have_text(["analgesic", "epistaxis", "ECG"])
    expect(leaflet.locator("code")).to_have_text("2 mg")
    expect(leaflet.locator("br")).to_have_count(1)
    expect(leaflet.locator("tr").last.locator("td")).to_have_text(["Dose", "", "5 mg"])
    expect(leaflet.locator(".text li")).to_contain_text("3. When you get home")
    expect(leaflet.locator("q")).to_contain_text("a nosebleed (epistaxis).")
    expect(report.locator("article").first).to_contain_text("Serious: number")


def test_text_and_names_stay_text(report):
    expect(report.locator("article").nth(1)).to_contain_text(f"{HOSTILE}")
    expect(report.locator("article").nth(1)).to_contain_text("<script>document.title")
    expect(report.locator("img, main script")).to_have_count(0)


def test_axe_finds_nothing(report):
    if not AXE.exists():
        missing("`npm ci` to be run in tests")
    report.evaluate(AXE.read_text("utf-8"))
    report.locator("article mark").first.focus()
    violations = report.evaluate("axe.run().then((result) => result.violations)")
    assert [(found["id"], found["nodes"][0]["html"]) for found in violations] == []
