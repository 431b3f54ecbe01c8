import os
import sqlite3
import stat
from pathlib import Path

import pytest

import plainword
from plainword.cli import check
from plainword.cli.formats import FORMATS
from plainword.storage.user_folders import user_folder

PAGE = "<!-- plainword: reference source.txt -->\nTake 5 mg a day for dyspnoea on the ward."


@pytest.fixture(autouse=True)
def _site(project):
    project("plainword.toml", 'glossary = "g.csv"\npage-folders = ["docs/parts/"]\n')
    project("g.csv", "term,plain words\nday case,same-day operation\n")
    project("docs/a.md", PAGE)
    project("docs/source.txt", "Take 5 mg a day for dyspnoea on the ward.")
    project("docs/odd.md", "Rest.\n\n\tThis is some indented prose.\n")
    project("docs/parts/1.md", "Rest.")
    project("docs/parts/2.md", "Tell us of epistaxis.")


@pytest.fixture
def checked(monkeypatch):
    """The names of the pages that were really checked."""
    names, real = [], check.outcome_of

    def spy(output, known, page):
        names.append(page.path.name)
        return real(output, known, page)

    monkeypatch.setattr(check, "outcome_of", spy)
    return names


def database():
    return user_folder("cache") / "check/results.sqlite"


@pytest.mark.parametrize(
    "flags",
    [*(["--output-format", name] for name in FORMATS), ["--statistics"], ["--baseline=b.json"]],
)
def test_a_second_run_checks_nothing_and_says_the_same(run, checked, flags):
    run("check", "docs/a.md", "--write-baseline", "b.json")
    afresh = run("check", *flags)
    assert run("check", "--cache", *flags) == afresh
    checked.clear()
    assert (run("check", "--cache", *flags), checked) == (afresh, [])


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("docs/a.md", PAGE.replace("dyspnoea", "pruritus")),
        ("docs/source.txt", "Take 9 mg a day for dyspnoea on the ward."),
        ("docs/parts/1.md", "You may get epistaxis (nosebleeds)."),
        ("docs/parts/0.md", "You may get epistaxis (nosebleeds)."),
        ("docs/plainword.toml", 'select = ["long-list"]'),
        ("g.csv", "term,plain words\nward,room in the hospital\n"),
        (".plainword-dictionary.txt", "dyspnoea"),
    ],
)
def test_a_change_is_noticed_whatever_the_files_time(run, project, file, text):
    before = run("check", "--cache")
    times = Path("docs/a.md").stat()
    os.utime(project(file, text), ns=(times.st_atime_ns, times.st_mtime_ns))
    assert before != run("check", "--cache") == run("check")


def test_only_the_edited_page_is_checked_until_the_program_changes(
    run, project, checked, monkeypatch
):
    run("check", "--cache")
    project("docs/odd.md", "Oedema.")
    checked.clear()
    run("check", "--cache")
    assert checked == ["odd.md"]
    monkeypatch.setattr(plainword, "__version__", "99")
    run("check", "--cache")
    assert len(checked) == 6


def test_flags_a_model_and_a_baseline_count(run, project):
    model = project("own.msgpack", Path(__file__).with_name("format-1.msgpack").read_bytes())
    project("docs/odd.md", "The prostate, the physician and an artery.")
    for flags in ([], ["--level=strict"], ["--model=own.msgpack"]):
        assert run("check", "--cache", *flags) == run("check", *flags)
    model.write_bytes((Path(plainword.project.models.SHIPPED) / "pomona.msgpack").read_bytes())
    assert run("check", "--cache", *flags) == run("check", *flags)
    for _ in range(2):
        run("check", "--cache", "--write-baseline=b.json")
    assert run("check", "--cache", "--baseline=b.json")[0] == 0


def test_a_lost_reference_is_noticed(run):
    run("check", "--cache")
    Path("docs/source.txt").unlink()
    assert "no such file" in run("check", "--cache")[1]


def test_nothing_is_kept_unasked_and_only_its_user_can_read_it(run):
    run("check")
    assert not database().exists()
    run("check", "--cache")
    modes = [stat.S_IMODE(path.stat().st_mode) for path in (database(), database().parent)]
    assert os.name == "nt" or modes == [0o600, 0o700]


def test_damage_changes_no_result(run, checked):
    afresh = run("check", "--cache")
    connection = sqlite3.connect(database())
    with connection:
        connection.execute("UPDATE results SET value = CAST(replace(value, 'dys', 'xxx') AS BLOB)")
    connection.close()
    assert run("check", "--cache") == afresh
    database().write_bytes(b"not a database" * 100)
    assert run("check", "--cache") == afresh
    checked.clear()
    assert (run("check", "--cache"), checked) == (afresh, [])


def test_a_cache_that_cannot_be_written_only_warns(run):
    database().mkdir(parents=True)
    status, output, errors = run("check", "--cache")
    assert ((status, output), "cannot write the cache" in errors) == (run("check")[:2], True)


def test_it_is_a_setting_too(run, project, checked):
    project("docs/plainword.toml", "cache = true")
    for flags in ([], [], ["--no-cache"]):
        run("check", "docs/odd.md", *flags)
    assert checked == ["odd.md", "odd.md"]
