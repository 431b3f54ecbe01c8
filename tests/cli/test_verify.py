import json
from pathlib import Path

import pytest

from plainword.cli.main import main
from tests import office
from tests.review.reviewer import sign_without_a_browser

SOURCE = "Take 10 mg once a week. Take it with food. Do not drink alcohol.\n"
PAGE = f"<!-- plainword: reference source.md -->\n# Your tablets\n\n{SOURCE}"


@pytest.fixture
def page(project, capsys):
    project("source.md", SOURCE)
    path = project("page.md", PAGE)
    sign("page.md")
    capsys.readouterr()
    return path


def sign(*paths, **answers):
    assert main(["report", *paths, "--output", "report.html"]) == 0
    sign_without_a_browser("report.html", **answers)


def verified(capsys, *arguments):
    capsys.readouterr()
    status = main(["verify", "signed.html", "--output-format", "json", *arguments])
    pages = json.loads(capsys.readouterr().out)["pages"]
    return status, [(due["cause"], due["text"]) for page in pages for due in page["due"]]


@pytest.mark.parametrize(
    ("old", "new", "due"),
    [
        ("10 mg", "20 mg", ("changed", "Take 20 mg once a week.")),
        ("10 mg", "~~10 mg~~", ("changed", "Take ~~10 mg~~ once a week.")),
        ("food.", "food. Sit down.", ("new", "Sit down.")),
        ("# Your tablets\n", "", ("removed", "Your tablets")),
        ("# Your tablets\n\n" + SOURCE, SOURCE + "\n# Your tablets", ("moved", "Your tablets")),
    ],
)
def test_only_the_edited_line_is_due(page, capsys, old, new, due):
    page.write_text(PAGE.replace(old, new))
    status, lines = verified(capsys)
    assert (status, [each for each in lines if each[0] != "lacking"]) == (1, [due])


def test_a_removal_must_be_ticked_in_the_next_review(page, capsys):
    page.write_text(PAGE.replace("# Your tablets\n", ""))
    assert main(["verify", "signed.html", "--output", "next.html"]) == 1
    sign_without_a_browser("next.html", ticks=[])
    assert main(["verify", "signed.html"]) == 0
    assert "4 were never ticked" in capsys.readouterr().out


def test_a_copy_in_format_1_opens(project, capsys):
    project("signed.html", Path(__file__).with_name("signed-1.html").read_bytes())
    project("source.md", SOURCE)
    project("page.md", PAGE)
    assert verified(capsys, "--require-ticks") == (0, [])
    project("page.md", PAGE.replace("10 mg", "20 mg"))
    assert verified(capsys) == (1, [("changed", "Take 20 mg once a week.")])


def test_other_line_ends_are_no_change(page, capsys):
    page.write_bytes(PAGE.replace("\n", "\r\n").encode("utf-8-sig"))
    assert verified(capsys) == (0, [])


def test_new_wrapping_changes_the_page_but_no_line(page, capsys):
    page.write_text(PAGE.replace("with food", "with\n**food**"))
    assert verified(capsys) == (1, [])


@pytest.mark.usefixtures("page")
def test_a_line_is_due_when_its_source_changes(project, capsys):
    project("source.md", SOURCE.replace("with food", "after food"))
    assert verified(capsys) == (1, [("source", "Take it with food.")])


def test_a_word_file_and_a_compared_pair(project, capsys):
    def write(dose):
        project("a.docx", office.word_file(office.paragraph(f"Take {dose} mg. Then rest.")))

    write(5)
    project("source.txt", "Take 5 mg. Then rest.")
    assert main(["compare", "a.docx", "--reference", "source.txt", "--output", "pair.html"]) == 0
    sign_without_a_browser("pair.html")
    assert verified(capsys) == (0, [])
    write(50)
    assert verified(capsys) == (1, [("changed", "Take 50 mg.")])


@pytest.mark.usefixtures("page")
def test_an_unsigned_or_unticked_copy_does_not_look_done(capsys):
    sign("page.md", signed=False)
    assert main(["verify", "signed.html"]) == 1
    assert "not signed" in capsys.readouterr().out
    sign("page.md", ticks=[])
    assert main(["verify", "signed.html"]) == 0
    assert "4 were never ticked" in capsys.readouterr().out
    assert main(["verify", "signed.html", "--require-ticks"]) == 1


def test_a_page_that_was_renamed_or_is_elsewhere(page, capsys, monkeypatch):
    Path("inner").mkdir()
    with monkeypatch.context() as patch:
        patch.chdir("inner")
        assert main(["verify", "../signed.html"]) == 0
    page.rename("new.md")
    assert main(["verify", "signed.html"]) == 2
    assert "page.md: there is no such file" in capsys.readouterr().err
    assert verified(capsys, "new.md") == (0, [])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda _: "", "not a plainword report"),
        (lambda html: html[: len(html) // 2], "missing or damaged"),
        (lambda html: html.replace('"lines":[', '"lines":[1,'), "missing or damaged"),
        (lambda html: html.replace('"level":"standard"', '"level":7'), "level"),
        (lambda html: html.replace('"format":1', '"format":2'), "upgrade plainword"),
        (lambda _: Path("report.html").read_text("utf-8"), "holds no review"),
        (lambda html: html.replace('"name":"page.md"', '"name":"keys.env"'), "not a document's"),
    ],
)
def test_a_bad_copy_gets_its_cause(page, project, capsys, spoil, cause):
    page.write_text(PAGE + "Rest.")
    project("keys.env", "private")
    project("signed.html", spoil(Path("signed.html").read_text("utf-8")))
    assert main(["verify", "signed.html"]) == 2
    out, error = capsys.readouterr()
    assert cause in error
    assert "private" not in out


@pytest.mark.usefixtures("page")
@pytest.mark.parametrize(
    ("flag", "cause"), [("--root=none", "no such folder"), ("--output=new.json", "in .html")]
)
def test_a_bad_flag_gets_its_cause(capsys, flag, cause):
    assert main(["verify", "signed.html", flag]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.usefixtures("page")
def test_no_report_is_written_over_a_review(capsys):
    for command in (["report", "page.md"], ["verify", "signed.html"]):
        assert main([*command, "--output", "signed.html"]) == 2
    assert "holds a saved review" in capsys.readouterr().err
    assert main(["verify", "signed.html"]) == 0
