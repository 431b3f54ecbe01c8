"""Keep of a client's message only what we read.

lsprotocol refuses a whole message for one value that is newer than itself, such as a kind of symbol
among the capabilities, or a tag on another server's diagnostic. So a capability that is not listed
here never reaches the server.
"""

from collections.abc import Callable
from typing import Any

from lsprotocol import types

_Trim = Callable[[Any], Any]
"""It gives None for a value that is to be left out."""


def _fields(**wanted: _Trim) -> _Trim:
    def trim(value: Any) -> Any:
        if not isinstance(value, dict):
            return None
        kept = ((name, trim_field(value.get(name))) for name, trim_field in wanted.items())
        return {name: field for name, field in kept if field is not None}

    return trim


def _each(trim_item: _Trim) -> _Trim:
    def trim(value: Any) -> Any:
        items = map(trim_item, value) if isinstance(value, list) else None
        return items and [item for item in items if item is not None]

    return trim


def _of_type(kind: type) -> _Trim:
    return lambda value: value if isinstance(value, kind) else None


def _one_of(*known: str) -> _Trim:
    return lambda value: value if value in known else None


def _always(stand_in: Any) -> _Trim:
    """For what the protocol requires and we do not read."""
    return lambda _: stand_in


_WHOLE, _FLAG, _TEXT = _of_type(object), _of_type(bool), _of_type(str)
_CAPABILITIES = _fields(
    general=_fields(positionEncodings=_each(_one_of(*types.PositionEncodingKind))),
    window=_fields(workDoneProgress=_FLAG),
    workspace=_fields(configuration=_FLAG, workspaceEdit=_fields(documentChanges=_FLAG)),
    textDocument=_fields(
        hover=_fields(contentFormat=_each(_one_of(*types.MarkupKind))),
        codeAction=_fields(
            codeActionLiteralSupport=_fields(codeActionKind=_always({"valueSet": []}))
        ),
    ),
)
_PARAMS = {
    types.INITIALIZE: _fields(
        capabilities=lambda value: _CAPABILITIES(value) or {},
        initializationOptions=_WHOLE,
        processId=_of_type(int),
        rootPath=_TEXT,
        rootUri=_TEXT,
        workspaceFolders=_each(_fields(uri=_TEXT, name=_always(""))),
    ),
    types.TEXT_DOCUMENT_CODE_ACTION: _fields(
        textDocument=_WHOLE,
        range=_WHOLE,
        context=_fields(diagnostics=_always([]), only=_each(_TEXT)),
    ),
    types.WORKSPACE_DID_CHANGE_WATCHED_FILES: _fields(changes=_always([])),
}


def trimmed(method: object, params: Any) -> Any:
    """The parameters of a method. Those of most methods have nothing that could be new."""
    return _PARAMS[method](params) if isinstance(method, str) and method in _PARAMS else params
