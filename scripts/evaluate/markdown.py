"""Compare the words that plainword takes as prose with the CommonMark and GFM examples' HTML."""

import json
import re
import sys
from html.parser import HTMLParser
from pathlib import Path

from plainword.formats.html.fragment import INLINE_ELEMENTS
from plainword.formats.parsing import parse
from plainword.language.words import Words
from plainword.project.models import shipped_vocabulary
from scripts.datasets import data_folder

UNREAD = ("code", "del", "kbd", "pre", "script", "style")

# Keyed by a pattern in the example's Markdown, since the two specifications number them apart.
EXCEPTIONS = {
    r"\w<https?://": "the HTML's text runs a word and an autolink together; we keep the word",
    r"^<[\w+]+:\S+>$": "an autolink with an unusual scheme is still an address, not prose",
    r"<!-->|not a comment": "we end comments as CommonMark 0.31 does, unlike GFM and html.parser",
    r"\n\n    <td>": "indented HTML inside an element is read as HTML, as its writer means it",
    r"#hashtag|!\[\[foo": "Obsidian's tags and embedded notes are not prose",
    r"</script>1\.": "read as plain text, the HTML's 1. is a list's marker and not a word",
    r"^<textarea>\n": "what a text box holds is a form's value, not prose",
    r"<xmp>": "GitHub shows the tags that it forbids as text; to us they are still tags",
}


class VisibleText(HTMLParser):
    """The text of some HTML, with `alt` text and without code or what is struck out."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.text = ""
        self._unread = 0
        self.feed(html)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._unread += tag in UNREAD
        if tag not in INLINE_ELEMENTS:
            self.text += f" {dict(attrs).get('alt') or ''} "

    def handle_endtag(self, tag: str) -> None:
        self._unread = max(0, self._unread - (tag in UNREAD))
        if tag not in INLINE_ELEMENTS:
            self.text += " "

    def handle_data(self, data: str) -> None:
        if not self._unread:
            self.text += data


def words_in(text: str) -> list[str]:
    """As they are written."""
    return Words(text, shipped_vocabulary()).written


def compare(path: Path) -> int:
    """Print how one specification's examples fare. Return how many differ for no known reason."""
    examples = json.loads(path.read_text(encoding="utf-8"))
    differing: dict[str | None, list[int]] = {}
    for example in examples:
        markdown = example["markdown"]
        found = [w for b in parse(markdown, "markdown").blocks for w in words_in(b.text)]
        expected = words_in(VisibleText(example["html"]).text)
        if found != expected:
            reason = next((why for k, why in EXCEPTIONS.items() if re.search(k, markdown)), None)
            differing.setdefault(reason, []).append(example["example"])
            if reason is None:
                print(f"{example['example']}: {markdown!r} gives {found}, not {expected}")
    agreeing = len(examples) - sum(map(len, differing.values()))
    print(f"{path.name}: {agreeing} of {len(examples)} agree")
    for reason, numbers in differing.items():
        print(f"  {', '.join(map(str, numbers))}: {reason or 'UNEXPLAINED'}")
    return len(differing.get(None, ()))


if __name__ == "__main__":
    folder = data_folder(__doc__) / "markdown"
    unexplained = [compare(folder / f"{name}-examples.json") for name in ("commonmark", "gfm")]
    sys.exit(1 if any(unexplained) else 0)
