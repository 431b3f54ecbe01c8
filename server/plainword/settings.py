"""The one definition of every setting."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple

from plainword.errors import SettingsError
from plainword.setting_values import (
    DATA_FORMATS,
    FORMATS,
    SELECTOR_PART,
    TeamPhrases,
    filled_texts_of,
    format_named_by,
    one_of,
    path_of,
    rules_of,
    selector_of,
    team_phrases_of,
    texts_of,
)
from plainword.standards import ALL_RULES, LIMITS, PHRASE_RULES, RULES, STYLES

__all__ = ["ALL_RULES", "DATA_FORMATS", "FORMATS", "RULES", "SELECTOR_PART", "Settings", "one_of"]

LEVELS = ("relaxed", "standard", "strict")
DIALECTS = ("auto", "us", "uk")
SHIPPED_MODELS = ("default", "pomona")
FOR_A_RUN = ("baseline", "formats", "include", "exclude", "force-exclude", "cache", "overrides")
"""The settings that say what a run covers, and not how one page is checked."""

_RULE_LIST = {"type": "array", "items": {"enum": list(ALL_RULES)}}
_SWITCHES = ("mark_drug_names", "hide_repeats", "force_exclude", "deep", "quiet_topics", "cache")
_COUNTS = {
    "max_sentence_length": "words",
    "max_paragraph_length": "sentences",
    "max_list_length": "items",
}
_FIGURES = {"max_complex_share": "2.5, for 2.5%", "max_reading_grade": "8", "max_smog_grade": "8"}
_TEXTS = {"type": "array", "items": {"type": "string"}}


class Override(NamedTuple):
    """Settings for the pages that some patterns match."""

    paths: tuple[str, ...]
    values: tuple[tuple[str, Any], ...]


_TEAM_PHRASES = {
    "type": "object",
    "additionalProperties": False,
    "required": ["rule"],
    "properties": {
        "rule": {"enum": list(PHRASE_RULES)},
        "mark": _TEXTS,
        "quiet": _TEXTS,
        "say": {"type": "string"},
        "fix": {"type": "string"},
    },
}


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
    select: Sequence[str] = _setting(
        RULES, "The rules to run, in place of the usual ones and the style's.", **_RULE_LIST
    )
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
    max_complex_share: float | None = _setting(
        None,
        "The most complex words in 100 words of a page. It turns `complex-share` on.",
        type="number",
        minimum=0,
        maximum=100,
    )
    max_reading_grade: float | None = _setting(
        None,
        "The highest Flesch-Kincaid grade of a page. It turns `reading-grade` on.",
        type="number",
        minimum=0,
        maximum=100,
    )
    index: str | os.PathLike[str] | None = _setting(
        None, "The path of your own co-occurrence index, for comparisons.", type="string"
    )
    baseline: str | os.PathLike[str] | None = _setting(
        None, "The path of a baseline. `check` then reports only new findings.", type="string"
    )
    include: Sequence[str] = _setting(
        (), "Patterns of the pages to take from a folder. With none, all are taken.", **_TEXTS
    )
    exclude: Sequence[str] = _setting((), "Patterns of the pages and folders to skip.", **_TEXTS)
    force_exclude: bool = _setting(
        False, "Skip an excluded page even if the command names it.", type="boolean"
    )
    overrides: Sequence[Override] = _setting(
        (), "Tables of settings for the pages that their `paths` match.", type="array"
    )
    deep: bool = _setting(
        False, "In comparisons, also ask the second reader of `plainword[deep]`.", type="boolean"
    )
    deep_models: str | os.PathLike[str] | None = _setting(
        None,
        "The folder of the second reader's models, if not the one in your cache.",
        type="string",
    )
    formats: Sequence[str] = _setting(
        (),
        "More kinds of file to take from a folder: `docx`, `pdf`, `html`, `json` or `yaml`.",
        type="array",
        items={"enum": [*FORMATS, *DATA_FORMATS]},
    )
    html_article: str | None = _setting(
        None,
        "The element of an HTML page that holds its article, as in `#content` or `div.leaflet`.",
        type="string",
    )
    style: str | None = _setting(
        None,
        "The standard whose rules, limits and habits for doses apply: `nhs` or `us`.",
        type="string",
        enum=tuple(STYLES),
    )
    extend_select: Sequence[str] = _setting((), "More rules to run.", **_RULE_LIST)
    warn: Sequence[str] = _setting(
        (), "The rules that are reported but do not fail a check.", **_RULE_LIST
    )
    max_paragraph_length: int | None = _setting(
        None,
        "The most sentences in a paragraph. It turns `long-paragraph` on.",
        type="integer",
        minimum=1,
    )
    max_list_length: int | None = _setting(
        None, "The most items in a list. It turns `long-list` on.", type="integer", minimum=1
    )
    max_smog_grade: float | None = _setting(
        None,
        "The highest SMOG grade of a page. It turns `smog-grade` on.",
        type="number",
        minimum=0,
        maximum=100,
    )
    phrases: Sequence[TeamPhrases] = _setting(
        (),
        "Tables of your own phrases for a rule to mark, or to leave alone.",
        type="array",
        items=_TEAM_PHRASES,
    )
    quiet_topics: bool = _setting(
        False,
        "Do not mark a page's own topic, or a condition's name that links to its page.",
        type="boolean",
    )
    glossary_links: Sequence[str] = _setting(
        (), "The addresses of your glossary. A term that links there is explained.", **_TEXTS
    )
    page_folders: Sequence[str] = _setting(
        (), "Patterns of the folders whose files are the fragments of one page.", **_TEXTS
    )
    fields: Sequence[str] = _setting(
        (), "More fields of front matter to check, and those of JSON and YAML files.", **_TEXTS
    )
    cache: bool = _setting(
        False, "Keep the results of `check`, and check again only what has changed.", type="boolean"
    )

    def __post_init__(self) -> None:
        model = os.fspath(self.model) if isinstance(self.model, os.PathLike) else self.model
        if not isinstance(model, str) or not model:
            raise SettingsError('model must be "default", "pomona" or the path of a model file')
        for name in _SWITCHES:
            if not isinstance(getattr(self, name), bool):
                raise SettingsError(f"{name.replace('_', '-')} must be true or false, unquoted")
        for name, unit in _COUNTS.items():
            limit = getattr(self, name)
            if limit is not None and (type(limit) is not int or limit < 1):
                key = name.replace("_", "-")
                raise SettingsError(f"{key} must be a whole number of {unit}, 1 or more")
        for name, example in _FIGURES.items():
            limit = getattr(self, name)
            if limit is not None and not (type(limit) in (int, float) and 0 <= limit <= 100):  # noqa: PLR2004
                key = name.replace("_", "-")
                raise SettingsError(
                    f"{key} must be a number from 0 to 100, unquoted, as in {example}"
                )
        clean = {
            "level": one_of("level", self.level, LEVELS),
            "model": model.lower() if model.lower() in SHIPPED_MODELS else model,
            "dialect": one_of("dialect", self.dialect, DIALECTS),
            "glossary": path_of("glossary", self.glossary, "one CSV or TSV file"),
            "index": path_of("index", self.index, "an index file"),
            "deep_models": path_of("deep-models", self.deep_models, "a folder"),
            "select": rules_of("select", self.select),
            "ignore": rules_of("ignore", self.ignore),
            "allow": texts_of("allow", self.allow),
            "baseline": path_of("baseline", self.baseline, "a baseline file"),
            "include": texts_of("include", self.include),
            "exclude": texts_of("exclude", self.exclude),
            "overrides": _overrides(self.overrides),
            "formats": tuple(filter(None, map(format_named_by, texts_of("formats", self.formats)))),
            "html_article": selector_of(self.html_article),
            "style": None if self.style in (None, "") else one_of("style", self.style, STYLES),
            "extend_select": rules_of("extend-select", self.extend_select),
            "warn": rules_of("warn", self.warn),
            "phrases": team_phrases_of(self.phrases),
            "glossary_links": filled_texts_of("glossary-links", self.glossary_links),
            "page_folders": texts_of("page-folders", self.page_folders),
            "fields": filled_texts_of("fields", self.fields),
        }
        for name, value in clean.items():
            object.__setattr__(self, name, value)

    def runs(self, rule: str) -> bool:
        """Whether the rule is selected, not ignored, and has any limit that it needs."""
        if rule in self.ignore or (rule in LIMITS and self.limit(rule) is None):
            return False
        if rule in self.select or rule in self.extend_select:
            return True
        in_style = self.style is not None and rule in STYLES[self.style].rules
        return self.select == RULES and (in_style or rule in LIMITS)

    def limit(self, rule: str) -> float | None:
        """Its own setting, else the style's, else the usual one if the rule is asked for."""
        own: float | None = getattr(self, LIMITS[rule].setting)
        if own is not None:
            return own
        if self.style and rule in STYLES[self.style].limits:
            return STYLES[self.style].limits[rule]
        is_asked_for = rule in self.extend_select or (rule in self.select and rule not in RULES)
        return LIMITS[rule].usual if is_asked_for else None


