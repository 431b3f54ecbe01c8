"""The settings that are made in the editor. Those really set win over the project's file."""

import re
from pathlib import Path
from typing import Any

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer

from plainword.errors import SettingsError
from plainword.lsp.documents import ClientDocument, path_of
from plainword.project.anchoring import anchored
from plainword.project.faults import Fault
from plainword.settings import Settings, override

_SECTION = "plainword"
_FOR_THE_CLIENT = ("path", "trace")
_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])|_")


class Configuration:
    """From the weakest: initialization options, settings sent later, and those asked for."""

    def __init__(self, server: LanguageServer) -> None:
        self._server = server
        self._initial: dict[str, Any] = {}
        self._sent: dict[str, Any] = {}

    @property
    def can_ask(self) -> bool:
        """Whether the editor answers `workspace/configuration`."""
        workspace = self._server.client_capabilities.workspace
        return bool(workspace and workspace.configuration)

    def initialize(self, options: Any) -> None:
        """Take in the initialization options."""
        self._initial = _values(options)

    def change(self, settings: Any) -> None:
        """Take in the settings of `workspace/didChangeConfiguration`."""
        # Some editors send the sections of all their servers.
        values = _values(settings)
        self._sent = {key: value for key, value in values.items() if not isinstance(value, dict)}

    async def ask(self, document: ClientDocument) -> None:
        """Get the settings of one document, which can differ by workspace folder."""
        item = types.ConfigurationItem(scope_uri=document.uri, section=_SECTION)
        try:
            answer = await self._server.workspace_configuration_async(
                types.ConfigurationParams([item])
            )
        except JsonRpcException:
            return
        document.editor_settings = _values(next(iter(answer or ()), None))

    def overrides_for(self, document: ClientDocument) -> tuple[dict[str, Any], set[Fault]]:
        """The values that are valid, and what is wrong with the others."""
        valid, faults = {}, set()
        for key, value in {**self._initial, **self._sent, **document.editor_settings}.items():
            try:
                override(Settings(), {key: value})
            except SettingsError as error:
                faults.add(Fault(f"in the editor's settings: {error}"))
            else:
                valid[key] = anchored(key, value, self._folder_of(document))
        return valid, faults

    def workspace_of(self, path: Path | None) -> Path | None:
        """The open folder that holds a file."""
        folders = self._folders()
        return next((f for f in (path.parents if path else ()) if f in folders), None)

    def _folder_of(self, document: ClientDocument) -> Path:
        around = document.path.parents if document.path else ()
        return self.workspace_of(document.path) or [*self._folders(), *around, Path()][0]

    def _folders(self) -> list[Path]:
        workspace = self._server.workspace
        uris = [*workspace.folders, workspace.root_uri]
        return [folder for uri in uris if uri and (folder := path_of(uri))]


def _values(given: Any) -> dict[str, Any]:
    for wrapper in ("settings", _SECTION):
        if isinstance(given, dict) and wrapper in given:
            given = given[wrapper]
    values = given.items() if isinstance(given, dict) else ()
    return {
        _WORD_START.sub("-", key).lower(): value
        for key, value in values
        if value not in (None, "") and key not in _FOR_THE_CLIENT
    }
