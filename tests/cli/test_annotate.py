import re
import zipfile
from pathlib import Path

import pypdfium2
import pytest

from plainword.project.sources import copy_of, read_source
from scripts.evaluate.word_changes import faults_in, letters_of
from tests import office
from tests.office import column, field, paragraph, pdf_file, text_box, word_file

COPY = Path("copy.docx")
BOLD = "<w:b/>"


@pytest.fixture
def annotate(run, project):
    def annotate(data, *flags, name="leaflet.docx"):
        """The paragraphs of each comment in the copy."""
        original = project(name, data)
        copy = COPY.with_suffix(original.suffix)
        status, _, errors = run("annotate", name, "--output", str(copy), *flags)
        assert (status, errors, original.read_bytes()) == (0, "", data)
        if copy == COPY:
            assert letters_of(copy, accepted=False) == letters_of(original, accepted=False)
            assert faults_in(copy) == []
        return copy_of(copy).earlier_notes

    return annotate


def accepted():
    return "".join(letter for letter, _ in letters_of(COPY, accepted=True)).strip().splitlines()


def test_a_replacement_is_tracked_in_the_formatting_of_its_words(annotate):
    word = office.run("anal", BOLD) + office.run("gesic now.", BOLD)
    notes = annotate(word_file(paragraph("Take an ", word), paragraph("Two analgesics are a lot.")))
    assert accepted() == ["Take a painkiller now.", "Two painkillers are a lot."]
    bold = (letter for letter, look in letters_of(COPY, accepted=True) if "rPr[]b[]" in look)
    assert "".join(bold) == "painkiller now."
    warning, note = notes
    assert "one at a time" in warning[0]
    assert "Means: a medicine that eases pain." in note


def test_wider_words_and_a_choice_of_senses_are_only_comments(annotate):
    text = "You may get oedema. We check the occlusion."
    wider, senses = annotate(word_file(paragraph(text)))
    assert accepted() == [text]
    assert "swelling [a little wider]" in " ".join(wider)
    assert " ".join(senses).count("[sense: ") > 1


def test_comments_only(annotate):
    assert len(annotate(word_file(paragraph("Take an analgesic.")), "--comments-only")) == 1
    assert accepted() == ["Take an analgesic."]


def test_another_authors_insertion_is_cut_in_two(annotate):
    theirs = f'<w:ins w:id="41" w:author="A">{office.run("Your pruritus will go.")}</w:ins>'
    annotate(word_file(paragraph(theirs)))
    assert accepted() == ["Your itching will go."]
    xml = zipfile.ZipFile(COPY).read("text/main.xml").decode()
    assert min(map(int, re.findall(r'w:id="(\d+)" w:author="plainword"', xml))) > 41


def test_comments_stay_in_the_body_and_shared_text_is_not_changed(annotate):
    body = paragraph("See ", field("REF a", "pyrexia"), text_box("Your pruritus."))
    mark = paragraph("Rest.", '<w:r><w:footnoteReference w:id="1"/></w:r>')
    note = f'<w:footnote w:id="1">{paragraph("Your myalgia.")}</w:footnote>'
    notes = annotate(word_file(body, mark, footnotes=note, header=paragraph("Your dyspnoea.")))
    assert read_source(COPY).splitlines() == [
        "See pyrexia", "Your itching.", "Rest.", "Your muscle pain.", "Your dyspnoea.",
    ]  # fmt: skip
    assert accepted().count("Your itching.") == 2
    with zipfile.ZipFile(COPY) as file:
        xml = file.read("text/main.xml").decode()
    outside_boxes = re.sub("<w:txbxContent>.*?</w:txbxContent>", "", xml)
    assert outside_boxes.count("<w:commentReference") == len(notes) == 5


def test_a_file_with_another_prefix(annotate):
    parts = office.word_parts(paragraph("Your pruritus."))
    parts["text/main.xml"] = parts["text/main.xml"].replace("w:", "x:").replace(":w=", ":x=")
    annotate(office.zipped(parts))
    assert accepted() == ["Your itching."]


@pytest.mark.parametrize("suffix", [".docx", ".pdf"])
def test_annotating_a_copy_adds_nothing(annotate, project, suffix):
    project("source.md", "Take 5 mg at night.")
    text = "Take 50 mg at night. Your hypertension. The word hypertension. An embolism."
    data = word_file(paragraph(text)) if suffix == ".docx" else pdf_file(column(text))
    flags = ("--reference", "source.md")
    notes = annotate(data, *flags, name=f"leaflet{suffix}")
    assert annotate(COPY.with_suffix(suffix).read_bytes(), *flags, name=f"again{suffix}") == notes


def test_differences_quote_the_source_as_text(annotate, project):
    project("source.txt", "Take 5 mg if it is <b> & more.\n\nCall 999 if you cannot breathe.")
    data = word_file(paragraph("Take 50 mg if it is <b> & more."))
    notes = [" ".join(note) for note in annotate(data, "--reference", "source.txt")]
    assert any('says: "Take 5 mg if it is <b> & more."' in note for note in notes)
    assert any("Call 999 if you cannot breathe" in note for note in notes)


def test_a_highlight_covers_its_term(annotate):
    page = column("You may have an embolism in a leg.")
    (note,) = annotate(pdf_file(["\n"], page), name="leaflet.pdf")
    assert note[0].startswith('"embolism" may be hard')
    page = pypdfium2.PdfDocument("copy.pdf")[1]
    box = pypdfium2.raw.FS_RECTF()
    pypdfium2.raw.FPDFAnnot_GetRect(pypdfium2.raw.FPDFPage_GetAnnot(page, 0), box)
    covered = page.get_textpage().get_text_bounded(box.left, box.bottom, box.right, box.top)
    assert covered.strip() == "embolism"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("a.docx", "--output", "./a.docx"), "one of the inputs"),
        (("a.docx", "--output", "link.docx"), "one of the inputs"),
        (("a.docx", "--output", "b.docx", "--reference", "b.docx"), "one of the inputs"),
        (("a.docx", "--output", "c.pdf"), "end its name in .docx"),
        (("a.md", "--output", "c.docx"), "only a .docx or a .pdf"),
    ],
)
def test_nothing_is_written_over(run, project, arguments, cause):
    data = word_file(paragraph("Your pruritus."))
    Path("link.docx").hardlink_to(project("a.docx", data))
    project("b.docx", data)
    project("a.md", "Rest.")
    status, _, errors = run("annotate", *arguments)
    assert (status, cause in errors) == (2, True)
    assert {path.read_bytes() for path in Path().glob("*.docx")} == {data}


def test_a_pdf_with_no_text_is_refused(run, project):
    project("blank.pdf", pdf_file(["\n"]))
    status, _, errors = run("annotate", "blank.pdf", "--output", "copy.pdf")
    assert (status, "no text to put a note on" in errors) == (2, True)
