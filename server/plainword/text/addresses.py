"""What stands in running text without being words: addresses, file names and identifiers."""

import re

from plainword.lists import any_of, class_of_words
from plainword.text.blocks import GAP

# A dot before one of these is a missing space, not a file's extension or a domain.
_SHORT_WORDS = any_of(class_of_words("sentence-starters"))
_LONG_OR_CAPITAL_EXTENSIONS = "markdown|health|online|PDF|DOCX?|XLSX?|CSV|TXT|JPE?G|PNG|GIF|HTML?"
_REST = r"[^\s<>\"“”—–\ufffc]*+"

_ADDRESS = re.compile(
    rf"""
    (?<![\w+-]) (?: [a-zA-Z][\w+-]*+:// | (?i: www\. | (?:mailto|tel|doi|urn):(?=\S) ) ) {_REST}
    | (?<![\w.+'’%-]) [\w.+'’%-]*+ @ \w[\w.-]*+
    | (?<![^\s(\[<"'“‘=\ufffc]) (?: (?:~|\.\.?)?/ | [A-Za-z]:[\\/] | \\\\ ) [\w.] {_REST}
    | (?<![\w./\\%-]) (?:
        [\w./\\%-]{{1,200}}? [\w-] \.
        (?: (?!(?:{_SHORT_WORDS})\b(?!/)) [a-z][a-z0-9]{{1,4}} | {_LONG_OR_CAPITAL_EXTENSIONS} )
        \b [\w.]*+ (?: [/?\#:] (?=\w) {_REST} )?
        | (?: [\w-]++ / ){{2,}}+ (?!\w)
    )
    | (?<!\w) _*+ [^\W_]++ (?: _ [^\W_]++ )++
    | (?<![\w$]) \$ [A-Z]\w*+
    | (?<![\w:]) : [a-z][a-z_-]++ : (?!\w)
    | \+\+ [a-z]++ (?: \+ \w++ )*+ \+\+
    | \[\^ [\w-]++ \]
    """,
    re.VERBOSE,
)
# Ordinary prose holds none of these, so the costly pattern above seldom runs.
_HINT = re.compile(r"[./\\@_:$^+][\w/\\]\S*+")
TEMPLATE_TAG = re.compile(r"\{\{[^{}]*+\}\}|\{%[^{}]*?%\}")
# "(ah-RITH-me-ah)", and the number of a citation that has lost its superscript.
_PRONUNCIATION = re.compile(
    r"\((?=[a-z-]{0,30}+[A-Z]{2})(?=[A-Z-]{0,30}+[a-z])[A-Za-z]{1,6}+(?:-[A-Za-z]{1,6}+){2,9}+\)"
)
_CITATION = re.compile(r"[0-9](?<=[a-z]{6}.)[0-9]?+(?!\w)")
_LINK_TARGET = re.compile(r"(?<=\])\([^\s()]*+(?: \"[^\"\n]{0,200}\")?\)")


def hide_addresses(text: str) -> str:
    """Put gaps, of the same length, over everything in prose that is not words."""
    if "{" in text:
        text = TEMPLATE_TAG.sub(_gaps, text)
    parts: list[str] = []
    done = 0
    while hint := _HINT.search(text, done):
        start = max(done, *(text.rfind(space, done, hint.start()) for space in " \n"))
        parts += text[done:start], _ADDRESS.sub(_gaps, text[start : hint.end()])
        done = hint.end()
    text = "".join(parts) + text[done:]
    return _CITATION.sub(_gaps, _PRONUNCIATION.sub(_gaps, text) if "(" in text else text)


def hide_link_targets(text: str) -> str:
    """Put gaps over the targets of Markdown links in text that no Markdown parser reads."""
    return _LINK_TARGET.sub(_gaps, text) if "](" in text else text


def _gaps(match: re.Match[str]) -> str:
    return GAP * len(match[0])
