from pathlib import Path

import pytest

from plainword import PlainwordError, PlainwordWarning
from plainword.formats.parsing import parse
from plainword.project.sources import source_of
from plainword.text.blocks import Cell, Item
from tests import office
from tests.office import field, heading, item, paragraph, run, table, text_box, word_file


def read(data):
    return source_of(data, Path("a.docx"))


def paragraphs(*body, **parts):
    return read(word_file(*body, **parts)).splitlines()


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (("Your dys", run("pnoea", "<w:b/>")), "Your dyspnoea"),
        (("Take ", f"<w:del>{run('50')}</w:del>", f"<w:ins>{run('5')}</w:ins>"), "Take 5"),
        ((f"<w:moveFrom>{run('a')}</w:moveFrom>", f"<w:moveTo>{run('b')}</w:moveTo>"), "b"),
        (("Take ", run("10 ", "<w:strike/>"), "5 mg"), "Take 5 mg"),
        (("Do ", run("not ", '<w:rStyle w:val="Secret"/>'), "go"), "Do go"),
        (("Do ", run("not ", '<w:vanish w:val="0"/>'), "go"), "Do not go"),
        (("10", run("9", '<w:vertAlign w:val="superscript"/>'), "/L"), "10⁹/L"),
        (("1", run("st", '<w:vertAlign w:val="superscript"/>')), "1st"),
        (("1", "<w:r><w:noBreakHyphen/></w:r>", "24 hours"), "1-24 hours"),
        (("5 ", '<w:r><w:sym w:font="Symbol" w:char="F06D"/></w:r>', "g"), "5 µg"),
        (("5 ", run("m", '<w:rFonts w:ascii="Symbol"/>'), "g"), "5 µg"),
        (("See ", field("REF dose", "the dose"), field("PAGE", "7")), "See the dose"),
        (
            (
                f"<w:sdt><w:sdtPr>{run('x')}</w:sdtPr><w:sdtContent>{run('Yes')}</w:sdtContent></w:sdt>",
            ),
            "Yes",
        ),
    ],
)
def test_a_paragraph_is_read_as_a_patient_sees_it(content, expected):
    assert paragraphs(paragraph(*content)) == [expected]


def test_a_deleted_paragraph_mark_or_a_drop_cap_joins_paragraphs():
    joined = paragraph("Do not ", look="<w:rPr><w:del/></w:rPr>"), paragraph("drive.")
    capital = paragraph("R", look='<w:framePr w:dropCap="drop"/>'), paragraph("est.")
    assert paragraphs(*joined, paragraph(" "), *capital) == ["Do not drive.", "Rest."]


def test_boxes_pictures_notes_and_margins_are_each_read_once():
    picture = '<w:r><w:drawing><wp:inline><wp:docPr descr="A knee"/></wp:inline></w:drawing></w:r>'
    mark = '<w:r><w:footnoteReference w:id="2"/></w:r>'
    notes = "".join(f'<w:footnote w:id="{n}">{paragraph(f"Note {n}")}</w:footnote>' for n in (1, 2))
    body = paragraph("Body", text_box("Box"), picture, mark)
    read = paragraphs(body, footnotes=notes, header=paragraph("Top"), footer=paragraph("Foot"))
    assert read == ["Body", "Box", "A knee", "Note 2", "Top", "Foot"]


def test_blocks_keep_their_structure():
    body = heading("Doses"), item("a"), item("b", 1), item("c"), table(["d", "e"]), table(["f"])
    blocks = parse(read(word_file(*body)), "docx").blocks
    assert [(b.heading_level, b.list_depth, b.item, b.cell) for b in blocks] == [
        (1, 0, None, None),
        (0, 1, Item("number", 3), None),
        (0, 2, Item("bullet", 1), None),
        (0, 1, Item("number", 4), None),
        (0, 0, None, Cell(0, 0, 0)),
        (0, 0, None, Cell(0, 0, 1)),
        (0, 0, None, None),
    ]


@pytest.mark.parametrize(
    "save",
    [
        lambda xml: xml.replace(office.MAIN, "http://purl.oclc.org/ooxml/wordprocessingml/main"),
        lambda xml: xml.replace("w:", "ns0:").replace("xmlns:w=", "xmlns:ns0="),
        lambda xml: f'<?xml version="1.0" encoding="UTF-16"?>{xml}'.encode("utf-16"),
    ],
    ids=["strict", "another prefix", "utf-16"],
)
def test_other_ways_to_save_it(save):
    parts = office.word_parts(paragraph("Café"))
    parts["text/main.xml"] = save(parts["text/main.xml"])
    assert read(office.zipped(parts)) == "Café\n"


def test_what_is_not_read_is_named():
    with pytest.warns(PlainwordWarning, match="a.docx: it has SmartArt"):
        read(word_file(paragraph("Rest."), diagramData=""))


def with_main(xml):
    return office.zipped(office.word_parts() | {"text/main.xml": xml})


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: bytes.fromhex("d0cf11e0a1b11ae1") + bytes(600), "an old Word file"),
        (lambda: bytes.fromhex("d0cf11e0") + "EncryptedPackage".encode("utf-16-le"), "a password"),
        (lambda: word_file(paragraph("Rest."))[:-40], "cut short"),
        (lambda: b"Rest.", "not a Word file"),
        (lambda: office.zipped({"sheet.xml": "<a/>"}), "no Word document"),
        (lambda: with_main("<w:document"), "damaged"),
        (lambda: with_main('<!DOCTYPE a [<!ENTITY e SYSTEM "a.txt">]><a>&e;</a>'), "entities"),
        (lambda: with_main("<a>" * 300), "nested deeper"),
        (lambda: with_main(" " * 60_000_000), "limit of 50 MB"),
        (lambda: with_main("<a/>" * 2_000_000), "1,500,000 tags"),
    ],
)
def test_a_bad_file_gets_its_cause(data, cause):
    with pytest.raises(PlainwordError, match=rf"^a\.docx: .*{cause}"):
        read(data())


def test_the_deepest_nesting_allowed_is_read():
    content = paragraph("Rest.")
    for _ in range(80):
        content = f"<w:tbl><w:tr><w:tc>{content}</w:tc></w:tr></w:tbl>"
    assert paragraphs(content) == ["Rest."]
