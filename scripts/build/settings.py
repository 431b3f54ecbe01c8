"""Write what is made from the definition of the settings: `python -m scripts.build.settings`."""

import json
import re
from dataclasses import Field, fields
from pathlib import Path
from typing import Any

from plainword.settings import FOR_A_RUN, RULES, Settings
from scripts import ROOT

MANUAL = ROOT / "docs" / "settings.md"
MANIFEST = ROOT / "vscode-extension" / "package.json"
SCHEMA = ROOT / "plainword.schema.json"

_TABLE = re.compile(r"(?<=\| Key \| Default \| Meaning \|\n\| --- \| --- \| --- \|\n)(?:\|.*\n)*")
_OF_THE_EXTENSION = ("plainword.path", "plainword.trace.server")


def generated() -> dict[Path, str]:
    """Each file as it should be."""
    rows = "".join(map(_row, fields(Settings)))
    for_a_page = [setting for setting in fields(Settings) if _key(setting) not in FOR_A_RUN]
    manifest = json.loads(MANIFEST.read_text("utf-8"))
    configuration = manifest["contributes"]["configuration"]
    configuration["properties"] = dict(map(_in_the_editor, for_a_page)) | {
        name: configuration["properties"][name] for name in _OF_THE_EXTENSION
    }
    return {
        MANUAL: _TABLE.sub(lambda _: rows, MANUAL.read_text("utf-8"), count=1),
        MANIFEST: json.dumps(manifest, indent=2) + "\n",
        SCHEMA: json.dumps(_schema(), indent=2) + "\n",
    }


def _key(setting: Field[Any]) -> str:
    return setting.name.replace("_", "-")


def _schema() -> dict[str, Any]:
    """For `plainword.toml`, or the `[tool.plainword]` table."""
    properties = {
        _key(setting): {**setting.metadata}
        | ({} if setting.default is None else {"default": setting.default})
        for setting in fields(Settings)
    }
    paths = {**properties["exclude"], "description": "Patterns of the pages.", "minItems": 1}
    del paths["default"]
    shared = {key: {"$ref": f"#/properties/{key}"} for key in properties if key not in FOR_A_RUN}
    closed = {"type": "object", "additionalProperties": False}
    table = {**closed, "required": ["paths"], "properties": {"paths": paths, **shared}}
    properties["overrides"]["items"] = table
    draft = "http://json-schema.org/draft-07/schema#"
    return {"$schema": draft, "title": "plainword settings", **closed, "properties": properties}


def _row(setting: Field[Any]) -> str:
    known: dict[Any, str] = {None: "none", RULES: "the [usual ones](rules.md)"}
    default = known.get(setting.default) or f"`{json.dumps(setting.default)}`"
    return f"| `{_key(setting)}` | {default} | {setting.metadata['description']} |\n"


def _in_the_editor(setting: Field[Any]) -> tuple[str, dict[str, Any]]:
    """Null by default, so that the project's file wins."""
    name = re.sub("_(.)", lambda letter: letter[1].upper(), setting.name)
    schema = dict(setting.metadata)
    meaning = schema.pop("description")
    schema |= {"type": [schema["type"], "null"], "default": None, "scope": "resource"}
    # With choices, VS Code's settings page shows a list, and not a link to its JSON file.
    if choices := schema.get("enum", (True, False) if "boolean" in schema["type"] else ()):
        schema["enum"] = [None, *choices]
        schema["enumItemLabels"] = ["as the project says", *(str(c).lower() for c in choices)]
    schema["markdownDescription"] = f"{meaning} If set, this overrides the project's settings file."
    return f"plainword.{name}", schema


if __name__ == "__main__":
    for path, content in generated().items():
        path.write_text(content, "utf-8")
