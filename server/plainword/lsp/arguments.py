"""Read the one object that each command takes."""

from typing import Any

from lsprotocol import types
from pygls.exceptions import JsonRpcInvalidParams

_PLACES = 'give one object {"uri", "range"}; its "reference" is {"text"} or {"uri", "range"}'


def text_in(arguments: tuple[Any, ...], name: str) -> str:
    """A field that must be text."""
    match arguments:
        case [dict() as fields] if isinstance(text := fields.get(name), str):
            return text
    raise JsonRpcInvalidParams(f'give one object, with "{name}" as text')


def place_in(argument: Any) -> tuple[str, types.Range | None]:
    """Its `uri`, and its `range` if it has one."""
    try:
        uri, span = str.__str__(argument["uri"]), argument.get("range")
        ends = span and (
            types.Position(span[end]["line"], span[end]["character"]) for end in ("start", "end")
        )
        return uri, types.Range(*ends) if ends else None
    except (TypeError, KeyError, ValueError) as error:
        raise JsonRpcInvalidParams(_PLACES) from error
