"""The team's files, which the page fetches and this module keeps as a project."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from plainword.checking.checker import Checker
from plainword.errors import PlainwordError
from plainword.project.following import Follower
from plainword.project.models import checker_of
from plainword.project.settings_file import read_settings
from plainword.settings import SHIPPED_MODELS, Settings, override

_SETTINGS, _GLOSSARY = "plainword.toml", "glossary.csv"


class Team:
    """`folder` stands for the one that the page is served from."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        folder.mkdir(exist_ok=True)
        self._own: Checker | None = None

    def add_file(self, name: str, data: bytes) -> None:
        """`name` is its path from the page."""
        (path := self._folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)

    def wanted(self) -> dict[str, str]:
        """What `glossary`, `model` and `index` name: a path from the page, or a shipped model."""
        settings = self._written()
        named = {"glossary": settings.glossary, "model": settings.model, "index": settings.index}
        return {"glossary": _GLOSSARY} | {
            key: str(file) if file in SHIPPED_MODELS else os.path.relpath(file, self._folder)
            for key, file in named.items()
            if file
        }

    def settle(self) -> list[str]:
        """Read the files, and return their faults. A faulty one counts as absent."""
        overrides: dict[str, Any] = {"deep": False}
        if not self._written().glossary and (self._folder / _GLOSSARY).exists():
            overrides["glossary"] = self._folder / _GLOSSARY
        setup = Follower().setup_for(self._folder / "draft", overrides)
        self._own = setup.checker
        faults = (f"{f.file}{f':{f.line}' if f.line else ''}: {f.reason}" for f in setup.faults)
        return sorted(map(self.without_folder, faults))

    def checker(self, choices: Mapping[str, Any]) -> Checker:
        """The writer's choices win over the team's, and her allowed terms add to theirs."""
        assert self._own
        allowed = (*self._own.settings.allow, *choices.get("allow", ()))
        settings = override(self._own.settings, {**choices, "allow": allowed})
        return checker_of(settings, self._own.judge.model, self._own.glossary)

    def without_folder(self, message: str) -> str:
        """A message names a file as the team knows it."""
        return message.replace(f"{self._folder}{os.sep}", "")

    def _written(self) -> Settings:
        # An empty file keeps the search for settings inside the folder.
        (self._folder / _SETTINGS).touch()
        with suppress(PlainwordError):
            return read_settings(self._folder / _SETTINGS) or Settings()
        return Settings()
