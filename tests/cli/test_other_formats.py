"""Word, PDF and HTML files go wherever Markdown does."""

import json
from pathlib import Path

import pytest

import plainword
from plainword.project.sources import copy_of
from tests.office import SCAN, column, heading, item, line, paragraph, pdf_file, word_file

SOURCE = "# Doses\n\nTake 5 mg of the analgesic at night.\n\n- Do not drive.\n- Report dyspnoea.\n"
SENTENCE, ITEMS = "Take 50 mg of the analgesic at night.", ["Do not drive.", "Report dyspnoea."]
LEAFLETS = {
    "leaflet.md": SOURCE.replace("5 mg", "50 mg"),
    "leaflet.docx": word_file(heading("Doses"), paragraph(SENTENCE), *map(item, ITEMS)),
    "leaflet.html": f"<nav>Myalgia</nav><h1>Doses</h1><p>{SENTENCE}<ul><li>{'<li>'.join(ITEMS)}",
    "leaflet.pdf": pdf_file(
        [line("Doses", top=70, size=18), *column(f"{SENTENCE}\n\n• {ITEMS[0]}\n• {ITEMS[1]}")]
    ),
}
OTHERS = list(LEAFLETS)[1:]


@pytest.fixture(autouse=True)
def _leaflets(project):
    for name, content in LEAFLETS.items():
        project(name, content)


def checked(run, *arguments):
    return json.loads(run("check", *arguments, "--output-format=json")[1])


@pytest.mark.parametrize("name", LEAFLETS)
def test_each_format_gives_the_same_terms_and_differences(project, run, name):
    assert [finding.term for finding in plainword.check_file(name)] == ["analgesic", "dyspnea"]
    (found,) = plainword.compare(Path(name), SOURCE).differences
    assert (found.kind, found.rewrite.text) == ("number", "50 mg")
    project("plain.md", SOURCE)
    status, output, _ = run("compare", "plain.md", "--reference", name, "--output-format=json")
    assert (status, json.loads(output)["differences"][0]["reference"]["text"]) == (1, "50 mg")


def test_a_finding_names_its_paragraph_heading_and_page(run):
    place = {"line": 2, "column": 19, "offset": 24, "heading": "Doses"}
    assert checked(run, "leaflet.docx")[0]["start"] == place
    assert checked(run, "leaflet.pdf")[0]["start"] == place | {"page": 1}
    assert '(page 1, paragraph 2, under "Doses")' in run("check", "leaflet.pdf")[1]


def test_a_folder_gives_them_only_if_asked(project, run):
    project("~$eaflet.docx", b"lock")
    project("skipped/a.pdf", b"")
    project("plainword.toml", 'exclude = ["skipped"]')
    summary = run("check")[1].splitlines()[-1]
    assert summary.endswith(
        "in 1 file. Passed over 1 Word, 1 PDF, 1 HTML files; to include them, add "
        "--formats docx,pdf,html."
    )
    status, output, errors = run("check", ".", "~$eaflet.docx", "--formats", "Word,.pdf")
    assert (status, errors, "in 3 files. Passed over 1 HTML file;" in output) == (1, "", True)


@pytest.mark.parametrize("name", OTHERS)
def test_a_comment_can_name_one_as_its_reference(project, run, name):
    project("plain.md", f"<!-- plainword: reference {name} -->\n\n{SOURCE}")
    (finding,) = checked(run, "plain.md", "--select", "meaning-change")
    assert finding["text"] == "5 mg"


@pytest.mark.parametrize("name", OTHERS)
def test_a_baseline_follows_one_that_is_moved(run, name):
    assert run("check", name, "--write-baseline", "base.json")[0] == 0
    moved = Path(name).rename(f"new-{name}")
    assert checked(run, str(moved), "--baseline", "base.json") == []


def test_reports_indexes_and_models_read_them(project, run):
    formats = ("--formats", "docx,pdf,html")
    assert run("report", *formats, "--jobs=2", "--output", "report.htm")[0] == 0
    assert Path("report.htm").read_text("utf-8").count("<b>dyspnoea</b>") == 4
    Path("report.htm").unlink()
    assert "from 4 files." in run("index", ".", *formats, "--output", "own.index")[1]
    labels = "".join(f"{'z' * n}q,1\n" for n in range(2, 12))
    project(
        "labels.csv",
        labels
        + "".join(
            f"{word},0\n" for word in "take of the at night do not drive report doses".split()
        ),
    )
    output = run("train", "--corpus", ".", "--labels", "labels.csv", "--output", "own.model")[1]
    assert "in 1 file. Passed over 1 Word" in output


def test_a_scanned_page_is_named_in_the_report_and_the_copy(project, run):
    project("mixed.pdf", pdf_file(column(SENTENCE * 2), [SCAN, line("Stamped: " + "copy " * 12)]))
    assert "warning: mixed.pdf: page 2: " in run("report", "mixed.pdf", "--output", "r.html")[2]
    run("annotate", "mixed.pdf", "--output", "copy.pdf")
    with pytest.warns(plainword.PlainwordWarning):
        (first,), *_ = copy_of(Path("copy.pdf")).earlier_notes
    assert first.startswith("Not everything in this file was checked: page 2: ")
    assert first in Path("r.html").read_text("utf-8")


def test_a_page_that_only_scripts_fill_is_no_pass(project, run):
    project("app.html", '<body><div id="root"></div><script src="a.js"></script>')
    assert run("check", "app.html")[2].startswith("warning: app.html: it has no text until")


def test_a_bad_file_gets_one_line_and_the_rest_are_checked(project, run):
    project("old.doc", b"\xd0\xcf\x11\xe0")
    status, output, errors = run("check", "old.doc", "leaflet.docx")
    assert errors == "error: old.doc: this is an old Word file; open it and save it as .docx\n"
    assert (status, "analgesic" in output) == (2, True)