def override(settings: Settings, values: Mapping[str, Any]) -> Settings:
    """Apply values that are keyed as in a settings file."""
    changes = {key_of(key).replace("-", "_"): value for key, value in values.items()}
    return replace(settings, **changes)


def key_of(written: str, others: Sequence[str] = ()) -> str:
    """A setting's name in kebab case, however it was written."""
    keys = [field.name.replace("_", "-") for field in fields(Settings)]
    return one_of("setting", written.replace("_", "-"), [*keys, *others])


def _overrides(tables: object) -> tuple[Override, ...]:
    if not isinstance(tables, list | tuple) or not all(
        isinstance(table, Override | Mapping) for table in tables
    ):
        raise SettingsError("overrides must be tables, each under a line that says [[overrides]]")
    return tuple(table if isinstance(table, Override) else _override(table) for table in tables)


def _override(table: Mapping[str, Any]) -> Override:
    values = {key_of(key, ["paths"]): value for key, value in table.items()}
    if misplaced := next((key for key in values if key in FOR_A_RUN), None):
        raise SettingsError(f"{misplaced} cannot differ by path; move it above the first override")
    if not "".join(paths := texts_of("paths", values.pop("paths", ()))).strip():
        raise SettingsError('an override needs its pages, as in paths = ["patients/"]')
    clean = override(Settings(), values)
    return Override(paths, tuple((key, getattr(clean, key.replace("-", "_"))) for key in values))
