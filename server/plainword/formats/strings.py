"""How YAML, TOML and JSON write a string."""

import re
import sys

from plainword.text.blocks import GAP

TOML_ENTRY = re.compile(
    r"""^[ \t]*+ (?: (?P<table>\[\[?[\w. "'-]++\]\]?)[ \t]*+(?:\#[^\n]*+)?$
    | ["']?(?P<key>[\w.-]++)["']?[ \t]*+=[ \t]*+ (?:
        (?P<quotes>"{3}|")(?P<escaped>(?:\\.|(?!(?P=quotes)).)*+)
        | (?P<ticks>'{3}|')(?P<raw>(?:(?!(?P=ticks)).)*+)
        | (?P<bare>[“‘][^\n]*+)
    ))""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
ESCAPES = {
    "escaped": re.compile(r"\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|\n\s*+|.)"),
    "doubled": re.compile(r"''"),
}
_MEANING_OF_ESCAPE = {"''": "'", r"\"": '"', r"\n": "\n", r"\t": " ", r"\ ": " ", r"\_": " "}
_MEANING_OF_ESCAPE |= {r"\/": "/", r"\r": ""}


def unescaped(escape: str) -> str:
    """What a match of `ESCAPES` stands for."""
    if escape[1] == "\n":
        return ""
    if digits := escape[2:]:
        return chr(min(int(digits, 16), sys.maxunicode))
    return _MEANING_OF_ESCAPE.get(escape, GAP)
