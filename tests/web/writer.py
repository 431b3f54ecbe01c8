"""What a writer does in the page, and what she sees."""

from pathlib import Path

from scripts.web.driving import wait_for_marks
from tests.office import heading, item, paragraph, run, table, word_file

SECRET = "Zebedee"
LEAFLET = word_file(
    heading("Going home"),
    paragraph(f"Dear Mr {SECRET}, take an ", run("analgesic", "<w:b/>"), " if the wound hurts."),
    paragraph("You can take the analgesic with food. Take 50 mg of amoxicillin each day."),
    paragraph("Call us if you have:"),
    item("dyspnoea"),
    item("erythema"),
    table(["Day", "What to do"], ["Monday", "Rest at home."]),
)
SOURCE = """Take an analgesic if the wound hurts. You can take the analgesic with food.

Take 500 mg of amoxicillin each day. Call us if you have dyspnoea or erythema. Rest at home."""

_OUTLINE = """(editor) => {
    const copy = editor.cloneNode(true);
    for (const each of copy.querySelectorAll("span[class], tbody, [class^=ProseMirror]"))
        each.replaceWith(...each.childNodes);
    return copy.innerHTML;
}"""


def marked(tab):
    wait_for_marks(tab)
    return tab.locator("#draft .term").all_inner_texts()


def outline(tab):
    """The editor's HTML, less its marks."""
    return tab.locator("#draft").evaluate(_OUTLINE)


def choose(tab, term, action):
    tab.locator("#draft .term", has_text=term).first.click()
    tab.locator("#card").get_by_role("button", name=action).click()


def saved(tab, choice, folder):
    tab.get_by_role("button", name="Save", exact=True).click()
    with tab.expect_download() as download:
        tab.get_by_role("button", name=choice).click()
    download.value.save_as(path := Path(folder, download.value.suggested_filename))
    return path


def agree(tab, words):
    tab.locator("#question").get_by_role("button", name=words).click()
