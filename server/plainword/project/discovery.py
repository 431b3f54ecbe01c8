"""Find the settings and the dictionary that apply to a document."""

import os
from collections.abc import Mapping
from functools import cache
from os.path import isfile, lexists
from pathlib import Path
from typing import Any

from plainword.project import dictionary, settings_file
from plainword.project.dictionary_places import dictionaries_over, folder_for_a_first
from plainword.project.gitignore import repository_of
from plainword.project.patterns import matches
from plainword.settings import Override, Settings, key_of, override
from plainword.storage.user_folders import user_folder

_DEFAULTS = Settings()


class Discovery:
    """Remembers what it has read, so make a new one to see changes on disk."""

    def __init__(
        self, fixed: Settings | None = None, overrides: Mapping[str, Any] | None = None
    ) -> None:
        """`fixed` stands in for any settings file; `overrides` are flags, which win over both."""
        self._fixed = fixed
        self._overrides = overrides or {}
        self._read_settings = cache(self.read_settings)
        self._combined = cache(self._combine)
        self._in_folder = cache(self._discover)

    def settings_for(self, document: Path | None) -> Settings:
        """All that applies to a document, the dictionary's terms included under `allow`."""
        file, dictionaries = self._in_folder(document and _folder_of(document))
        matching = (
            o for o in self._in_file(file).overrides if document and matches(o.paths, document)
        )
        return self._combined(file, tuple(matching), dictionaries)

    def root_of(self, document: Path) -> Path | None:
        """The folder of the project that a document is in, if it is in one."""
        return self._project(_folder_of(document))[0]

    def settings_file_of(self, document: Path) -> Path | None:
        """The nearest one above a document. The user's own is none of a project's."""
        return self._project(_folder_of(document))[1]

    def dictionary_for(self, document: Path | None, workspace: Path | None = None) -> Path | None:
        """Where to allow a term, if anywhere. `workspace` is the editor's open folder."""
        if document is None:
            return own_dictionary()
        folder = _folder_of(document)
        if not (root := self._project(folder)[0]):
            return _dictionary_in(folder_for_a_first(folder, workspace))
        # A new one at the root would hide those that apply now.
        applying = self._in_folder(folder)[1]
        return (
            applying[0]
            if applying and _dictionary_in(root) not in applying
            else _dictionary_in(root)
        )

    def read_settings(self, file: Path) -> Settings | None:
        """Read one settings file."""
        return settings_file.read_settings(file)

    def read_dictionary(self, file: Path) -> list[str]:
        """Read one dictionary, which need not exist."""
        return dictionary.read_dictionary(file) if lexists(file) else []

    def _project(self, folder: Path | None) -> tuple[Path | None, Path | None]:
        """Its root, and the nearest settings file."""
        ancestors = [folder, *folder.parents] if folder else []
        files = (f / name for f in ancestors for name in settings_file.NAMES if isfile(f / name))
        nearest = next((file for file in files if self._holds_settings(file)), None)
        root = (folder and repository_of(folder)) or (nearest and nearest.parent)
        # A bare folder of pages with a dictionary in it is a project too.
        return root or next((f for f in ancestors if isfile(f / dictionary.NAME)), None), nearest

    def _discover(self, folder: Path | None) -> tuple[Path | None, tuple[Path, ...]]:
        """The settings file and the dictionaries."""
        nearest, repository = self._project(folder)[1], folder and repository_of(folder)
        found = dictionaries_over(folder, repository, nearest and nearest.parent) if folder else []
        if not (repository or nearest) and (own := own_dictionary()):
            found.append(own)
        if nearest is None and self._fixed is None and (home := user_folder("config")):
            nearest = next(filter(isfile, (home / name for name in settings_file.NAMES)), None)
        return nearest, tuple(found)

    def _holds_settings(self, file: Path) -> bool:
        return file.name != "pyproject.toml" or self._read_settings(file) is not None

    def _in_file(self, file: Path | None) -> Settings:
        return self._fixed or (file and self._read_settings(file)) or _DEFAULTS

    def _combine(
        self, file: Path | None, by_path: tuple[Override, ...], dictionaries: tuple[Path, ...]
    ) -> Settings:
        settings = self._in_file(file)
        for table in by_path:
            values = dict(table.values)
            # More allowed terms, as with the dictionary, and not other ones.
            values["allow"] = (*settings.allow, *values.get("allow", ()))
            settings = _extended(settings, values)
        settings = _extended(settings, self._overrides)
        terms = [term for each in dictionaries for term in self.read_dictionary(each)]
        return override(settings, {"allow": [*settings.allow, *terms]})


def _extended(settings: Settings, values: Mapping[str, Any]) -> Settings:
    """`extend-select` and `phrases` add to those above. A new `select` starts the rules afresh."""
    later = override(settings, values)
    keys = set(map(key_of, values))
    changes: dict[str, Any] = {}
    if "phrases" in keys:
        changes["phrases"] = (*settings.phrases, *later.phrases)
    if keys & {"select", "extend-select"}:
        added = later.extend_select if "extend-select" in keys else ()
        changes["extend-select"] = (*(() if "select" in keys else settings.extend_select), *added)
        if "ignore" not in keys:
            changes["ignore"] = [rule for rule in later.ignore if rule not in added]
    return override(later, changes) if changes else later


def files_consulted(document: Path | None) -> list[Path]:
    """Every file whose presence or content could decide a document's settings."""
    folders = [_folder_of(document), *_folder_of(document).parents] if document else []
    names = (*settings_file.NAMES, dictionary.NAME, ".git")
    return [
        folder / name for folder in (*folders, user_folder("config")) if folder for name in names
    ]


def own_dictionary() -> Path | None:
    """The user's, which applies where there is no repository and no settings file."""
    return _dictionary_in(None)


def _dictionary_in(root: Path | None) -> Path | None:
    folder = root or user_folder("config")
    return folder / dictionary.NAME if folder else None


def _folder_of(document: Path) -> Path:
    # Not `resolve`: a linked file belongs to the project that the link is in.
    return Path(os.path.abspath(document)).parent
