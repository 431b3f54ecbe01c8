"""The values in YAML, TOML or JSON front matter that readers see.

YAML and TOML libraries give values without their places, so the strings are found here.
"""

import re
import sys
from itertools import takewhile

from plainword.formats.builder import BlockBuilder
from plainword.formats.html.fragment import read_html
from plainword.text.blocks import GAP

_FRONT_MATTER = re.compile(
    r"""\s*+(?:
        # A first key tells front matter from a page that opens with a rule.
        ---[ \t]*+\n (?= (?:[ \t]*+(?:\#[^\n]*+)?\n)*+ [ \t]*+
            (?:[\w.$@-]++(?:\ [\w-]++){0,2}|"[^"\n]++"|'[^'\n]++') [ \t]*+: )
        (?P<yaml>.*?) ^(?:---|\.\.\.)
        | \+\+\+[ \t]*+\n (?P<toml>.*?) ^\+\+\+
        | \{[ \t]*+\n (?=[ \t]*+"[\w-]++":) (?P<json>.*?) ^\}
    )[ \t]*+$""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_SHOWN_KEYS = ("title", "description", "summary")
_LANGUAGE_KEYS = ("lang", "language")

_YAML_ENTRY = re.compile(
    r"""^["']?(?P<key>\w++)["']?[ \t]*+: (?:[ \t]++|\n++[ \t]++(?![\w-]++:\s|-\s)|[&!]\S++)*+ (?:
        "(?P<escaped>(?:[^"\\]|\\.)*+)"
        | '(?P<doubled>(?:[^']|'')*+)'
        | [|>][^\n]*+ (?P<raw>(?:\n++[ \t][^\n]*+)*+)
        | (?P<bare>[^\s\#\[{*] (?:[^\n\#]|(?<!\s)\#|\n++[ \t])*+)
    )""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_TOML_ENTRY = re.compile(
    r"""^[ \t]*+ (?: (?P<table>\[\[?[\w. "'-]++\]\]?)[ \t]*+(?:\#[^\n]*+)?$
    | ["']?(?P<key>[\w.-]++)["']?[ \t]*+=[ \t]*+ (?:
        (?P<quotes>"{3}|")(?P<escaped>(?:\\.|(?!(?P=quotes)).)*+)
        | (?P<ticks>'{3}|')(?P<raw>(?:(?!(?P=ticks)).)*+)
        | (?P<bare>[“‘][^\n]*+)
    ))""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_JSON_ENTRY = re.compile(
    r'''^[ \t]{0,4}"(?P<key>\w++)":\s*+"(?P<escaped>(?:[^"\\]|\\.)*+)"''', re.MULTILINE
)
_ENTRIES = {"yaml": _YAML_ENTRY, "toml": _TOML_ENTRY, "json": _JSON_ENTRY}
_ESCAPES = {
    "escaped": re.compile(r"\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|\n\s*+|.)"),
    "doubled": re.compile(r"''"),
}
_MEANING_OF_ESCAPE = {"''": "'", r"\"": '"', r"\n": "\n", r"\t": " ", r"\ ": " ", r"\_": " "}


def read_front_matter(text: str, start: int, builder: BlockBuilder) -> int:
    """Add the top-level title, description and summary. Return where the body starts."""
    if not (matter := _FRONT_MATTER.match(text, start)):
        return start
    syntax = matter.lastgroup or ""
    found = _ENTRIES[syntax].finditer(text, *matter.span(syntax))
    entries = list(takewhile(lambda entry: entry.lastgroup != "table", found))
    for entry in entries:
        if entry.lastgroup and entry["key"].lower() in _LANGUAGE_KEYS:
            builder.language = entry[entry.lastgroup].strip()
    for entry in entries:
        if (style := entry.lastgroup) and entry["key"].lower() in _SHOWN_KEYS:
            builder.heading_level, builder.quoted = int(entry["key"].lower() == "title"), True
            _add_string(entry[style], entry.start(style), style, builder)
            count = len(builder.blocks)
            builder.end_block()
            if entry["key"].lower() == "title" and len(builder.blocks) > count:
                builder.title = builder.blocks[-1]
    return matter.end()


def _add_string(string: str, offset: int, style: str, builder: BlockBuilder) -> None:
    done = 0
    for escape in _ESCAPES[style].finditer(string) if style in _ESCAPES else ():
        read_html(string[done : escape.start()], offset + done, builder)
        builder.add(_unescape(escape[0]), offset + escape.start(), offset + escape.end())
        done = escape.end()
    read_html(string[done:], offset + done, builder)


def _unescape(escape: str) -> str:
    if escape[1] == "\n":
        return ""
    if digits := escape[2:]:
        return chr(min(int(digits, 16), sys.maxunicode))
    return _MEANING_OF_ESCAPE.get(escape, GAP)
