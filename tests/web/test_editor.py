from playwright.sync_api import expect

from plainword.project.sources import read_source
from scripts.web.driving import paste, wait_for_marks
from tests.web.writer import choose, marked, outline, saved

_ITEM = """<p class=MsoListParagraph style='text-indent:-18pt;mso-list:l0 level{} lfo1'><![if
!supportLists]><span style='font-family:Symbol'><span style='mso-list:Ignore'>{}<span>&nbsp;
</span></span></span><![endif]>{}<o:p></o:p></p>"""
FROM_WORD = f"""<html><head><style>p {{ color: red }}</style></head><body><!--StartFragment-->
<p class=MsoTitle>Your tablets</p><p class=MsoNormal><o:p>&nbsp;</o:p></p>
<p class=MsoNormal>Take <b>5</b> <span style='font-family:Symbol'>m</span>g<span
class=msoDel><del> twice</del></span><span style='display:none'> hidden</span>.</p>
{_ITEM.format(1, "·", "Rest")}{_ITEM.format(2, "b)", "in bed")}{_ITEM.format(2, "c)", "or not")}
{_ITEM.format(1, "·", "Drink")}{_ITEM.format(1, "2.1", "Call")}
<table><tr><td><p>10<sup>9</sup></p></td><td><p>cells</p></td></tr></table>
<!--EndFragment--></body></html>"""


def test_she_types_while_the_checker_loads_and_formats_as_in_a_word_processor(visit, browser):
    held = []
    browser.contexts[0].route("**/models-*", held.append)
    tab = visit()
    tab.get_by_label("Kind of paragraph").select_option("Heading 1")
    tab.keyboard.type("Signs\n😀 Call about ")
    tab.keyboard.press("Control+b")
    tab.keyboard.type("dyspnoea")
    tab.keyboard.press("Control+b")
    tab.keyboard.type(".\n- rest\ndrink\n\n")
    tab.get_by_role("button", name="Insert a table").click()
    tab.keyboard.type("Day")
    tab.keyboard.press("Tab")
    tab.keyboard.type("Dose")
    expect(tab.get_by_role("progressbar", name="You can start typing")).to_be_visible()
    assert outline(tab).startswith(
        "<h1>Signs</h1><p>😀 Call about <strong>dyspnoea</strong>.</p>"
        "<ul><li><p>rest</p></li><li><p>drink</p></li></ul>"
        "<table><tr><th><p>Day</p></th><th><p>Dose</p></th></tr>"
    )

    held[0].continue_()
    assert marked(tab) == ["dyspnoea"]
    choose(tab, "dyspnoea", "Replace with shortness of breath")
    assert "about <strong>shortness of breath</strong>." in outline(tab)
    tab.keyboard.press("Control+z")
    assert marked(tab) == ["dyspnoea"]
    assert "Dose" in outline(tab)


def test_a_paste_from_word_keeps_its_structure_through_copying_and_saving(tab, tmp_path):
    paste(tab, html=FROM_WORD)
    assert outline(tab) == (
        "<h1>Your tablets</h1><p>Take <strong>5</strong> µg.</p>"
        '<ul><li><p>Rest</p><ol start="2" type="a"><li><p>in bed</p></li><li><p>or not</p></li>'
        "</ol></li><li><p>Drink</p></li></ul>"
        '<ol start="1" type="1"><li data-label="2.1"><p>Call</p></li></ol>'
        "<table><tr><td><p>10<sup>9</sup></p></td><td><p>cells</p></td></tr></table>"
    )
    text = read_source(saved(tab, "Save as Word", tmp_path))
    assert text == "Your tablets\nTake 5 µg.\nRest\nin bed\nor not\nDrink\nCall\n10⁹\ncells\n"
    assert [block.list_depth for block in text.blocks] == [0, 0, 1, 2, 2, 1, 1, 0, 0]
    assert list(text.appearance.markers.values()) == ["b.", "c.", "2.1"]

    before = outline(tab)
    tab.get_by_role("button", name="Copy").click()
    tab.locator("#draft h1").click()
    for key in ("Control+a", "Delete", "Control+v"):
        tab.keyboard.press(key)
    expect(tab.locator("#draft")).to_contain_text("cells")
    assert outline(tab) == before


def test_she_chooses_the_level_the_style_and_the_dialect(tab):
    paste(tab, "Take 5.0 mg for the oedema.\nYou should be seen by a paediatrician prior to that.")
    standard = marked(tab)
    assert tab.locator(".style-entry").count() == 0
    tab.get_by_role("tab", name="Settings").click()
    tab.get_by_label("Only the hardest").check()
    tab.get_by_label("NHS guide").check()
    assert set(marked(tab)) < set(standard)

    tab.get_by_role("tab", name="Wording").click()
    tab.locator(".style-entry", has_text="5.0 mg").click()
    tab.locator("#card").get_by_role("button", name="Replace with 5").click()
    expect(tab.locator("#draft")).to_contain_text("Take 5mg for")

    paste(tab, " It is a neoplasm. ")
    for dialect, spelling in (("British", "tumour"), ("American", "tumor")):
        tab.get_by_role("tab", name="Settings").click()
        tab.get_by_label(dialect).check()
        wait_for_marks(tab)
        tab.locator("#draft .term", has_text="neoplasm").click()
        expect(tab.locator("#card")).to_contain_text(spelling)
