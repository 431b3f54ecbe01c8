"""The page as a patient sees it, and what was not checked."""

import re

import pytest
from playwright.sync_api import expect

from tests import office
from tests.office import paragraph, run
from tests.review.reviewer import line

TABLE = (
    "<table><tr><th colspan=2>Who<th>Dose<tr><td rowspan=2>Child<td>Young<td>2 mg"
    "<tr><td>Older<td>4 mg</table>"
)
MATHS = 'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"'


def cell(text, look=""):
    return f"<w:tc><w:tcPr>{look}</w:tcPr>{paragraph(text)}</w:tc>"


def maths(name, *parts):
    inner = (each if each.startswith("<") else f"<m:r><m:t>{each}</m:t></m:r>" for each in parts)
    return f"<m:{name} {MATHS}>{''.join(inner)}</m:{name}>"


FRACTION = maths("f", maths("num", "h×w"), maths("den", "3600"))

AS_SEEN = [
    ("md", "Under 10<sup>9</sup>/L.", "Under 10⁹/L."),
    ("md", "Take ~~10 mg~~ 5 mg.", "Take struck out: 10 mg; 5 mg."),
    ("md", "Take ~5 mg~ now.", "Take ~5 mg~ now."),
    ("md", "1. Wash\n1. Dry\n   1. Pat\n1. Rest", "1. Wash 2. Dry 1. Pat 3. Rest"),
    (
        "md",
        "See <https://example.org/a1> or me@example.org.",
        "See https://example.org/a1 or me@example.org.",
    ),
    ("md", "Then:\n\n    Take 2.", "Then: Code or indented text: not checked Take 2."),
    ("md", "![A pen](pen.png)", "Picture, not shown A pen"),
    ("md", "Take {{ dose }} mg.", "Take {{ dose }} mg."),
    ("md", "!!! warning\n    Stop at 8.", "Box: warning Stop at 8."),
    ("mdx", "Take {dose} mg. {/* 5 */}", "Take {dose} mg."),
    ("mdx", '<Tab label="Age 1">2 mg</Tab>', "<Tab label=Age 1 2 mg"),
    (
        "txt",
        "Fever:\n\n> 38\n\n    Take 2 at www.example.org.",
        "Fever: > 38 Take 2 at www.example.org.",
    ),
    ("html", '<p>10<span style="vertical-align: super">9</span>/L', "10⁹/L"),
    (
        "html",
        "<ol reversed><li>Ready<li>Set</ol><ol type=a start=3><li>Go</ol>",
        "2. Ready 1. Set c. Go",
    ),
    ("html", "<p>Take 1.</p><p hidden>Take 2.</p>", "Take 1. Take 2. hidden when the page opens"),
    ("html", "<p>Take <math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>.", "Take 1/2."),
    ("html", '<p>Dose <input value="5">', "Dose Form field: 5"),
    (
        "docx",
        office.word_file(office.item("Wash"), office.item("Pat", 1), office.item("Rest")),
        "3. Wash • Pat 4. Rest",
    ),
    (
        "docx",
        office.word_file(
            paragraph(
                "10", run("9", '<w:vertAlign w:val="superscript"/>'), " ", run("old", "<w:strike/>")
            )
        ),
        "10⁹ struck out: old;",
    ),
    (
        "docx",
        office.word_file(
            paragraph("Take 2.", '<w:r><w:footnoteReference w:id="4"/></w:r>', " Then rest."),
            footnotes=f'<w:footnote w:id="4">{paragraph("Adults only.")}</w:footnote>',
        ),
        "Take 2.[note 1] Then rest. Footnotes and endnotes Note 1 Adults only.",
    ),
    (
        "docx",
        office.word_file(paragraph(maths("oMath", maths("rad", maths("e", FRACTION))))),
        "√((h×w)/3600)",
    ),
]


