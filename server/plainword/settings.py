"""The one definition of every setting."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any

from plainword.errors import SettingsError

LEVELS = ("relaxed", "standard", "strict")
DIALECTS = ("auto", "us", "uk")
SHIPPED_MODELS = ("default", "pomona")
RULES = (
    "complex-word",
    "unexplained-abbreviation",
    "wrong-explanation",
    "meaning-change",
    "long-sentence",
    "unknown-directive",
)
# Valid in settings, so that a project can name them ahead of time; they report nothing.
RESERVED_RULES = ("complex-share", "reading-grade")


_RULE_LIST = {"type": "array", "items": {"enum": [*RULES, *RESERVED_RULES]}}
_TEXTS = {"type": "array", "items": {"type": "string"}}
_PATHS = ("model", "glossary", "index")


def _setting(default: Any, meaning: str, **schema: Any) -> Any:
    return field(default=default, metadata={"description": meaning, **schema})


@dataclass(frozen=True, kw_only=True)
class Settings:
    """How to check. In a settings file, each name is written in kebab case.

    Each field's metadata is its JSON Schema, from which the manual's table and the extension's
    settings are made too.
    """

    level: str = _setting(
        "standard",
        "How much to mark: `relaxed`, `standard` or `strict`.",
        type="string",
        enum=LEVELS,
    )
    model: str | os.PathLike[str] = _setting(
        "default", "`default`, `pomona` or the path of a trained model.", type="string"
    )
    select: Sequence[str] = _setting(RULES, "The rules to run.", **_RULE_LIST)
    ignore: Sequence[str] = _setting((), "The rules to leave out, even if selected.", **_RULE_LIST)
    allow: Sequence[str] = _setting(
        (), "Terms that are never marked, besides those in the dictionary.", **_TEXTS
    )
    dialect: str = _setting(
        "auto",
        "The English that fixes are written in: `us`, `uk`, or `auto` for as the document spells.",
        type="string",
        enum=DIALECTS,
    )
    glossary: str | os.PathLike[str] | None = _setting(
        None,
        "The path of a CSV or TSV file of your own terms and their plain words.",
        type="string",
    )
    mark_drug_names: bool = _setting(
        False,
        "Also mark the names of drugs, which you cannot change but can explain.",
        type="boolean",
    )
    hide_repeats: bool = _setting(
        False,
        "Report only the first use of each term. Useful where a page's topic is the hard word.",
        type="boolean",
    )
    max_sentence_length: int | None = _setting(
        None,
        "The most words in a sentence. It turns `long-sentence` on.",
        type="integer",
        minimum=1,
    )
    index: str | os.PathLike[str] | None = _setting(
        None, "The path of your own co-occurrence index, for comparisons.", type="string"
    )

    def __post_init__(self) -> None:
        known_rules = RULES + RESERVED_RULES
        model = os.fspath(self.model) if isinstance(self.model, os.PathLike) else self.model
        if not isinstance(model, str) or not model:
            raise SettingsError('model must be "default", "pomona" or the path of a model file')
        for name in ("mark_drug_names", "hide_repeats"):
            if not isinstance(getattr(self, name), bool):
                raise SettingsError(f"{name.replace('_', '-')} must be true or false, unquoted")
        limit = self.max_sentence_length
        if limit is not None and (type(limit) is not int or limit < 1):
            raise SettingsError("max-sentence-length must be a whole number of words, 1 or more")
        clean = {
            "level": one_of("level", self.level, LEVELS),
            "model": model.lower() if model.lower() in SHIPPED_MODELS else model,
            "dialect": one_of("dialect", self.dialect, DIALECTS),
            "glossary": _path("glossary", self.glossary, "one CSV or TSV file"),
            "index": _path("index", self.index, "an index file"),
            "select": tuple(one_of("rule", x, known_rules) for x in _texts("select", self.select)),
            "ignore": tuple(one_of("rule", x, known_rules) for x in _texts("ignore", self.ignore)),
            "allow": _texts("allow", self.allow),
        }
        for name, value in clean.items():
            object.__setattr__(self, name, value)

    def runs(self, rule: str) -> bool:
        """Whether the rule is selected, not ignored, and has any limit that it needs."""
        if rule == "long-sentence" and self.max_sentence_length is None:
            return False
        return rule in self.select and rule not in self.ignore


def override(settings: Settings, values: Mapping[str, Any]) -> Settings:
    """Apply values that are keyed as in a settings file."""
    names = {field.name.replace("_", "-"): field.name for field in fields(Settings)}
    changes = {
        names[one_of("setting", key.replace("_", "-"), names)]: value
        for key, value in values.items()
    }
    return replace(settings, **changes)


def anchored(key: str, value: Any, folder: os.PathLike[str]) -> Any:
    """A valid value. If it names a file, its path is then taken from `folder`."""
    if key not in _PATHS or not value or (key == "model" and str(value).lower() in SHIPPED_MODELS):
        return value
    return os.path.join(folder, value)  # noqa: PTH118 - checking imports no pathlib


def _path(name: str, value: object, what: str) -> str | None:
    path = os.fspath(value) if isinstance(value, os.PathLike) else value
    if not isinstance(path, str | None):
        raise SettingsError(f"{name} must be the path of {what}, in quotes")
    return path or None


def _texts(name: str, value: object) -> tuple[str, ...]:
    if isinstance(value, list | tuple | set | frozenset) and all(isinstance(x, str) for x in value):
        return tuple(value)
    raise SettingsError(f'{name} must be a list of text, as in {name} = ["one", "two"]')


def one_of(what: str, value: object, choices: Iterable[str]) -> str:
    """The choice that a value names, in any letter case."""
    name = str(value).strip().lower()
    if name in choices:
        return name
    from difflib import get_close_matches  # noqa: PLC0415 - keeps start-up short

    nearest = get_close_matches(name, choices, n=1)
    remedy = f'did you mean "{nearest[0]}"?' if nearest else f"use one of: {', '.join(choices)}"
    raise SettingsError(f'unknown {what} "{value}"; {remedy}')
