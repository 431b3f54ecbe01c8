import json
import re
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

from tests.systems import file_name

NAME = file_name("é 100%, a:b\n::error::<i>&.md")
TEXT = "😀 Take an analgesic.\nAnother analgesic. A myocardial\ninfarction.\n\n"
RISK = "You have hypotension (high blood pressure).\n"


@pytest.fixture
def output(project, run, monkeypatch):
    """From a folder inside a repository, with a clean page and one that cannot be read."""
    project(".git/HEAD", "")
    project("docs/clean.md", "Hello.")
    monkeypatch.chdir(project(f"docs/{NAME}", TEXT + RISK).parent)

    def output(kind):
        status, out, _ = run("check", ".", "lost.md", "--output-format", kind)
        assert status == 2
        return out

    return output


def test_github(output):
    commands = [
        re.fullmatch(r"::(\w+) (.*?)::(.*)", line) for line in output("github").splitlines()
    ]
    assert [command[1] for command in commands[:5]] == "error warning notice warning error".split()
    lost, first, _, wrapped = (
        {key: unquote(value) for key, value in (p.split("=") for p in command[2].split(","))}
        for command in commands[:4]
    )
    assert lost["file"] == "docs/lost.md"
    assert (first["file"], first["line"], first["col"]) == (f"docs/{NAME}", "1", "11")
    assert (wrapped["endLine"], "col" in wrapped) == ("3", False)
    assert "100%25" in commands[1][3]


def test_gitlab_fingerprints_are_unique_and_outlive_a_move_of_lines(output):
    issues = json.loads(output("gitlab"))
    assert issues[0]["location"] == {"path": f"docs/{NAME}", "lines": {"begin": 1, "end": 1}}
    assert [issue["severity"] for issue in issues[:4]] == ["minor", "info", "minor", "critical"]
    Path(NAME).write_text(f"Hello.\n\n{TEXT}{RISK}", "utf-8")
    before, after = (
        {i["fingerprint"] for i in each} for each in (issues, json.loads(output("gitlab")))
    )
    assert before == after
    assert len(before) == len(issues)


def test_sarif_fixes_apply(output):
    (log,) = json.loads(output("sarif"))["runs"]
    result = log["results"][0]
    assert log["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] == result["ruleId"]
    assert not log["invocations"][0]["executionSuccessful"]
    (change,) = result["fixes"][0]["artifactChanges"]
    assert re.fullmatch(r"[\w%/.]+", uri := change["artifactLocation"]["uri"], re.ASCII)
    assert unquote(uri) == f"docs/{NAME}"
    ((region, new),) = (replacement.values() for replacement in change["replacements"])
    fixed = TEXT[: region["startColumn"] - 1] + new["text"] + TEXT[region["endColumn"] - 1 :]
    assert fixed.startswith("😀 Take a painkiller.")


def test_sarif_messages_make_no_link_or_placeholder(run):
    text = b"Read {0} and \\[this\\](there) now."
    out = run("check", "-", "--max-sentence-length=2", "--output-format=sarif", stdin=text)[1]
    assert len(json.loads(out)["runs"][0]["results"]) == 1
    out = run("check", "{0}[a](b).md", "--output-format=sarif")[1]
    (notice,) = json.loads(out)["runs"][0]["invocations"][0]["toolExecutionNotifications"]
    assert notice["message"]["text"].startswith("{{0}}[a] (b).md")


def test_junit(output):
    suites = ElementTree.fromstring(output("junit"))
    for total, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
        assert int(suites.get(total)) == len(list(suites.iter(tag))) > 0
    clean, _, marked = suites
    assert (clean.get("name"), clean.get("failures")) == ("docs/clean.md", "0")
    assert marked.get("name") == "docs/" + NAME.replace("\n", " ")
    assert len(marked[0][0].text.splitlines()) == 2


@pytest.mark.parametrize("kind", ["full", "concise"])
def test_no_page_can_command_a_ci_runner(project, run, kind):
    project(file_name("::error::x.md"), "##[error] Your dyspnoea.")
    out = run("check", "--output-format", kind)[1]
    assert "dyspnoea" in out
    assert not re.search(r"^\s*::|##\[", out, re.MULTILINE)


def test_statistics_and_reports_spell_a_term_as_the_page_does(project, run):
    project("a.md", "Haematomas and oedema can occur. The edema goes.")
    assert [
        t["term"] for t in json.loads(run("check", "--statistics", "--output-format=json")[1])
    ] == [
        "oedema",
        "haematoma",
    ]
    run("report", "--output", "report.html")
    assert "<b>haematoma</b>" in Path("report.html").read_text("utf-8")


def test_statistics_rank_terms_by_use(project, run):
    project("a.md", "Your pruritus and dyspnoea. Your dyspnea.")
    project("b.md", "Your dyspnoea.")
    status, out, _ = run("check", "--statistics", "--output-format=json")
    assert (status, [(t["uses"], t["pages"]) for t in json.loads(out)]) == (1, [(3, 2), (1, 1)])
    assert (
        run("check", "--statistics")[1].splitlines()[2].split()[:4]
        == "1 1 complex-word pruritus".split()
    )
    assert run("check", "--statistics", "--output-format=sarif")[0] == 2
