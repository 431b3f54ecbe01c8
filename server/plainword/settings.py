"""The one definition of every setting."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple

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
    "complex-share",
    "reading-grade",
    "unknown-directive",
)
FORMATS = {"docx": "Word", "pdf": "PDF", "html": "HTML"}
"""The kinds of file that a folder gives only if asked, and what people call them."""
SELECTOR_PART = re.compile(r"""([.#\[]?)([\w-]++)(?:=["']?([^\]"']*+)["']?)?\]?""")
"""A name, a `.class`, an `#id` or an `[attribute=value]`."""
FOR_A_RUN = ("baseline", "formats", "include", "exclude", "force-exclude", "overrides")
"""The settings that say what a run covers, and not how one page is checked."""

_LIMITS = {
    "long-sentence": "max_sentence_length",
    "complex-share": "max_complex_share",
    "reading-grade": "max_reading_grade",
}
_RULE_LIST = {"type": "array", "items": {"enum": list(RULES)}}
_TEXTS = {"type": "array", "items": {"type": "string"}}


class Override(NamedTuple):
    """Settings for the pages that some patterns match."""

    paths: tuple[str, ...]
    values: tuple[tuple[str, Any], ...]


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
        "More kinds of file to take from a folder: `docx`, `pdf` or `html`.",
        type="array",
        items={"enum": list(FORMATS)},
    )
    html_article: str | None = _setting(
        None,
        "The element of an HTML page that holds its article, as in `#content` or `div.leaflet`.",
        type="string",
    )

    def __post_init__(self) -> None:
        model = os.fspath(self.model) if isinstance(self.model, os.PathLike) else self.model
        if not isinstance(model, str) or not model:
            raise SettingsError('model must be "default", "pomona" or the path of a model file')
        for name in ("mark_drug_names", "hide_repeats", "force_exclude", "deep"):
            if not isinstance(getattr(self, name), bool):
                raise SettingsError(f"{name.replace('_', '-')} must be true or false, unquoted")
        limit = self.max_sentence_length
        if limit is not None and (type(limit) is not int or limit < 1):
            raise SettingsError("max-sentence-length must be a whole number of words, 1 or more")
        for name, example in (("max_complex_share", "2.5, for 2.5%"), ("max_reading_grade", "8")):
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
            "glossary": _path("glossary", self.glossary, "one CSV or TSV file"),
            "index": _path("index", self.index, "an index file"),
            "deep_models": _path("deep-models", self.deep_models, "a folder"),
            "select": tuple(one_of("rule", x, RULES) for x in _texts("select", self.select)),
            "ignore": tuple(one_of("rule", x, RULES) for x in _texts("ignore", self.ignore)),
            "allow": _texts("allow", self.allow),
            "baseline": _path("baseline", self.baseline, "a baseline file"),
            "include": _texts("include", self.include),
            "exclude": _texts("exclude", self.exclude),
            "overrides": _overrides(self.overrides),
            "formats": tuple(filter(None, map(_format, _texts("formats", self.formats)))),
            "html_article": _selector(self.html_article),
        }
        for name, value in clean.items():
            object.__setattr__(self, name, value)

    def runs(self, rule: str) -> bool:
        """Whether the rule is selected, not ignored, and has any limit that it needs."""
        if rule in _LIMITS and getattr(self, _LIMITS[rule]) is None:
            return False
        return rule in self.select and rule not in self.ignore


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
    if not "".join(paths := _texts("paths", values.pop("paths", ()))).strip():
        raise SettingsError('an override needs its pages, as in paths = ["patients/"]')
    clean = override(Settings(), values)
    return Override(paths, tuple((key, getattr(clean, key.replace("-", "_"))) for key in values))


def _format(written: str) -> str:
    """Those that a folder always gives may be named too."""
    name = written.strip(". ").lower()
    if name in ("md", "markdown", "mdx", "txt", "text"):
        return ""
    return one_of("format", {"word": "docx", "htm": "html"}.get(name, name), FORMATS)


def _selector(value: object) -> str | None:
    if not value and isinstance(value, str | None):
        return None
    selectors = value.split(",") if isinstance(value, str) else [""]
    if not all(each.strip() and not SELECTOR_PART.sub("", each.strip()) for each in selectors):
        raise SettingsError(
            'html-article must name one element, as in "main", "#id" or "div.class"'
        )
    return str(value)


def _path(name: str, value: object, what: str) -> str | None:
    path = os.fspath(value) if isinstance(value, os.PathLike) else value
    if not isinstance(path, str | None) or "\0" in (path or ""):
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
