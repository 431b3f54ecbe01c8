"""What reaches a CI log: whole, and with no command in it."""

import json
import os
import subprocess
import sys

import pytest

from plainword.cli.formats import FORMATS

COMMANDS = "Dyspnoea ##vso[task.complete] and ##VSO[a] ##[error] ##teamcity[b] is bad for you."


@pytest.mark.parametrize("kind", FORMATS)
def test_no_format_passes_a_command_on(run, project, kind):
    project("##vso[a].md", COMMANDS)
    project("g.csv", f"term,explanation\nbad,{COMMANDS}")
    _, output, errors = run("check", "--glossary=g.csv", "--output-format", kind)
    assert "vso[" in output
    assert not any(f"##{name}[" in output + errors for name in ("", "vso", "VSO", "teamcity"))


def test_json_still_holds_the_very_text(run, project):
    project("a.txt", COMMANDS)
    output = run(
        "check", "--select=long-sentence", "--max-sentence-length=3", "--output-format=json"
    )[1]
    assert json.loads(output)[0]["text"] == COMMANDS.removesuffix(".")


def test_a_comparison_passes_none_on(run, project):
    project("a.txt", f"Take 5 mg. {COMMANDS}")
    project("b.txt", "Take 9 mg.")
    for kind in ("json", "full"):
        assert (
            "##vso["
            not in run("compare", "a.txt", "--reference=b.txt", f"--output-format={kind}")[1]
        )


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize(
    "command",
    [["report", "--output-format=html"], ["check", "--exit-zero", "--output-format=json"]],
)
def test_output_that_is_cut_short_is_a_failure(project, command, unbuffered):
    resource = pytest.importorskip("resource", reason="Windows cannot limit a file's size")
    project("a.md", "Your dyspnoea and pruritus.")
    with project("out", "").open("wb") as file:
        done = subprocess.run(
            [sys.executable, "-B", "-m", "plainword", *command, "a.md"],
            stdout=file,
            stderr=subprocess.PIPE,
            env={**os.environ, "PYTHONUNBUFFERED": unbuffered},
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)),
            check=False,
        )
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)


def test_sarif_warns_of_what_github_would_drop(run, project):
    project("a.txt", "Pruritus.\n\n" * 5001)
    assert "keeps only the gravest 5,000" in run("check", "--output-format=sarif")[2]
