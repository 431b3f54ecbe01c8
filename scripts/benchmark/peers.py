"""Install the other linters, with npm and micromamba."""

import json
import subprocess
from pathlib import Path
from typing import NamedTuple

_FROM_NPM = (
    "write-good@1.0.8",
    "retext-english@5.0.0",
    "retext-simplify@8.0.0",
    "retext-stringify@4.0.0",
    "unified@11.0.5",
    "unified-language-server@4.1.0",
)
_PHRASES = """import {patterns} from "./node_modules/retext-simplify/lib/patterns.js";
console.log(JSON.stringify(patterns));"""
_SERVER = """import {createUnifiedLanguageServer} from "unified-language-server";
import {unified} from "unified";
import english from "retext-english";
import simplify from "retext-simplify";
import stringify from "retext-stringify";
import {setDefaultHighWaterMark} from "node:stream";
// It writes a report to a stream that nothing reads, and stalls once that is full.
setDefaultHighWaterMark(false, 2 ** 26);
const defaultProcessor = unified().use(english).use(simplify).use(stringify);
createUnifiedLanguageServer({processorName: "retext", defaultProcessor});
"""


class Peers(NamedTuple):
    """How to start each."""

    write_good: list[str]
    vale: list[str]
    retext_server: list[str]
    earlier: dict[str, list[str]]
    """plainword's own `check`, by commit."""


def installed(folder: Path) -> Peers:
    """What is in `folder` already is kept."""
    folder.mkdir(parents=True, exist_ok=True)
    if not (folder / "node_modules").exists():
        subprocess.run(["npm", "install", "--silent", "--prefix", folder, *_FROM_NPM], check=True)
    vale = folder / "vale"
    if not vale.exists():
        create = ["micromamba", "create", "--yes", "--quiet", "--channel", "conda-forge"]
        subprocess.run([*create, "--prefix", str(vale), "vale=3.13"], check=True)
    (folder / "server.mjs").write_text(_SERVER)
    return Peers(
        ["node", str(folder / "node_modules/write-good/bin/write-good.js"), "--parse"],
        [str(vale / "bin/vale"), "--output=line", f"--config={_vale_settings(folder)}"],
        ["node", str(folder / "server.mjs"), "--stdio"],
        {},
    )


def _vale_settings(folder: Path) -> Path:
    """One substitution rule, of retext-simplify's 327 phrases."""
    listed = subprocess.check_output(["node", "--input-type=module", "-e", _PHRASES], cwd=folder)
    swaps = {
        phrase: (use["replace"] or ["nothing"])[0] for phrase, use in json.loads(listed).items()
    }
    rule = {"extends": "substitution", "message": "Use '%s', not '%s'.", "ignorecase": True}
    (folder / "styles/Plain").mkdir(parents=True, exist_ok=True)
    (folder / "styles/Plain/Swap.yml").write_text(json.dumps({**rule, "swap": swaps}))
    settings = folder / "vale.ini"
    settings.write_text("StylesPath = styles\n[*.md]\nBasedOnStyles = Plain\n")
    return settings
