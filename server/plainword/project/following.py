"""Follow a project's files while they are edited, and so are faulty from time to time."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from plainword.checking.checker import Checker
from plainword.errors import PlainwordError
from plainword.project.discovery import Discovery, files_consulted
from plainword.project.models import checker_of, glossary_for, model_for
from plainword.project.watching import Watch
from plainword.settings import SHIPPED_MODELS, Settings

_Value = TypeVar("_Value")


class Setup(NamedTuple):
    """How to check a document, until `watch` has changed."""

    checker: Checker
    faults: frozenset[str]
    watch: Watch
    in_project: bool
    dictionary: Path


class Follower:
    """A faulty file counts as it was when it was last good, or as absent if it never was."""

    def __init__(self) -> None:
        self._last_good: dict[tuple[str, object], Any] = {}

    def setup_for(self, document: Path | None, overrides: Mapping[str, Any]) -> Setup:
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
        return Setup(
            checker_of(settings, model or model_for(Settings()), glossary),
            frozenset(discovery.faults),
            watch,
            in_project,
            discovery.dictionary_for(document),
        )


class _ForgivingDiscovery(Discovery):
    def __init__(
        self, overrides: Mapping[str, Any], last_good: dict[tuple[str, object], Any]
    ) -> None:
        super().__init__(overrides=overrides)
        self.faults: set[str] = set()
        self._last_good = last_good

    def attempt(
        self,
        kind: str,
        file: object,
        read: Callable[[], _Value | None],
        absent: _Value | None = None,
    ) -> _Value | None:
        try:
            self._last_good[kind, file] = read()
        except PlainwordError as error:
            self.faults.add(str(error))
        value: _Value | None = self._last_good.get((kind, file), absent)
        return value

    def read_settings(self, file: Path) -> Settings | None:
        read = super().read_settings
        return self.attempt("settings", file, lambda: read(file), Settings())

    def read_dictionary(self, file: Path) -> list[str]:
        read = super().read_dictionary
        return self.attempt("dictionary", file, lambda: read(file)) or []
