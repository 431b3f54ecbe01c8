import io
import zipfile

import pytest

import plainword
from plainword.project import reading

PAGE = "# Café “notes”\n\nYour child’s dyspnoea – £5.\n\nTake an analgesic.\n"


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_every_way_of_saving_gives_the_same_findings(project, encoding, end):
    path = project("page.md", PAGE.replace("\n", end).encode(encoding))
    found = [(f.text, f.start.line, f.start.column) for f in plainword.check_file(path)]
    assert found == [("dyspnoea", 3, 14), ("analgesic", 5, 9)]


def test_the_whole_file_decides_the_encoding():
    text = "plain words " * 30_000 + "café’s"
    assert reading.decode(text.encode("cp1252"), "page") == text


def test_a_page_about_bmi_is_not_a_bitmap():
    assert reading.decode(b"BMI and you", "page") == "BMI and you"


def test_binary_files_are_named():
    word = io.BytesIO()
    with zipfile.ZipFile(word, "w") as archive:
        archive.writestr("word/document.xml", "text")
    kinds = {
        word.getvalue(): "a Word document",
        b"%PDF-1.7\n": "a PDF",
        b"BM" + bytes(50): "a binary file",
    }
    for data, kind in kinds.items():
        with pytest.raises(plainword.PlainwordError, match=f"^page: this is {kind}, not text"):
            reading.decode(data, "page")


def test_a_file_cut_in_mid_character_is_refused():
    with pytest.raises(plainword.PlainwordError, match="not valid UTF-16"):
        reading.decode("café".encode("utf-16")[:-1], "page")


def test_too_large(project):
    text = "a" * (reading.MAX_SIZE + 1)
    with pytest.raises(plainword.PlainwordError, match=r"big\.md: larger than the limit"):
        plainword.check_file(project("big.md", text))
    with pytest.raises(plainword.PlainwordError, match="larger than the limit"):
        plainword.check(text)
