"""The values in YAML, TOML or JSON front matter that readers see.

TOML libraries give values without their places, and a YAML library is slow to load and refuses
much that site generators take. So these few strings are found here, and only the fields that a
team names are left to `fields/`.
"""

import re
from collections.abc import Sequence
from itertools import takewhile

from plainword.formats.builder import BlockBuilder
from plainword.formats.html.fragment import read_html
from plainword.formats.strings import ESCAPES, TOML_ENTRY, unescaped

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
_JSON_ENTRY = re.compile(
    r'''^[ \t]{0,4}"(?P<key>\w++)":\s*+"(?P<escaped>(?:[^"\\]|\\.)*+)"''', re.MULTILINE
)
_ENTRIES = {"yaml": _YAML_ENTRY, "toml": TOML_ENTRY, "json": _JSON_ENTRY}


def read_front_matter(
    text: str, start: int, builder: BlockBuilder, fields: Sequence[str] = ()
) -> int:
    """Add the top-level title, description and summary, and `fields`. Return where it ends."""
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
    if fields:
        from plainword.formats.fields.reader import read_fields  # noqa: PLC0415 - slow to import

        # JSON's own braces are the fences.
        span = matter.span() if syntax == "json" else matter.span(syntax)
        read_fields(text, span, syntax, fields, builder, already_read=_SHOWN_KEYS)
        builder.blocks.sort(key=lambda block: block.pieces[0].source_start)
    return matter.end()


def _add_string(string: str, offset: int, style: str, builder: BlockBuilder) -> None:
    done = 0
    for escape in ESCAPES[style].finditer(string) if style in ESCAPES else ():
        read_html(string[done : escape.start()], offset + done, builder)
        builder.add(unescaped(escape[0]), offset + escape.start(), offset + escape.end())
        done = escape.end()
    read_html(string[done:], offset + done, builder)
