"""The output formats of `check`, each imported when it is asked for."""

from importlib import import_module

from plainword.cli.formats.parts import OutputFormat
from plainword.errors import PlainwordError

FORMATS = ("full", "concise", "json", "github", "gitlab", "sarif", "junit")

_WITH_STATISTICS = ("full", "concise", "json")


def format_named(name: str, *, statistics: bool = False) -> OutputFormat:
    """One of `FORMATS`, or the statistics in it."""
    if statistics and name not in _WITH_STATISTICS:
        raise PlainwordError(f"--statistics has no {name} format; use full or json")
    module = import_module(f"{__name__}.{'statistics' if statistics else name}")
    write = module.write_json if statistics and name == "json" else module.write
    return OutputFormat(module.render, write, getattr(module, "restore", _as_stored))


def _as_stored(part: object) -> object:
    """Not a lambda, which could not be sent to a worker on Windows or macOS."""
    return part
