import io
import zipfile

import pytest

import plainword
from plainword.formats.decoding import decode
from plainword.text.document import MAX_SIZE

PAGE = "# Café “notes”\n\nYour child’s dyspnoea – £5.\n\nTake an analgesic.\n"


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_every_way_of_saving_gives_the_same_findings(project, encoding, end):
    path = project("page.md", PAGE.replace("\n", end).encode(encoding))
    found = [(f.text, f.start.line, f.start.column) for f in plainword.check_file(path)]
    assert found == [("dyspnoea", 3, 14), ("analgesic", 5, 9)]


def test_the_whole_file_decides_the_encoding():
    text = "plain words " * 30_000 + "café’s"
    assert decode(text.encode("cp1252"), "page") == text


@pytest.mark.parametrize(
    "text", ["BMI and you", "MZ twins share a placenta.", "PAR1 is a receptor."]
)
def test_text_that_starts_like_a_binary_file_is_read(text):
    assert decode(text.encode(), "page") == text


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
            decode(data, "page")


@pytest.mark.parametrize(
    "data",
    ["Dose\nTake it at the café".encode("utf-16")[:-1], "Dose\nTake 5 Âµg a day.".encode()],
    ids=["cut in mid character", "decoded twice"],
)
def test_what_cannot_be_decoded_cleanly_gets_a_warning(data):
    with pytest.warns(plainword.PlainwordWarning, match="^page:2: .* not decoded cleanly"):
        assert decode(data, "page").startswith("Dose")


def test_too_large(project):
    text = "a" * (MAX_SIZE + 1)
    with pytest.raises(plainword.PlainwordError, match=r"big\.md: larger than the limit"):
        plainword.check_file(project("big.md", text))
    with pytest.raises(plainword.PlainwordError, match="larger than the limit"):
        plainword.check(text)
