import errno
import json
import os
import shutil
from pathlib import Path

import pytest

FIRST = "Your dyspnoea may get worse at night, so sit up and rest for a while."
SECOND = "Tell the nurse about any pruritus when you come back to see us next week."
PAGE = f"# Going home\n\n{FIRST}\n\n{SECOND}\n"
WRITE = ("check", "--write-baseline", "base.json")


@pytest.fixture
def adopted(project, run):
    project("docs/home.md", PAGE)
    project("docs/other.md", "A nosebleed is common. We call you about the epistaxis soon.\n")
    assert run(*WRITE)[0] == 0
    return Path("base.json")


@pytest.fixture
def new(run):
    def new(*arguments, baseline="base.json"):
        _, out, _ = run("check", *arguments, "--baseline", baseline, "--output-format=json")
        return [(Path(finding["path"]).name, finding["text"]) for finding in json.loads(out)]

    return new


@pytest.mark.usefixtures("adopted")
class TestWhatIsNew:
    def test_not_a_further_use_nor_a_new_order(self, project, new):
        wrapped = FIRST.replace(", ", ",\r\n")
        project("docs/home.md", f"{SECOND}\r\n\r\n{wrapped} Dyspnea again.")
        assert new() == []

    def test_a_term_that_only_another_page_had(self, project, new):
        project("docs/home.md", f"{PAGE}\nWatch for epistaxis.")
        assert new() == [("home.md", "epistaxis")]

    def test_not_a_phrase_whose_hard_words_it_has(self, project, run, new):
        project("docs/home.md", "We are a pediatric ward. Your urticaria is transient.")
        assert run(*WRITE)[0] == 0
        project("docs/home.md", "Pediatric patients get transient urticaria, or renal urticaria.")
        assert new() == [("home.md", "renal urticaria")]
        assert "no longer needed" not in run("check", "--baseline", "base.json")[2]

    def test_only_the_added_term_of_a_page_that_moved(self, project, new):
        Path("docs/home.md").unlink()
        wrapped = FIRST.replace(" ", "\n")
        project("é new/back.md", f"{SECOND}\n\n{wrapped}\n\nWatch for syncope.")
        assert new() == new("é new/back.md") == [("back.md", "syncope")]

    def test_not_a_page_whose_old_name_another_took(self, project, new):
        Path("docs/home.md").rename("docs/moved.md")
        project("docs/home.md", "Welcome to our site.")
        assert new() == []

    def test_a_copy(self, project, new):
        project("docs/copy.md", PAGE)
        assert new() == [("copy.md", "dyspnoea"), ("copy.md", "pruritus")]

    def test_a_page_that_only_shares_terms_with_a_deleted_one(self, project, new):
        Path("docs/home.md").unlink()
        project("docs/drug.md", "This tablet can cause dyspnoea or pruritus.")
        assert len(new()) == 2

    def test_nothing_from_another_folder_or_checkout(self, new, monkeypatch, tmp_path_factory):
        clone = shutil.copytree(".", tmp_path_factory.mktemp("other") / "clone")
        monkeypatch.chdir(clone / "docs")
        assert new(baseline="../base.json") == new(str(clone), baseline="../base.json") == []

    def test_piped_text_has_the_entries_of_its_name(self, run):
        named = ("check", "--baseline=base.json", "--stdin-filename")
        assert run(*named, "docs/home.md", stdin=PAGE.encode())[0] == 0
        assert run(*named, "docs/new.md", stdin=PAGE.encode())[0] == 1


def test_a_whole_tree_of_like_pages_moves(project, run, new):
    for number in range(120):
        project(f"old/{number}/index.md", PAGE)
    run(*WRITE)
    Path("old").rename("new")
    assert new() == []


def test_the_setting_and_the_flag_that_ignores_it(adopted, project, run):
    project("plainword.toml", f'baseline = "{adopted}"')
    assert run("check")[:2] == (
        0,
        "Nothing new to report in 2 files. The baseline hides 3 findings.\n",
    )
    assert run("check", "--no-baseline")[0] == 1


