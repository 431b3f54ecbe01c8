import json
from xml.etree.ElementTree import fromstring

import pytest

from plainword.editing.documents import OpenDocument
from plainword.editing.underlines import underlines_of
from plainword.project.models import checker_for
from plainword.settings import Settings

TEXT = "You may get dyspnoea. Take 5.0 mg."


@pytest.fixture(autouse=True)
def page(project):
    project("plainword.toml", 'extend-select = ["unsafe-dose"]\nwarn = ["complex-word"]\n')
    project("page.md", TEXT)


def test_only_the_other_rules_fail(run):
    status, output, _ = run("check")
    assert (status, output.splitlines()[-1][-30:]) == (1, "That is 1 error and 1 warning.")
    status, output, _ = run("check", "--ignore", "unsafe-dose")
    assert (status, 'complex-word warning: "dyspnoea"' in output) == (0, True)
    assert run("check", "--warn", "complex-word,unsafe-dose")[0] == 0


def test_every_format_and_the_editor_show_the_same_severity(run):
    def output(kind):
        return run("check", "--output-format", kind)[1]

    expected = ["warning", "error"]
    assert [line.split()[0][2:] for line in output("github").splitlines()] == expected
    assert [r["level"] for r in json.loads(output("sarif"))["runs"][0]["results"]] == expected
    assert [f["severity"] for f in json.loads(output("json"))] == expected
    assert [f["severity"] for f in json.loads(output("gitlab"))] == ["minor", "critical"]
    assert [c[0].tag for c in fromstring(output("junit"))[0]] == ["system-out", "failure"]
    document = OpenDocument("untitled:a", None, "markdown", TEXT)
    document.check(checker_for(Settings(extend_select=["unsafe-dose"], warn=["complex-word"])))
    assert [weight for _, _, weight, _ in underlines_of(document)] == expected


def test_flags_add_to_the_files_rules_or_start_afresh(run, project):
    project("page.md", f"{TEXT} It is taken.")

    def codes(*flags):
        return [f["code"] for f in json.loads(run("check", "--output-format", "json", *flags)[1])]

    assert codes("--extend-select", "passive-voice")[1:] == ["unsafe-dose", "passive-voice"]
    assert codes("--select", "passive-voice") == ["passive-voice"]


def test_the_summary_counts_what_is_not_english(run, project):
    spanish = "Hable con su médico para que le recete un medicamento."
    project("page.md", f"Tell us if you are ill.\n\n{spanish}")
    project("es.md", f"# Fiebre\n\n{spanish}")
    summary = "Nothing to report in 1 file. Skipped 1 page and 1 passage not in English.\n"
    assert run("check") == (0, summary, "")


def test_a_folder_gives_data_files_only_when_asked(run, project):
    project("content/a.json", '{"id": "oedema", "body": "Pruritus"}')
    assert "JSON" not in run("check", "content")[1]
    assert "add --formats json" in run("check", "content", "--fields", "body")[1]
    output = run("check", "content", "--fields", "body", "--formats", "json")[1]
    assert ("Pruritus" in output, '"oedema" may' in output) == (True, False)
    assert "name the fields" in run("check", "content", "--formats", "json")[2]
