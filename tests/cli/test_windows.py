"""Drives, devices, letter case and open files, as Windows has them."""

import json
import os
import stat
import threading
from pathlib import Path
from urllib.parse import quote

import pytest

from plainword.cli.formats import FORMATS
from plainword.project.references import reference_path
from tests.lsp.client import Client
from tests.office import paragraph, word_file
from tests.systems import on_windows

pytestmark = on_windows
ROOT = Path(__file__).parents[2]
JARGON = "Your dyspnoea."


@pytest.fixture
def elsewhere(project, monkeypatch):
    """A page in a project, while the working folder is on another drive."""
    page = project("docs/a.md", JARGON)
    if page.drive.lower() == ROOT.drive.lower():
        pytest.skip("needs two drives")
    monkeypatch.chdir(ROOT)
    return page


@pytest.mark.parametrize("kind", FORMATS)
def test_a_page_on_another_drive(run, elsewhere, kind):
    status, output, _ = run("check", str(elsewhere.parent), "--output-format", kind)
    assert (status, "/docs/a.md" in output) == (1, True)


def test_a_project_on_another_drive(run, elsewhere):
    folder = str(elsewhere.parent)
    assert [run(command, folder)[0] for command in ("init", "init", "check", "report")] == [0] * 4


def test_letter_case_makes_no_second_page_and_no_new_finding(run, project):
    project("docs/Leaflet.md", JARGON)
    found = json.loads(run("check", "docs", "DOCS\\LEAFLET.MD", "--output-format=json")[1])
    assert len(found) == 1
    run("check", "--write-baseline=b.json")
    assert run("check", "DOCS\\leaflet.MD", "--baseline=b.json")[0] == 0


def test_letter_case_hides_no_input(run, project):
    page = project("page.html", f"<p>{JARGON}")
    assert "one of the inputs" in run("report", "page.html", "--output", "PAGE.HTML")[2]
    assert page.read_text() == f"<p>{JARGON}"


@pytest.mark.parametrize("name", ["NUL", "nul.json", "docs\\aux.json", "a?.json", "r.json:"])
def test_a_name_that_is_no_files_is_refused(run, project, name):
    project("docs/a.md", JARGON)
    status, _, errors = run("report", "--output-format=json", "--output", name)
    # From Windows 11, only NUL itself is still a device.
    assert (status, "cannot write it" in errors) == (2, True) or name in os.listdir()  # noqa: PTH208


def test_a_folder_where_a_file_is_wanted(run, project):
    project("docs/old/a.md", JARGON)
    errors = run("compare", "docs\\old", "--reference", "docs/old/a.md")[2]
    assert errors == "error: docs/old: is a directory\n"


def test_only_the_backslashes_of_paths_are_turned(run, project):
    project("docs/plainword.toml", 'glossary = "C:\\Words\\g.csv"')
    errors = run("check", "docs\\a.md")[2]
    assert "docs/plainword.toml:1: " in errors
    assert "a path with \\ needs" in errors


def test_a_copy_that_is_open_or_read_only_is_kept(run, project):
    project("a.docx", word_file(paragraph(JARGON)))
    copy, command = project("b.docx", "old"), ("annotate", "a.docx", "--output", "b.docx")
    refusal = "error: b.docx: cannot write it: it is read-only, or open in another program\n"
    with copy.open():
        assert run(*command) == (2, "", refusal)
    assert (copy.read_text(), len(list(Path().iterdir()))) == ("old", 2)

    threading.Timer(0.1, copy.open().close).start()
    assert run(*command)[0] == 0

    copy.chmod(stat.S_IREAD)
    run(*command)
    assert len(list(Path().iterdir())) == 2


@pytest.mark.parametrize("named", ["//ward/share/a.md", "\\\\?\\UNC\\ward\\share\\a.md", "Q:/a.md"])
def test_a_page_cannot_send_us_to_another_machine(tmp_path, named):
    assert reference_path(tmp_path / "page.md", named) == Path(os.devnull)


@pytest.mark.parametrize("drive", ["{upper}:", "{lower}:", "{lower}%3A"])
def test_the_server_finds_the_project_however_a_drive_is_written(project, drive):
    project(
        "é #1/plainword.toml",
        'allow = ["dyspnoea"]\n[[overrides]]\npaths = ["a.md"]\nallow = ["oedema"]',
    )
    letter, _, rest = project("é #1/a.md", "").as_posix().partition(":")
    uri = f"file:///{drive.format(upper=letter.upper(), lower=letter.lower())}{quote(rest)}"
    with Client() as client:
        [found] = client.initialize().open("Your dyspnoea, oedema and pruritus.", uri=uri)
    assert "pruritus" in found["message"]