def test_risks_are_never_recorded(project, run, new):
    project("source.md", "Take 500 mg a day.")
    text = "<!-- plainword: reference source.md -->\nTake 50 mg a day.\n\n"
    project("page.md", f"{text}You have hypotension (high blood pressure).")
    status, out, _ = run(*WRITE)
    assert status == 1
    assert "meaning-change" in out
    assert {("page.md", "50 mg"), ("page.md", "hypotension")} <= set(new())


def test_spare_entries_are_counted_and_then_dropped(adopted, project, run):
    project("docs/home.md", PAGE.replace("pruritus", "itch"))
    Path("docs/other.md").unlink()
    check = ("check", "--baseline", str(adopted))
    assert "2 baseline entries are no longer needed" in run(*check)[1]
    assert "1 baseline entry is no longer" in run(*check, "docs/home.md")[1]
    assert "no longer" not in run(*check, "docs/home.md", "--ignore=complex-word")[1]
    run(*WRITE)
    assert "no longer" not in run(*check)[1]


def test_a_partial_write_keeps_the_rest_and_a_small_edit_changes_nothing(adopted, project, run):
    before = adopted.read_bytes()
    project("docs/home.md", f"{PAGE}\nThank you.")
    for more in (["docs/home.md"], ["--select=unexplained-abbreviation"], []):
        run(*WRITE, *more)
        assert adopted.read_bytes() == before


def test_a_mismatch_is_explained(adopted, run):
    err = run("check", "--baseline", str(adopted), "--level=strict")[2]
    assert "default at the level standard, but this run uses default at strict" in err


def test_levels_by_path_are_no_mismatch(project, run):
    project("plainword.toml", '[[overrides]]\npaths = ["staff/"]\nlevel = "relaxed"')
    for name, text in (("a.md", PAGE), ("b.md", FIRST), ("staff/clean.md", "Hello.")):
        project(name, text)
    run(*WRITE)
    project("staff/new.md", "Hello again.")
    assert run("check", "--baseline=base.json")[::2] == (0, "")


@pytest.mark.parametrize(
    ("old", "damage", "message"),
    [
        ('"version": 1', '"version": 2', "base.json:3: this baseline has format version 2"),
        ('"dyspnoea",', '"dyspnoea"', "base.json:10: damaged baseline: it is not valid JSON"),
        ('"dyspnoea"', "7", 'base.json:8: damaged baseline: "complex-word" of "docs/home.md"'),
        ('  "pages"', '<<<<<<< HEAD\n  "pages"', "base.json:6: damaged baseline: it has a merge"),
        ('"baseline"', '"other"', "base.json:1: this is not a plainword baseline"),
    ],
)
def test_a_faulty_baseline_stops_the_run(adopted, run, old, damage, message):
    term = json.loads(adopted.read_text())["pages"]["docs/home.md"]["complex-word"][0]
    adopted.write_text(adopted.read_text().replace(term, "dyspnoea").replace(old, damage))
    status, out, err = run("check", "--baseline", str(adopted))
    assert (status, out) == (2, "")
    assert message in err
    assert run(*WRITE)[0] == (0 if "damaged" in message else 2)


def test_a_failed_write_leaves_the_old_baseline(adopted, project, run, monkeypatch):
    def no_space(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = adopted.read_bytes()
    project("docs/new.md", "Watch for syncope.")
    assert run(*WRITE, ".", "missing.md")[0] == 2
    monkeypatch.setattr(os, "fsync", no_space)
    assert run(*WRITE)[0] == 2
    assert adopted.read_bytes() == before


def test_format_1_opens_and_still_follows_a_move(project, new):
    stored = (Path(__file__).parent / "baseline-1.json").read_text()
    project("base.json", stored.replace("\n", "\r\n").encode("utf-16"))
    project("moved.md", f"{PAGE}\nWatch for syncope.")
    assert new() == [("moved.md", "syncope")]
