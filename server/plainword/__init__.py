"""Mark the words that patients do not know, and offer plainer ones."""

from importlib import import_module

# Importing `typing` for this would make the command line slower to catch Ctrl-C.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from plainword.checking.findings import Edit, Finding, Suggestion
    from plainword.comparison.results import Comparison, Difference, Excerpt, Line
    from plainword.errors import PlainwordError, PlainwordWarning, SettingsError
    from plainword.library import check, check_file, compare, difficulty, suggest
    from plainword.settings import Settings
    from plainword.text.lines import Position

__version__ = "0.1.0"

__all__ = [
    "Comparison",
    "Difference",
    "Edit",
    "Excerpt",
    "Finding",
    "Line",
    "PlainwordError",
    "PlainwordWarning",
    "Position",
    "Settings",
    "SettingsError",
    "Suggestion",
    "check",
    "check_file",
    "compare",
    "difficulty",
    "suggest",
]

_HOMES = ("errors", "settings", "text.lines", "checking.findings", "comparison.results", "library")

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """A name is imported at its first use, so that each command loads only what it needs."""
        for home in _HOMES if name in __all__ else ():
            if hasattr(module := import_module(f"{__name__}.{home}"), name):
                globals()[name] = getattr(module, name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
