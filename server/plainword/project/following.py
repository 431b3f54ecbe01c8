"""Follow a project's files while they are edited, and so are faulty from time to time."""

import os
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from plainword.checking.checker import Checker
from plainword.errors import PlainwordError
from plainword.project.dictionary_places import hidden_dictionaries
from plainword.project.discovery import Discovery, files_consulted
from plainword.project.faults import Fault, faults_in, where_it_is_named
from plainword.project.gitignore import repository_of
from plainword.project.models import checker_of, glossary_for, model_for
from plainword.project.watching import Watch
from plainword.settings import SHIPPED_MODELS, Settings

_Value = TypeVar("_Value")


class Setup(NamedTuple):
    """How to check a document, until `watch` has changed."""

    checker: Checker
    faults: frozenset[Fault]
    watch: Watch
    in_project: bool
    dictionary: Path | None
    """Where a term is allowed."""


class Follower:
    """A faulty file counts as it was when it was last good, or as absent if it never was."""

    def __init__(self) -> None:
        self._last_good: dict[tuple[str, object], Any] = {}

    def setup_for(
        self, document: Path | None, overrides: Mapping[str, Any], workspace: Path | None = None
    ) -> Setup:
        """`overrides` win over the settings file, and must be valid."""
        watch = Watch(files_consulted(document))
        discovery = _ForgivingDiscovery(overrides, self._last_good)
        settings = discovery.settings_for(document)
        for file in (settings.glossary, settings.model):
            if file and file not in SHIPPED_MODELS:
                watch.add(Path(file))
        model = discovery.attempt("model", settings.model, lambda: model_for(settings))
        glossary = discovery.attempt("glossary", settings.glossary, lambda: glossary_for(settings))
        in_project = bool(document and discovery.root_of(document))
        settings_file = document and discovery.settings_file_of(document)
        faults = {
            fault if os.path.lexists(fault.file or "") else where_it_is_named(fault, settings_file)
            for fault in discovery.faults
        }
        return Setup(
            checker_of(settings, model or model_for(Settings()), glossary),
            frozenset((*faults, *_unread_dictionaries(document))),
            watch,
            in_project,
            discovery.dictionary_for(document, workspace),
        )


def _unread_dictionaries(document: Path | None) -> Iterator[Fault]:
    if document:
        folder = Path(os.path.abspath(document)).parent
        reason = "this is not read; move its terms to the dictionary at the repository's root"
        yield from (Fault(reason, f) for f in hidden_dictionaries(folder, repository_of(folder)))


class _ForgivingDiscovery(Discovery):
    def __init__(
        self, overrides: Mapping[str, Any], last_good: dict[tuple[str, object], Any]
    ) -> None:
        super().__init__(overrides=overrides)
        self.faults: set[Fault] = set()
        self._last_good = last_good

    def attempt(
        self,
        kind: str,
        file: str | os.PathLike[str] | None,
        read: Callable[[], _Value | None],
        absent: _Value | None = None,
    ) -> _Value | None:
        try:
            self._last_good[kind, file] = read()
        except PlainwordError as error:
            self.faults.update(faults_in(Path(file or ""), error))
        value: _Value | None = self._last_good.get((kind, file), absent)
        return value

    def read_settings(self, file: Path) -> Settings | None:
        read = super().read_settings
        return self.attempt("settings", file, lambda: read(file), Settings())

    def read_dictionary(self, file: Path) -> list[str]:
        read = super().read_dictionary
        return self.attempt("dictionary", file, lambda: read(file)) or []
