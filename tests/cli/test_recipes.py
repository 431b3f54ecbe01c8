"""What docs/ci.md tells a team to paste."""

import json
import re
import shlex
import shutil
import subprocess
import textwrap
import tomllib
from pathlib import Path

import jsonschema
import pytest
import yaml

from plainword.cli import recipes
from tests.programs import program

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/ci.md").read_text("utf-8")
HOOK, WORKFLOW, PIPELINE = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)
TEXT = "Your dyspnoea may get worse at night. Tell the nurse about any pruritus next week."


def shell(script, folder=None):
    return subprocess.run(
        ["sh", "-ec", script], cwd=folder, capture_output=True, text=True, check=False
    )


@pytest.mark.usefixtures("installed")
def test_adopt_then_rewrap_and_rename_then_add_a_term(project, tmp_path_factory):
    program("git")
    shell("git config --global user.name Test; git config --global user.email test@example.invalid")
    commit = "git add --all; git commit --quiet --message change"
    hooks = tmp_path_factory.mktemp("hooks")
    shutil.copy(ROOT / ".pre-commit-hooks.yaml", hooks)
    revision = shell(f"git init --quiet; {commit}; git rev-parse HEAD", hooks).stdout.strip()
    config = HOOK.replace("PLAINWORD_REPOSITORY", str(hooks)).replace("PLAINWORD_COMMIT", revision)
    # The plainword under test, and not one that pre-commit would download packages for.
    project(".pre-commit-config.yaml", f"{config}        language: system\n")
    project("docs/home.md", TEXT)
    project(".github/notes.md", "On epistaxis.")
    assert "dyspnoea" in shell(f"git init --quiet; pre-commit install; {commit}").stderr

    adopt = re.search(r"```sh\n(.*?)```", MANUAL, re.DOTALL)[1]
    assert shell(adopt + commit).returncode == 0

    Path("docs/home.md").unlink()
    page = project("leaflets/going home.md", textwrap.fill(TEXT, 20))
    moved = shell(commit)
    assert (moved.returncode, "Passed" in moved.stderr) == (0, True)

    page.write_text(f"{page.read_text()}\n\nWatch for syncope or more dyspnoea.\n")
    refused = shell(commit)
    assert refused.returncode == 1
    assert re.findall(r'complex-word "(\w+)"', refused.stderr) == ["syncope"]


def test_actionlint_accepts_the_workflow(project):
    steps = re.search(r"```yml\n(.*?)```", MANUAL, re.DOTALL)[1]
    private = re.sub(r" *- run: pip install.*\n", lambda _: steps, WORKFLOW)
    assert "secrets" in private
    files = project("plainword.yml", WORKFLOW), project("private.yml", private)
    subprocess.run([program("actionlint"), *files], check=True)


def test_the_commands_of_both_pipelines_run(project, run):
    project("page.md", TEXT)
    steps = [step.get("run", "") for step in yaml.safe_load(WORKFLOW)["jobs"]["check"]["steps"]]
    job = yaml.safe_load(PIPELINE)["plainword"]
    lines = [*steps, *job["script"], *job["after_script"]]
    commands = [shlex.split(line.split(">")[0]) for line in lines if line.startswith("plainword")]
    assert [run(*command[1:])[0] for command in commands] == [1, 0, 1, 0]


def test_init_prints_the_manuals_recipes():
    assert (WORKFLOW, PIPELINE) == (recipes.GITHUB, recipes.GITLAB)


def test_the_schema_takes_the_manuals_settings_and_no_slip():
    schema = json.loads((ROOT / "plainword.schema.json").read_text("utf-8"))
    jsonschema.Draft7Validator.check_schema(schema)
    is_valid = jsonschema.Draft7Validator(schema).is_valid
    pages = [ROOT / f"docs/{name}.md" for name in ("settings", "styles", "sites", "ci")]
    manual = "".join(page.read_text("utf-8") for page in pages)
    examples = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    assert {is_valid(tomllib.loads(example)) for example in examples} == {True}
    slips = ({"levle": "strict"}, {"overrides": [{"paths": ["a"], "level": "hard"}]})
    assert not any(map(is_valid, slips))
