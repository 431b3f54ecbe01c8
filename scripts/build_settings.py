"""Write what is made from the definition of the settings: `python scripts/build_settings.py`."""

import json
import re
from dataclasses import Field, fields
from pathlib import Path
from typing import Any

from plainword.settings import RULES, Settings

ROOT = Path(__file__).resolve().parent.parent
MANUAL = ROOT / "docs" / "settings.md"
MANIFEST = ROOT / "vscode-extension" / "package.json"

_TABLE = re.compile(r"(?<=\| Key \| Default \| Meaning \|\n\| --- \| --- \| --- \|\n)(?:\|.*\n)*")
_OF_THE_EXTENSION = ("plainword.path", "plainword.trace.server")


def generated() -> dict[Path, str]:
    """Each file as it should be."""
    rows = "".join(map(_row, fields(Settings)))
    manifest = json.loads(MANIFEST.read_text("utf-8"))
    configuration = manifest["contributes"]["configuration"]
    configuration["properties"] = dict(map(_in_the_editor, fields(Settings))) | {
        name: configuration["properties"][name] for name in _OF_THE_EXTENSION
    }
    return {
        MANUAL: _TABLE.sub(lambda _: rows, MANUAL.read_text("utf-8"), count=1),
        MANIFEST: json.dumps(manifest, indent=2) + "\n",
    }


def _row(setting: Field[Any]) -> str:
    known: dict[Any, str] = {None: "none", RULES: "every rule"}
    default = known.get(setting.default) or f"`{json.dumps(setting.default)}`"
    return (
        f"| `{setting.name.replace('_', '-')}` | {default} | {setting.metadata['description']} |\n"
    )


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
