"""Which pages a run takes: `include`, `exclude` and `.gitignore`."""

import os
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

from plainword.project.gitignore import GitIgnores, repository_of
from plainword.project.patterns import matches
from plainword.project.walking import (
    Report,
    each_once,
    is_document,
    is_lock_file,
    is_never_walked,
    walk,
)
from plainword.settings import DATA_FORMATS, FORMATS, Settings


class PathFilter:
    """What the user names is taken, unless `force-exclude` is set."""

    def __init__(self, settings_for: Callable[[Path], Settings], report: Report) -> None:
        self._settings_for = settings_for
        self._report = report
        self._top_of = cache(_top_of)
        self._ignores_from = cache(GitIgnores)
        self.left_out = 0
        """How many pages and folders the settings and `.gitignore` kept out."""
        self.other_formats: set[Path] = set()
        """The files that would have been taken if `formats` named their kind."""

    def pages(self, paths: Iterable[Path]) -> list[Path]:
        """Each page once, sorted."""
        return each_once(page for path in paths for page in self._under(path))

    def takes(self, named: Path, *, is_folder: bool = False) -> bool:
        """Whether a path that the user names is taken."""
        inside = named / "page" if is_folder else named
        # A shell's `*.docx` names them too.
        if is_lock_file(named.name):
            return False
        if not self._settings_for(inside).force_exclude:
            return True
        is_taken = not self._is_out_of_reach(Path(os.path.abspath(named)), is_folder)
        if is_taken and not is_folder and (include := self._settings_for(named).include):
            is_taken = _is_included(named, include, self._settings_for(named).formats)
        self.left_out += not is_taken
        return is_taken

    def _under(self, path: Path) -> Iterator[Path]:
        is_folder = os.path.isdir(path)
        if self.takes(path, is_folder=is_folder):
            yield from self._walk(path) if is_folder else [path]

    def _walk(self, named: Path) -> Iterator[Path]:
        folder = Path(os.path.abspath(named))
        ignores = self._ignores_from(self._top_of(folder))
        if any(ignores.ignores(f, is_folder=True) for f in self._steps_to(folder)):
            ignores = self._ignores_from(folder)

        @cache
        def still_in_force(exclude: Sequence[str]) -> Sequence[str]:
            """A folder that the user names is checked, though `exclude` would empty it."""
            has_exceptions = any(pattern.startswith("!") for pattern in exclude)
            if has_exceptions and not matches(exclude, folder, is_folder=True):
                return exclude
            return [p for p in exclude if not matches([p], folder / "\0")]

        def keeps(path: Path, is_folder: bool) -> bool:
            settings = self._settings_for(path)
            # Most JSON and YAML files are no pages, so they count only once fields are named.
            known = (*FORMATS, *(DATA_FORMATS if settings.fields else settings.formats))
            if not is_folder and not _is_included(path, settings.include, known):
                self.left_out += is_document(path)
                return False
            exclude = (
                settings.exclude if settings.force_exclude else still_in_force(settings.exclude)
            )
            is_out = matches(exclude, path, is_folder=is_folder)
            is_out = is_out or ignores.ignores(Path(os.path.abspath(path)), is_folder=is_folder)
            self.left_out += is_out
            if not (is_out or is_folder or _is_included(path, settings.include, settings.formats)):
                self.other_formats.add(path)
                return False
            return not is_out

        files = walk(named, self._report, lambda subfolder: keeps(subfolder, True))
        return (file for file in files if keeps(file, False))

    def _is_out_of_reach(self, path: Path, is_folder: bool) -> bool:
        """Whether a walk from the top would stop short of a path."""
        ignores = self._ignores_from(self._top_of(path.parent))
        return any(
            is_never_walked(step.name)
            or matches(self._settings_for(step).exclude, step, is_folder=is_folder or step != path)
            or ignores.ignores(step, is_folder=is_folder or step != path)
            for step in self._steps_to(path)
        )

    def _steps_to(self, path: Path) -> list[Path]:
        if path == self._top_of(path) and os.path.isdir(path):
            return []
        top = self._top_of(path.parent)
        return [step for step in (*reversed(path.parents), path) if top in step.parents]


def _top_of(folder: Path) -> Path:
    return repository_of(folder) or (Path.cwd() if folder.is_relative_to(Path.cwd()) else folder)


def _is_included(file: Path, include: Sequence[str], formats: Collection[str]) -> bool:
    """`docs/` includes its documents and not its images, but `*.rst` brings in a new extension."""
    suffix = file.suffix.lower()
    is_readable = is_document(file, formats) or any(
        suffix and p.lower().endswith(suffix) for p in include
    )
    return is_readable and (not include or matches(include, file))
