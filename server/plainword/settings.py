"""The one definition of every setting."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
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
    dialect: str = "auto"
    """The English that fixes are written in: `us`, `uk`, or `auto` for as the document spells."""
    glossary: str | os.PathLike[str] | None = None
    """The path of a CSV or TSV file of terms, their plain words and their explanations."""
    mark_drug_names: bool = False
    """Also mark the names of drugs, which a writer cannot change but can explain."""
    hide_repeats: bool = False
    """Report only the first use of each term."""
    max_sentence_length: int | None = None
    """The most words in a sentence. Without it, `long-sentence` is off."""
    index: str | os.PathLike[str] | None = None
    """The path of a co-occurrence index to score comparisons on, in place of the shipped one."""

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
