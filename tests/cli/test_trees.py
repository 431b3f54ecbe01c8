import json
import pickle
from pathlib import Path

import pytest

from plainword.cli.formats import FORMATS, format_named
from tests.systems import make_link

HARD = "Your dyspnoea."


@pytest.fixture
def checked(run):
    def checked(*arguments):
        status, out, err = run("check", "--output-format=json", *arguments)
        assert status != 2, err
        return [Path(finding["path"]).as_posix() for finding in json.loads(out)]

    return checked


@pytest.fixture
def tree(project):
    project(".git/info/exclude", "mine.md")

    def tree(*names):
        for name in names:
            project(name, HARD)

    return tree


def test_gitignore_files_nest(tree, project, checked, monkeypatch):
    tree("a.md", "mine.md", "build/b.md", "docs/x.gen.md", "docs/keep.gen.md", "docs/old/c.md")
    project(".gitignore", "# made\r\nbuild/\r\n*.gen.md\r\nbroken\\\r\n".encode("utf-8-sig"))
    project("docs/.gitignore", "!keep.gen.md\n/old")
    assert checked() == ["a.md", "docs/keep.gen.md"]
    assert checked("build", "mine.md") == ["build/b.md", "mine.md"]
    monkeypatch.chdir("docs")
    assert checked() == ["keep.gen.md"]


@pytest.mark.parametrize(
    "pattern", ["drafts", "drafts/", "./docs/drafts", "docs\\drafts", "**/Drafts/**", "docs/*/"]
)
def test_exclude(tree, project, checked, pattern):
    tree("docs/a.md", "docs/drafts/b.md")
    project("plainword.toml", f"exclude = ['{pattern}']")
    assert checked() == checked("docs") == ["docs/a.md"]
    assert checked("docs/drafts") == checked("docs/drafts/b.md") == ["docs/drafts/b.md"]
    assert checked("--force-exclude", "docs/drafts/b.md", "docs/drafts", "docs/a.md") == [
        "docs/a.md"
    ]


def test_patterns_start_from_their_own_folder(project, checked):
    project("drafts/[v2]/a.md", HARD)
    project("drafts/[v2]/drafts/b.md", HARD)
    project("drafts/[v2]/plainword.toml", 'exclude = ["drafts"]')
    assert checked() == ["drafts/[v2]/a.md"]


def test_include(tree, checked):
    tree("a.md", "docs/b.md", "docs/c.png", "d.rst")
    assert checked("--include=docs/") == ["docs/b.md"]
    assert checked("--include=docs,*.rst", "--exclude=b.md") == ["d.rst"]


def test_force_exclude_skips_what_a_walk_would(tree, checked):
    names = (".github/a.md", "node_modules/b.md", "mine.md", "docs/c.md", "other/d.md")
    tree(*names)
    assert checked("--force-exclude", "--include=*.md,!other/*", *names) == ["docs/c.md"]


def test_a_run_that_matched_nothing_says_why(tree, run):
    tree("a.md")
    status, _, err = run("check", "--exclude=*.md")
    assert status == 0
    assert "include, exclude or .gitignore" in err


def test_links_and_repeats_give_each_page_once(tree, checked):
    tree("docs/é b.md")
    assert checked(".", "docs", "docs/../docs/é b.md") == ["docs/é b.md"]
    make_link("docs/loop", "..")
    make_link("docs/alias.md", "é b.md")
    assert checked(".", "docs", "docs/../docs/é b.md") == ["docs/é b.md"]


# Other tests leave threads in this process.
@pytest.mark.filterwarnings("ignore:This process .* is multi-threaded")
@pytest.mark.parametrize("kind", ["full", "sarif"])
def test_the_output_does_not_depend_on_the_jobs(tree, project, run, kind):
    tree(*(f"{number}.md" for number in range(30)))
    project("5.md", b"%PDF-1.7\0\0")
    one, three = (run("check", "--output-format", kind, "--jobs", jobs) for jobs in "13")
    assert one == three
    assert one[0] == 2


@pytest.mark.parametrize("kind", FORMATS)
def test_each_format_can_be_sent_to_a_worker_that_is_not_forked(kind):
    assert pickle.loads(pickle.dumps(format_named(kind))) == format_named(kind)


def test_settings_differ_by_path(project, run, checked):
    for name in ("a.md", "staff/b.md", "staff/for patients/c.md"):
        project(name, "Your hypertension.")
    project(
        "pyproject.toml",
        '[[tool.plainword.overrides]]\npaths = ["staff/"]\nlevel = "relaxed"\n'
        '[[tool.plainword.overrides]]\npaths = ["for patients"]\nlevel = "strict"\n',
    )
    assert checked() == ["a.md", "staff/for patients/c.md"]
    assert len(checked("--level=standard")) == 3
    assert run("check", "--stdin-filename=staff/new.md", stdin=b"Your hypertension.")[0] == 0


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('levle = "strict"', ':7: unknown setting "levle"; did you mean "level"?'),
        ("level = 3", ':7: unknown level "3"'),
        ('exclude = ["x"]', ":7: exclude cannot differ by path"),
        ('max-complex-share = "2%"', ":7: max-complex-share must be a number"),
        ("[[overrides]]", ":7: an override needs its pages"),
        ('glossary = "\\u0000"', ":7: glossary must be the path"),
        ("level = strict", ":7: not valid TOML"),
        (
            'level =\u00a0"strict"',
            ":7: not valid TOML: Invalid value (at line 7, column 8); retype",
        ),
    ],
)
def test_a_fault_in_an_override_names_its_own_line(project, run, line, message):
    project("a.md", HARD)
    first = 'level = "strict"\n[[overrides]]\npaths = ["a"]\nlevel = "relaxed"\n'
    project("plainword.toml", f'{first}[[overrides]]\npaths = ["b"]\n{line}')
    status, out, err = run("check")
    assert (status, out) == (2, "")
    assert f"plainword.toml{message}" in err
