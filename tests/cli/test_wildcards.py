"""Patterns, as they come from a shell that does not expand them."""

import json
from pathlib import Path

import pytest

from tests.cli.test_writing import LABELS

TEXT = "The nurse will see you soon about your dyspnoea."


@pytest.fixture(autouse=True)
def _pages(project):
    for name in ("a.md", "b.md", "c.txt", ".hidden.md", "old/d.md", "[slug]/e.md", "~$f.docx"):
        project(f"docs/{name}", TEXT)


@pytest.mark.parametrize(
    ("pattern", "names"),
    [
        ("docs/*.md", ["a.md", "b.md"]),
        ("docs/?.*", ["a.md", "b.md", "c.txt"]),
        ("docs/[ac].*", ["a.md", "c.txt"]),
        ("docs/**/*.md", ["[slug]/e.md", "a.md", "b.md", "old/d.md"]),
        ("docs/[slug]/*.md", ["[slug]/e.md"]),
        ("docs/[slug]", ["[slug]/e.md"]),
        ("docs/o*", ["old/d.md"]),
        (str(Path("docs/old/*.md")), ["old/d.md"]),
    ],
)
def test_check(run, pattern, names):
    status, output, _ = run("check", pattern, "--output-format=json")
    assert (status, [f["path"] for f in json.loads(output)]) == (1, [f"docs/{n}" for n in names])


@pytest.mark.parametrize("pattern", ["docs/*.mdx", "docs/*.docx"])
def test_one_that_matches_no_page_is_no_pass(run, pattern):
    status, _, errors = run("check", pattern)
    assert (status, errors) == (2, f"error: {pattern}: no such file or directory\n")


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("report docs/*.md --output r.html", "2 pages"),
        ("index docs/*.md --jobs 1 --output i", "2 files"),
        ("train --corpus docs/*.md --labels *.csv --output m", "2 files"),
        ("compare docs/c* --reference docs/*.md", "docs/c.txt:1:1"),
    ],
)
def test_other_commands(run, project, command, said):
    project("labels.csv", LABELS)
    status, output, _ = run(*command.split())
    assert (status, said in output) == (0, True)


def test_several_files_where_one_is_wanted(run):
    status, _, errors = run("compare", "docs/*.md", "--reference", "docs/c.txt")
    assert (status, errors) == (2, "error: docs/*.md: this matches 2 files; name one\n")


def test_an_output_is_never_expanded(run, project):
    kept = project("r.json", "{}")
    run("report", "docs", "--output", "[r].json")
    assert (kept.read_text(), Path("[r].json").exists()) == ("{}", True)


def test_a_tilde_is_the_home_folder(run):
    (Path.home() / "mine.md").write_text(TEXT)
    assert run("check", "~/*.md")[0] == 1
