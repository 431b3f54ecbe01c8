import dataclasses
import re
from pathlib import Path

import pytest

import plainword
from plainword.project.settings_file import read_settings
from plainword.settings import ALL_RULES
from scripts.build.settings import generated as generated_from_settings
from tests.marks import applied, fixed

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "models/README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def first_cells(text):
    return set(re.findall(r"^\| `([\w-]+)` \|", text, re.MULTILINE))


def test_every_setting_and_rule_is_listed():
    settings = {field.name.replace("_", "-") for field in dataclasses.fields(plainword.Settings)}
    assert first_cells(page("settings.md")) == settings
    assert first_cells(page("rules.md") + page("styles.md")) >= set(ALL_RULES)


def test_what_is_made_from_the_settings_is_up_to_date():
    generated = generated_from_settings()
    assert [path for path, text in generated.items() if path.read_text("utf-8") != text] == []


def test_the_example_settings_load(project):
    example = re.search(r"```toml\n(.*?)```", page("settings.md"), re.DOTALL)[1]
    assert read_settings(project("plainword.toml", example)).max_sentence_length == 20


def test_the_example_explanations_are_accepted():
    table = page("rules.md").split("| Form | Example |")[1].split("| A glossary")[0]
    examples = [row.split("|")[2] for row in table.splitlines()[2:]]
    assert len(examples) == 6
    assert [f.text for example in examples for f in plainword.check(example.strip())] == []


def test_the_example_fixes_are_offered():
    rows = re.findall(
        r"^\| (?:Replace|Explain).*? \| (.*) \| (.*) \|", page("suggestions.md"), re.M
    )
    assert len(rows) == 6
    for before, after in rows:
        assert after in [applied(before, s) for s in plainword.check(before)[0].suggestions]


def test_the_example_glossary_loads(project):
    example = re.search(r"```csv\n(.*?)```", page("glossary.md"), re.DOTALL)[1]
    assert fixed("Day cases go home.", glossary=project("g.csv", example)).startswith("Same-day")


@pytest.mark.parametrize("path", PAGES, ids=lambda path: str(path.relative_to(ROOT)))
def test_links_lead_somewhere(path):
    targets = re.findall(r"\]\(([^)#]+)", path.read_text("utf-8"))
    assert [target for target in targets if not (path.parent / target).exists()] == []
