"""What git would ignore."""

import os
from functools import cache
from pathlib import Path

from plainword.project.patterns import Patterns
from plainword.project.reading import read_bytes
from plainword.project.tracking import ignored_by_git
from plainword.text.lines import Lines


class GitIgnores:
    """What is ignored from one folder down. Paths are absolute."""

    def __init__(self, top: Path) -> None:
        self._top = top
        self._rules_in = cache(self._read)
        self._repository_of = cache(self._repository)
        self._listed_in = cache(ignored_by_git)

    def ignores(self, path: Path, *, is_folder: bool) -> bool:
        """Git itself decides where it can, since only it knows which files are tracked."""
        root = self._repository_of(path.parent)
        if root and (listed := self._listed_in(root)) is not None:
            return path.relative_to(root).as_posix() in listed
        for folder, patterns in self._rules_in(path.parent):
            verdict = patterns.verdict(path.relative_to(folder).parts, is_folder=is_folder)
            if verdict is not None:
                return verdict
        return False

    def _repository(self, folder: Path) -> Path | None:
        root = repository_of(folder)
        return root if root and root.is_relative_to(self._top) else None

    def _read(self, folder: Path) -> list[tuple[Path, Patterns]]:
        """The nearest first."""
        files = filter(os.path.isfile, (folder / ".git/info/exclude", folder / ".gitignore"))
        # To git a pattern is bytes, as a file's name is, so no line can spoil another.
        texts = (read_bytes(file).decode("utf-8-sig", "surrogateescape") for file in files)
        lines = [line for text in texts for line in Lines(text).unified.split("\n")]
        own = [(folder, Patterns(lines))] if lines else []
        is_top = folder in (self._top, folder.parent) or os.path.lexists(folder / ".git")
        return own if is_top else own + self._rules_in(folder.parent)


def repository_of(folder: Path) -> Path | None:
    """The root of the git repository that holds a folder, if one does."""
    return next((f for f in (folder, *folder.parents) if os.path.lexists(f / ".git")), None)
