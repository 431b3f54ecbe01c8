"""The paragraphs of a corpus, in each of the forms that it may come in."""

import html
import json
import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from plainword.errors import PlainwordError
from plainword.formats.parsing import FormatName, parse

Form = FormatName | Literal["wiki", "wiki-json"]

_WIKI_HEADER = re.compile(r"^<doc [^\n]*>\n[^\n]*\n|^</doc>$", re.MULTILINE)
_WIKI_LINK = re.compile(r"</?a\b[^<>]*+>")
_BLANK_LINE = re.compile(r"\n\s*\n")
_SENTENCE_END = re.compile(r"""[.!?]["'”’)]*+\s*+\Z""")
_WIDEST_WRAP = 200


class Extract(NamedTuple):
    """Some whole lines of a corpus file."""

    name: str
    form: Form
    text: str


def paragraphs_of(extract: Extract) -> Iterator[str]:
    """Each paragraph, less markup and less the titles that WikiExtractor adds."""
    if extract.form == "plaintext":
        for run in _BLANK_LINE.split(extract.text):
            lines = run.strip().split("\n")
            yield from lines if _has_a_line_a_paragraph(lines) else [run]
    elif extract.form == "wiki":
        yield from _wiki_lines(_WIKI_HEADER.sub("", extract.text))
    elif extract.form == "wiki-json":
        for line in filter(str.strip, extract.text.split("\n")):
            yield from _wiki_lines(_article(line, extract.name))
    else:
        yield from (block.text for block in parse(extract.text, extract.form).blocks)


def _has_a_line_a_paragraph(lines: list[str]) -> bool:
    """Wrapped lines are short, and few of them end where a sentence does."""
    ended = sum(bool(_SENTENCE_END.search(line[-10:])) for line in lines[:-1])
    return max(map(len, lines)) > _WIDEST_WRAP or 2 * ended >= len(lines)


def _article(line: str, name: str) -> str:
    try:
        article = json.loads(line)
        return str.removeprefix(article["text"], f"{article.get('title')}\n")
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise PlainwordError(
            f'{name}: the line that starts {line[:30]!r} is no JSON object with a "text"'
        ) from error


def _wiki_lines(text: str) -> list[str]:
    return _WIKI_LINK.sub("", html.unescape(text)).split("\n")
