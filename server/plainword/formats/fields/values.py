"""The strings in YAML, JSON or TOML, each with its place and the keys that lead to it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import yaml

from plainword.errors import PlainwordError
from plainword.formats.strings import TOML_ENTRY

_DEEPEST = 100
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
# YAML refuses these, or takes them for the end of a line. A space keeps every offset.
_NOT_YAML = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")
# And in JSON: tabs, and the escapes in which an emoji is written.
_NOT_YAML_IN_JSON = re.compile(r"\t|\\u[dD][89a-fA-F]")
_ANCHOR_OR_TAG = re.compile(r"(?:[&!]\S*+\s++)*+")
_STYLES = {'"': "escaped", "'": "doubled", "|": "lines", ">": "folded"}
_TOML_LIST = re.compile(
    r"""^[ \t]*+["']?(?P<key>[\w.-]++)["']?[ \t]*+=[ \t]*+
    \[ (?P<items> (?: "(?:[^"\\]|\\.)*+" | '[^']*+' | \#[^\n]*+ | [\s,] )*+ ) \]""",
    re.VERBOSE | re.MULTILINE,
)
_TOML = re.compile(
    f"{TOML_ENTRY.pattern} | {_TOML_LIST.pattern.replace('<key>', '<list>')}", TOML_ENTRY.flags
)
_TOML_ITEM = re.compile(r'''\#[^\n]*+|'(?P<raw>[^']*+)'|"(?P<escaped>(?:[^"\\]|\\.)*+)"''')


class Value(NamedTuple):
    """Its span leaves out any quotes. A list adds nothing to `keys`."""

    keys: tuple[str, ...]
    start: int
    end: int
    style: str
    """`escaped`, `doubled`, `lines`, `folded`, `raw`, `bare`, or `listed` for bare in `[a, b]`."""


@dataclass
class _Collection:
    keys: tuple[str, ...]
    is_mapping: bool
    is_inline: bool
    key: str | None = None
    """In a mapping, the key whose value comes next."""


def values_of(text: str, start: int, end: int, syntax: str) -> Iterator[Value]:
    """Those between two offsets. An alias gives none, so each string is met once."""
    if syntax == "toml":
        yield from _toml_values(text, start, end)
        return
    data = _NOT_YAML.sub(" ", text[start:end])
    if syntax == "json":
        data = _NOT_YAML_IN_JSON.sub(lambda found: " " * len(found[0]), data)
    try:
        yield from _yaml_values(data, start)
    except yaml.MarkedYAMLError as error:
        at = start + (error.problem_mark.index if error.problem_mark else 0)
        line = text.count("\n", 0, at) + 1
        raise PlainwordError(
            f"line {line} is not valid {syntax.upper()}: {error.problem}"
        ) from None


def _yaml_values(data: str, shift: int) -> Iterator[Value]:
    opened = [_Collection((), is_mapping=False, is_inline=False)]
    for event in yaml.parse(data, Loader=_LOADER):
        if isinstance(event, yaml.CollectionEndEvent):
            opened.pop()
        if not isinstance(event, yaml.NodeEvent):
            continue
        outer = opened[-1]
        is_key = outer.is_mapping and outer.key is None
        keys = outer.keys if outer.key is None else (*outer.keys, outer.key)
        outer.key = getattr(event, "value", "") if is_key else None
        if isinstance(event, yaml.CollectionStartEvent):
            if len(opened) > _DEEPEST:
                raise PlainwordError(f"its fields are nested deeper than the limit of {_DEEPEST}")
            is_mapping = isinstance(event, yaml.MappingStartEvent)
            opened.append(_Collection(keys, is_mapping, bool(event.flow_style)))
        elif isinstance(event, yaml.ScalarEvent) and not is_key and event.value.strip():
            style = _STYLES.get(event.style or "", "listed" if outer.is_inline else "bare")
            start, end = _inside(data, event, style)
            yield Value(keys, shift + start, shift + end, style)


def _inside(data: str, event: yaml.ScalarEvent, style: str) -> tuple[int, int]:
    assert event.start_mark and event.end_mark  # noqa: PT018
    before = _ANCHOR_OR_TAG.match(data, event.start_mark.index)
    start, end = before.end() if before else 0, event.end_mark.index
    if style in ("lines", "folded"):
        return data.index("\n", start), end
    return (start + 1, end - 1) if style in ("escaped", "doubled") else (start, end)


def _toml_values(text: str, start: int, end: int) -> Iterator[Value]:
    table: tuple[str, ...] = ()
    for entry in _TOML.finditer(text, start, end):
        if entry["table"]:
            table = tuple(key.strip("[]\"' ") for key in entry["table"].split("."))
            continue
        keys = (*table, *(entry["list"] or entry["key"]).split("."))
        for item in _TOML_ITEM.finditer(text, *entry.span("items")) if entry["list"] else [entry]:
            if style := item.lastgroup:
                yield Value(keys, *item.span(style), style)
