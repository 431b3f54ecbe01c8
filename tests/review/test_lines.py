"""Line by line against the source."""

from pathlib import Path

from playwright.sync_api import expect

from plainword import check_file
from plainword.cli.main import main
from tests.review.reviewer import line

REFERENCE = "<!-- plainword: reference source.md -->\n"


def test_lines_that_differ_come_first_and_what_is_left_out_is_whole(leaflet, report_of):
    tab = report_of(leaflet.name)
    own = tab.locator("tr[data-order] .own")
    expect(own.first).to_contain_text("Take 100 mg")
    left_out = tab.locator("tr[data-order]", has_text="Keep the tablets in their box.")
    expect(left_out.locator(".own")).to_have_text("Nothing.")
    tab.get_by_label("In the page's order").check()
    expect(own.first).to_contain_text("Methotrexate")


def test_an_accepted_difference_says_so(leaflet, report_of):
    finding = next(each for each in check_file(leaflet) if each.code == "meaning-change")
    edit, text = finding.suggestions[-1].edits[0], leaflet.read_text()
    leaflet.write_text(text[: edit.start.offset] + edit.text + text[edit.end.offset :])
    dose = line(report_of(leaflet.name), "100 mg")
    expect(dose.locator(".badge")).to_have_text("Accepted")
    expect(dose.locator(".theirs mark")).to_have_text("10 mg")


def test_a_source_that_cannot_be_read_leaves_no_line_clean(leaflet, report_of):
    Path("source.md").unlink()
    tab = report_of(leaflet.name)
    expect(tab.locator(".alert")).to_contain_text('Cannot compare with "source.md"')
    expect(tab.locator(".lines .badge")).to_have_text(["Not compared"] * 5)


def test_a_tables_titles_stand_beside_the_sources_and_end_the_list_before(project, report_of):
    table = "| Weight | {} |\n|-|-|\n| Under 50 kg | 5 mg |"
    text = f"Call us if you have:\n\n- a rash\n\n{table}\n\n- Rest."
    project("source.md", text.format("Daily dose"))
    project("page.md", REFERENCE + text.format("Dose"))
    tab = report_of("page.md")
    expect(tab.locator("tr.is-uncompared .theirs p").first).to_have_text("Weight | Daily dose")
    expect(line(tab, "a rash").locator(".own .lead")).to_have_text("Call us if you have:")
    expect(line(tab, "Rest").locator(".own .lead")).to_have_count(0)


def test_compare_writes_the_same_view(leaflet, report_of, opened):
    assert main(["compare", leaflet.name, "--reference", "source.md", "--output", "pair.html"]) == 1
    pair, report = opened("pair.html"), report_of(leaflet.name)
    assert pair.locator(".lines").all_inner_texts() == report.locator(".lines").all_inner_texts()
    expect(line(pair, "100 mg")).to_contain_text("Differs")


def test_compare_writes_only_html_and_over_no_input(leaflet, project, capsys):
    project("source.html", "<p>Take 10 mg.</p>")
    for output, cause in (("pair.txt", "end its name in .html"), ("source.html", "the inputs")):
        assert main(["compare", leaflet.name, "--reference=source.html", "--output", output]) == 2
        assert cause in capsys.readouterr().err
