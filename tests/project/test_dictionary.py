import subprocess
import sys

import pytest

from plainword import PlainwordError
from plainword.project.dictionary import NAME, add_term, read_dictionary
from tests.systems import make_link


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "lesion\n"),
        ("# Ours", "# Ours\nlesion\n"),
        ("# Ours\nstent\n", "# Ours\nlesion\nstent\n"),
        (
            "Biopsy # why\r\n\r\n# Heart\r\nStent",
            "Biopsy # why\r\nlesion\r\n\r\n# Heart\r\nStent\r\n",
        ),
        ("biopsy\r", "biopsy\rlesion\r"),
        ("Lesion  # ours", "Lesion  # ours"),
    ],
)
def test_one_sorted_line_is_added(project, before, after):
    file = project(NAME, before)
    add_term(file, "lesion")
    assert file.read_bytes().decode() == after
    assert list(file.parent.iterdir()) == [file]


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        ("", "utf-8"),
        ("\ufeff", "utf-8"),
        ("\ufeff", "utf-16-le"),
        ("\ufeff", "utf-16-be"),
        ("", "cp1252"),
    ],
)
def test_the_encoding_and_the_permissions_stay(project, mark, encoding):
    file = project(NAME, f"{mark}# The team’s café\n".encode(encoding))
    file.chmod(0o660)
    mode = file.stat().st_mode
    add_term(file, "Ménière")
    assert file.read_bytes() == f"{mark}# The team’s café\nMénière\n".encode(encoding)
    assert file.stat().st_mode == mode


def test_a_link_is_followed_only_to_a_text_file(project, tmp_path):
    shared, other = project("shared.txt", ""), project(".profile", "")
    make_link(link := tmp_path / NAME, shared)
    add_term(link, "stent")
    assert shared.read_text() == "stent\n"
    link.unlink()
    make_link(link, other)
    with pytest.raises(PlainwordError, match="links to"):
        add_term(link, "stent")
    assert other.read_text() == ""


def test_editors_at_once_lose_nothing(project):
    file = project(NAME, "")
    script = (
        "import sys, pathlib; from plainword.project.dictionary import add_term\n"
        "for n in range(20): add_term(pathlib.Path(sys.argv[1]), f'{sys.argv[2]}{n:02}')"
    )
    editors = [subprocess.Popen([sys.executable, "-c", script, file, name]) for name in "abc"]
    assert [editor.wait() for editor in editors] == [0, 0, 0]
    assert read_dictionary(file) == [f"{name}{n:02}" for name in "abc" for n in range(20)]