def test_each_format_reads_as_a_patient_sees_it(project, report_of):
    names = [f"{number}.{kind}" for number, (kind, _, _) in enumerate(AS_SEEN)]
    for name, (_, source, _) in zip(names, AS_SEEN, strict=True):
        project(name, source)
    tab = report_of(*names)
    tab.emulate_media(media="print")
    texts = (tab.get_by_role("article", name=name, exact=True).locator(".text") for name in names)
    seen = [re.sub(r"\s+;", ";", " ".join(text.inner_text().split())) for text in texts]
    assert seen == [expected for _, _, expected in AS_SEEN]


@pytest.mark.parametrize("name", ["page.md", "page.html", "page.docx"])
def test_a_dose_stays_under_its_title_in_a_table_with_merged_cells(project, report_of, name):
    rows = (
        cell("Who", '<w:gridSpan w:val="2"/>') + cell("Dose"),
        cell("Child", '<w:vMerge w:val="restart"/>') + cell("Young") + cell("2 mg"),
        cell("", "<w:vMerge/>") + cell("Older") + cell("4 mg"),
        '<w:trPr><w:gridBefore w:val="2"/></w:trPr>' + cell("8 mg"),
    )
    word = office.word_file(f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in rows)}</w:tbl>")
    project(name, word if name.endswith("docx") else TABLE)
    tab = report_of(name)
    doses = tab.locator(".text :is(td, th)", has_text=re.compile("Dose|mg")).all()
    assert len(doses) >= 3
    assert len({dose.bounding_box()["x"] for dose in doses}) == 1
    expect(line(tab, "4 mg").locator(".own")).to_have_text("Child | Older | 4 mg")


def test_text_that_was_not_checked_is_labelled(project, report_of):
    spanish = "Tome una tableta cada semana con un vaso de agua y no la tome con otros."
    off = "<!-- plainword: off -->\nYou may have dyspnoea.\n<!-- plainword: on -->"
    project("page.md", f"Take one tablet with water each day.\n\n{off}\n\n{spanish}")
    tab = report_of("page.md")
    for words, why in (("dyspnoea", "switched off"), (spanish, "not English")):
        expect(tab.locator(".text p", has_text=words)).to_contain_text(f"not checked: {why}")
        expect(line(tab, words)).to_contain_text(f"not checked: {why}")
    expect(line(tab, "Take one")).not_to_contain_text("not checked")
    expect(tab.locator(".notice")).to_contain_text("4 words were not checked")


def test_a_scanned_page_and_tracked_changes_are_told_of(project, report_of):
    words = office.column("Take one tablet with a full glass of water each day, after food.")
    project("scan.pdf", office.pdf_file(words, [office.SCAN]))
    project("tracked.docx", office.word_file(paragraph("Take ", f"<w:ins>{run('2')}</w:ins>")))
    tab = report_of("scan.pdf", "tracked.docx")
    expect(tab.locator(".sortable .tag")).to_have_text(["partly checked"] * 2)
    expect(tab.locator(".text .grave")).to_contain_text("Page 2 is a scan")
    expect(tab.locator(".notice", has_text="tracked changes")).to_have_count(1)


def test_a_rule_that_did_not_run_gives_no_count(project, report_of):
    project("page.md", "You may have dyspnoea.")
    tab = report_of("page.md", "--select", "long-sentence")
    expect(tab.locator(".findings h4").first).to_have_text("Unexplained terms not run")
    expect(tab.locator(".checklist")).to_contain_text("Passive verbs: not measured")
    expect(tab.locator(".checklist")).not_to_contain_text("Terms not explained: none")


def test_the_checklist_gives_evidence_and_no_score(project, report_of):
    project("page.md", "# Tablets\n\nThe tablets must be taken with food.\n\n1. Wash your hands.")
    tab = report_of("page.md")
    expect(tab.locator(".checklist .number")).to_have_text("3 4 5 6 7 8 9 21 22".split())
    expect(tab.locator(".checklist")).to_contain_text("Items in numbered lists: 1.")
    section = tab.locator("section", has=tab.locator(".checklist"))
    expect(section).to_contain_text("no PEMAT score")
    expect(section).to_contain_text("The other items need a person")
    tab.get_by_role("link", name="Passive verbs: 1.").click()
    expect(tab.locator(":focus + ul")).to_contain_text("be taken")
