"""What git would ignore."""

import os
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from plainword.project.patterns import compile_patterns
from plainword.project.reading import read_text
from plainword.text.lines import Lines

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec


class GitIgnores:
    """The `.gitignore` files from one folder down. Paths are absolute."""

    def __init__(self, top: Path) -> None:
        self._top = top
        self._rules_in = cache(self._read)

    def ignores(self, path: Path, *, is_folder: bool) -> bool:
        """The nearest file that says anything about a path decides."""
        for folder, patterns in self._rules_in(path.parent):
            name = path.relative_to(folder).as_posix() + "/" * is_folder
            if (verdict := patterns.check_file(name).include) is not None:
                return verdict
        return False

    def _read(self, folder: Path) -> list[tuple[Path, "GitIgnoreSpec"]]:
        files = filter(os.path.isfile, (folder / ".git/info/exclude", folder / ".gitignore"))
        lines = (line for file in files for line in Lines(read_text(file)).unified.split("\n"))
        patterns = [line for line in lines if line.strip() and not line.startswith("#")]
        own = [(folder, compile_patterns(patterns))] if patterns else []
        is_top = folder in (self._top, folder.parent) or os.path.lexists(folder / ".git")
        return own if is_top else own + self._rules_in(folder.parent)


def repository_of(folder: Path) -> Path | None:
    """The root of the git repository that holds a folder, if one does."""
    return next((f for f in (folder, *folder.parents) if os.path.lexists(f / ".git")), None)
