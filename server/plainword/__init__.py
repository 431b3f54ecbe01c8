"""Mark the words that patients do not know, and offer plainer ones."""

from plainword.checking.findings import Edit, Finding, Suggestion
from plainword.comparison.results import Comparison, Difference, Excerpt
from plainword.errors import PlainwordError, SettingsError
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
    "PlainwordError",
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
