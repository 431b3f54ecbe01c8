"""The one definition of every setting."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

from plainword.errors import SettingsError

LEVELS = ("relaxed", "standard", "strict")
SHIPPED_MODELS = ("default", "pomona")
RULES = ("complex-word", "unknown-directive")
# Valid in settings, so that a project can name them ahead of time; they report nothing.
RESERVED_RULES = (
    "unexplained-abbreviation",
    "wrong-explanation",
    "meaning-change",
    "long-sentence",
    "complex-share",
    "reading-grade",
)


@dataclass(frozen=True, kw_only=True)
class Settings:
    """How to check. In a settings file, each name is written in kebab case."""

    level: str = "standard"
    """How much to mark: `relaxed`, `standard` or `strict`."""
    model: str | os.PathLike[str] = "default"
    """`default`, `pomona` or the path of a model file."""
    select: Sequence[str] = RULES
    """The rules to run."""
    ignore: Sequence[str] = ()
    """The rules to leave out, even if selected."""
    allow: Sequence[str] = ()
    """Terms that are never marked, besides those in the dictionary file."""

    def __post_init__(self) -> None:
        known_rules = RULES + RESERVED_RULES
        model = os.fspath(self.model) if isinstance(self.model, os.PathLike) else self.model
        if not isinstance(model, str) or not model:
            raise SettingsError('model must be "default", "pomona" or the path of a model file')
        clean = {
            "level": _one_of("level", self.level, LEVELS),
            "model": model.lower() if model.lower() in SHIPPED_MODELS else model,
            "select": tuple(_one_of("rule", x, known_rules) for x in _texts("select", self.select)),
            "ignore": tuple(_one_of("rule", x, known_rules) for x in _texts("ignore", self.ignore)),
            "allow": _texts("allow", self.allow),
        }
        for name, value in clean.items():
            object.__setattr__(self, name, value)

    def runs(self, rule: str) -> bool:
        """Whether the rule is selected and not ignored."""
        return rule in self.select and rule not in self.ignore


def override(settings: Settings, values: Mapping[str, Any]) -> Settings:
    """Apply values that are keyed as in a settings file."""
    names = {field.name.replace("_", "-"): field.name for field in fields(Settings)}
    changes = {
        names[_one_of("setting", key.replace("_", "-"), names)]: value
        for key, value in values.items()
    }
    return replace(settings, **changes)


def _texts(name: str, value: object) -> tuple[str, ...]:
    if isinstance(value, list | tuple | set | frozenset) and all(isinstance(x, str) for x in value):
        return tuple(value)
    raise SettingsError(f'{name} must be a list of text, as in {name} = ["one", "two"]')


def _one_of(what: str, value: object, choices: Iterable[str]) -> str:
    name = str(value).strip().lower()
    if name in choices:
        return name
    from difflib import get_close_matches  # noqa: PLC0415 - keeps start-up short

    nearest = get_close_matches(name, choices, n=1)
    remedy = f'did you mean "{nearest[0]}"?' if nearest else f"use one of: {', '.join(choices)}"
    raise SettingsError(f'unknown {what} "{value}"; {remedy}')
