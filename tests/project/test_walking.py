"""The walk, held to git's own answer."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from plainword.errors import PlainwordWarning
from plainword.project import gitignore
from plainword.project.discovery import Discovery
from plainword.project.patterns import Patterns
from plainword.project.selection import PathFilter
from tests.programs import program

FOLDERS = ["", "docs/", "docs/old/", "docs/old/docs/", "a b/", "node_modules/", ".hidden/"]
FILES = [folder + name for folder in FOLDERS for name in ("keep.md", "b.txt")]
STEPS = ["*", "**", "docs", "old", "a b", "keep.md", "*.md", "?.txt", "[a-d]*", "o*d"]
STEPS += ["[^k]*", "[!]b]*", "a\\ b", "\\*", "k\\eep.*", "*e*e*.md"]
PATTERN = st.builds(
    lambda sign, root, steps, end: sign + root + "/".join(steps) + end,
    st.sampled_from(["", "!"]),
    st.sampled_from(["", "", "/"]),
    st.lists(st.sampled_from(STEPS), min_size=1, max_size=3),
    st.sampled_from(["", "", "/", " "]),
)
PATTERNS = st.lists(PATTERN, max_size=4)


def git(root, *arguments):
    command = [program("git"), *arguments]
    return subprocess.run(command, cwd=root, check=True, capture_output=True, text=True).stdout


def repository(root, ignored):
    git(root, "init", "--quiet")
    for name in FILES:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text("Rest.")
    for folder, patterns in ignored.items():
        (root / folder / ".gitignore").write_text("\n".join(patterns))


def listed_by_git(root):
    names = git(root, "ls-files", "--cached", "--others", "--exclude-standard").splitlines()
    return sorted(n for n in names if n in FILES and not n.startswith((".", "node_modules")))


def walked(root):
    pages = PathFilter(Discovery().settings_for, pytest.fail).pages([root])
    return [page.relative_to(root).as_posix() for page in pages]


@settings(max_examples=40)
@given(PATTERNS, PATTERNS, st.lists(st.sampled_from(FILES), max_size=3))
@example(["*", "!*/", "!*.md"], [], [])
@example(["docs/**", "!docs/keep.md"], [], [])
@example(["[kb*", "*\\"], [], [])
@example(["docs/"], ["*"], ["docs/old/keep.md"])
def test_the_walk_takes_what_git_lists(at_the_top, in_docs, forced):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        root = Path(folder)
        repository(root, {"": at_the_top, "docs": in_docs})
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(gitignore, "ignored_by_git", lambda _: None)
            assert walked(root) == listed_by_git(root)
        git(root, "add", "--force", "--", *forced)
        assert walked(root) == listed_by_git(root)


def test_many_stars_do_not_hang_it():
    stars = Patterns(["*a" * 40 + "b"])
    assert [stars.verdict(["a" * 200 + end], is_folder=False) for end in "bc"] == [True, None]


@pytest.mark.parametrize(
    "patterns",
    [["*", "!*/", "!*.md"], ["docs/**", "!docs/keep.md"], ["*.txt", "!docs/"], ["docs/*", "!old"]],
)
def test_exclude_reads_as_a_gitignore_does(tmp_path, patterns):
    repository(tmp_path, {"": patterns})
    expected = listed_by_git(tmp_path)
    (tmp_path / ".gitignore").unlink()
    (tmp_path / "plainword.toml").write_text(f"exclude = {patterns}")
    assert walked(tmp_path) == expected


def test_a_line_in_another_encoding_spoils_no_other(tmp_path):
    (tmp_path / ".gitignore").write_bytes("# é\nété.md\n".encode() + b"caf\xe9\x81/\nb.md\n")
    for name in ("a.md", "b.md", "été.md"):
        (tmp_path / name).write_text("Rest.")
    assert walked(tmp_path) == ["a.md"]


def test_without_git_it_says_that_tracked_pages_may_be_skipped(tmp_path, monkeypatch):
    repository(tmp_path, {"": ["docs/", "*.txt"]})
    git(tmp_path, "add", "--force", "docs")
    monkeypatch.setattr(shutil, "which", lambda _: None)
    with pytest.warns(PlainwordWarning, match="even if they are tracked"):
        assert walked(tmp_path) == ["a b/keep.md", "keep.md"]


def test_a_hooks_own_repository_does_not_count(tmp_path, monkeypatch):
    repository(tmp_path, {"": ["*"]})
    git(tmp_path, "add", "--force", "keep.md")
    monkeypatch.setenv("GIT_INDEX_FILE", os.devnull)
    assert walked(tmp_path) == ["keep.md"]
