import tomllib
from pathlib import Path

import pytest

TEXT = "Your dyspnoea is treated at the centre."


@pytest.fixture(autouse=True)
def page(project):
    project("docs/page.md", TEXT)


def test_after_it_only_new_findings_fail(run, project):
    status, output, _ = run("init")
    assert (status, "--output-format github" in output) == (0, True)
    assert tomllib.loads(Path("plainword.toml").read_text("utf-8"))["style"] == "nhs"
    assert run("check")[0] == 0
    project("docs/page.md", f"{TEXT} Take 5.0 mg for pruritus.")
    written = [path.read_bytes() for path in sorted(Path().glob("plainword*"))]
    assert run("init")[0] == 0
    assert [path.read_bytes() for path in sorted(Path().glob("plainword*"))] == written
    assert run("check", "--output-format", "concise")[1].count("\n") == 2


def test_it_follows_the_pages_spelling_and_the_repositorys_ci(run, project):
    project("docs/page.md", "Go to the center if the color changes.")
    project(".gitlab-ci.yml", "")
    output = run("init")[1]
    assert ('style = "us"' in output, "--output-format gitlab" in output) == (True, True)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("plainword.toml", 'level = "strict"'),
        (".plainword.toml", '#:schema s.json\r\n# Ours\r\nlevel = "strict"\r\n'),
        ("plainword.toml", 'level = "strict"\n[[overrides]]\npaths = ["a/"]\nlevel = "relaxed"\n'),
        ("pyproject.toml", '[tool.plainword]\nlevel = "strict"\n\n[tool.other]\nstyle = 1\n'),
        ("pyproject.toml", '[[tool.plainword.overrides]]\npaths = ["a/"]\nlevel = "strict"\n'),
    ],
)
def test_settings_that_exist_are_added_to(run, project, name, content):
    file = project(name, content)
    assert run("init", "--style", "us")[0] == 0
    assert [path.name for path in Path().glob("*.toml")] == [name]
    after = file.read_bytes().decode()
    assert set(content.splitlines()) <= set(after.splitlines())
    assert after.startswith("#:") == content.startswith("#:")
    assert ("\r\n" in content) == (after.count("\r\n") == after.count("\n"))
    assert run("check")[0] == 0
    assert "passive-voice" in run("check", "--no-baseline")[1]


def test_an_old_baseline_gains_only_the_new_rules(run, project):
    run("check", "--write-baseline", "old.json")
    project("plainword.toml", 'baseline = "old.json"\n')
    project("docs/page.md", f"{TEXT} Watch for pruritus.")
    run("init")
    assert run("check", "--output-format", "concise")[1].count("\n") == 1


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("plainword.toml", "level = strict", "not valid TOML"),
        ("pyproject.toml", '[tool]\nplainword = {level = "strict"}\n', "add these yourself"),
    ],
)
def test_settings_that_it_cannot_add_to_are_left_whole(run, project, name, content, cause):
    file = project(name, content)
    status, _, errors = run("init")
    assert (status, cause in errors, file.read_text()) == (2, True, content)


def test_an_empty_project_can_start_too(run, project):
    Path("docs/page.md").unlink()
    assert run("init")[0] == 0
    project("page.md", TEXT)
    assert run("check")[0] == 1
