import json
from pathlib import Path

import pytest

import plainword
from tests.marks import applied
from tests.systems import make_link

COMMENT = "<!-- plainword: reference source.md -->"
SOURCE = "Take 5 mg at night. It tastes of mint. Do not drive."


@pytest.fixture
def findings(project):
    project(".git/HEAD", "")
    project("source.md", SOURCE)

    def findings(text, name="page.md", **settings):
        settings = plainword.Settings(select=["meaning-change"], **settings)
        return plainword.check_file(project(name, text), settings=settings)

    return findings


def test_only_serious_differences_are_reported_and_a_missing_one_on_the_comment(findings):
    missing, changed = findings(f"{COMMENT}\n\nTake 50 mg at night.")
    assert (missing.text, changed.text, changed.code) == (COMMENT, "50 mg", "meaning-change")
    assert (
        missing.message
        == 'The rewrite lacks this prohibition: "Do not drive". See source.md, line 1.'
    )


def test_it_can_be_switched_off(findings):
    page = f"{COMMENT}\n\nDo not drive. <!-- plainword: off --> Take 50 mg at night."
    assert findings(page) == []
    assert findings(COMMENT, ignore=["meaning-change"]) == []
    assert plainword.check(COMMENT) == []


@pytest.mark.parametrize(
    ("name", "comment", "line_end"),
    [
        ("page.md", COMMENT, "\n"),
        ("page.txt", COMMENT, "\r\n"),
        ("page.mdx", "{/* plainword: reference source.md */}", "\n"),
    ],
)
def test_the_quick_fix_accepts_one_difference(findings, name, comment, line_end):
    page = f"{comment}\n\nTake 50 mg at night. Drive.\n".replace("\n", line_end)
    number, negation = findings(page, name)
    accepted = applied(page, number.suggestions[0])
    assert accepted.startswith(f"{comment}{line_end}{comment[:3]}")
    assert [finding.message for finding in findings(accepted, name)] == [negation.message]


def test_a_released_acceptance_holds_until_either_sentence_changes(findings, project):
    start = f"{COMMENT}\n<!-- plainword: accept 99dd363ab7 -->\n\nDo not drive."
    assert findings(f"{start} Take 50 mg at night.") == []
    assert findings(f"{start}\n\n> Take **50 mg**\n> at night.") == []
    assert len(findings(f"{start} Take 500 mg at night.")) == 1
    assert len(findings(f"{start} Take 50 mg late at night.")) == 1
    project("source.md", SOURCE.replace("Take", "Swallow"))
    assert len(findings(f"{start} Take 50 mg at night.")) == 1


def test_the_reference_cannot_close_the_comment_that_quotes_it(findings, project):
    project("source.md", "Do not --> <b>drive</b> */}.")
    (finding,) = findings(f"{COMMENT}\n\nRest.")
    assert finding.suggestions[0].text.count(">") == 1


@pytest.mark.parametrize("path", ["../source.md", '"..\\source.md"', "../docs/../source.md"])
def test_the_path_is_from_the_document(findings, path):
    page = f"<!-- plainword: reference {path} -->\n\nTake 6 mg at night. Do not drive."
    assert [finding.text for finding in findings(page, "docs/page.md")] == ["6 mg"]


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("../outside.md", "outside the project"),
        ("../absent.md", "outside the project"),
        ("link.md", "outside the project"),
        ("linked/outside.md", "outside the project"),
        ("{outside}", "outside the project"),
        (".git/config", "not a document"),
        ("disguised.md", "not a document"),
        ("absent.md", "no such file"),
        ("empty.md", "has no words"),
        ("page.md", "this very document"),
    ],
)
def test_a_file_that_may_not_be_quoted(project, path, cause):
    outside = project("outside.md", "Never tell hunter2.")
    root = project("repo/.git/config", "Never tell hunter2.").parents[1]
    project("repo/empty.md", "")
    for name, target in (
        ("link.md", outside),
        ("linked", outside.parent),
        ("disguised.md", ".git/config"),
    ):
        if Path(path).parts[0] == name:
            make_link(root / name, target)
    page = project(
        "repo/page.md", f"<!-- plainword: reference {path.format(outside=outside)} -->\nRest."
    )
    (finding,) = plainword.check_file(page)
    assert cause in finding.message
    assert "hunter2" not in repr(finding)


def test_outside_a_project_the_folder_is_the_limit(project):
    project("source.md", SOURCE)
    (finding,) = plainword.check_file(
        project("docs/a.md", "<!-- plainword: reference ../source.md -->")
    )
    assert "put a plainword.toml" in finding.message


def test_a_page_may_have_several_references(findings, project):
    project("more.md", "Drink 2 litres of water a day.")
    comments = f"{COMMENT}\n<!-- plainword: reference more.md -->\n\n"
    assert findings(f"{comments}{SOURCE} Drink 2 litres of water a day.") == []
    (finding,) = findings(f"{comments}{SOURCE} Drink 5 litres of water a day.")
    assert finding.message.endswith("See more.md, line 1.")


def test_a_page_in_another_language_is_said_to_be_unchecked(findings):
    (finding,) = findings(f"{COMMENT}\n\nTome cinco pastillas cada noche, después de cenar.")
    assert (finding.text, "English" in finding.message) == (COMMENT, True)


def test_a_reference_with_no_path():
    assert [f.code for f in plainword.check("<!-- plainword: reference -->")] == [
        "unknown-directive"
    ]


@pytest.mark.parametrize(
    "case", json.loads(Path(__file__).with_name("accepted-1.json").read_bytes())
)
def test_what_the_first_release_accepted_stays_accepted(findings, project, case):
    """It cut these texts into other sentences and tokens than we do now."""
    project("source.md", case["source"])
    page = f"{case['page']}\n\n{COMMENT}\n"
    comments = "".join(f"<!-- plainword: accept {each} -->\n" for each in case["accepted"])
    before = {finding.term for finding in findings(page)}
    assert len(findings(page + comments)) <= max(0, len(before) - len(case["accepted"]))
