"""The rewrite beside its source, for the page."""

from typing import Any

from plainword.browser.rich_text import FORMAT, RichText
from plainword.comparison.results import Excerpt
from plainword.editing.comparing import compare_selections
from plainword.editing.selections import Selection
from plainword.settings import Settings


def compared(rewrite: RichText, source: RichText, settings: Settings) -> dict[str, Any]:
    """Each line, and the words of each serious difference, at the two editors' positions."""
    one, other = (Selection(None, s.text, FORMAT, 0, len(s.text)) for s in (rewrite, source))
    comparison = compare_selections(one, other, settings, lambda: None, lambda _done, _of: None)
    serious = [difference for difference in comparison.differences if difference.serious]
    return {
        "tally": comparison.tally(),
        "notes": comparison.notes,
        "lines": [
            {
                "status": line.status,
                "reason": line.reason,
                "rewrite": [_quoted(line.rewrite, rewrite)] if line.rewrite else [],
                "source": [_quoted(each, source) for each in line.reference],
            }
            for line in comparison.lines
        ],
        "words": {
            "rewrite": [
                _quoted(each.rewrite, rewrite) | {"text": each.message}
                for each in serious
                if each.rewrite
            ],
            "source": [
                _quoted(each.reference, source) | {"text": each.message}
                for each in serious
                if each.reference
            ],
        },
    }


def _quoted(excerpt: Excerpt, rich: RichText) -> dict[str, Any]:
    start, end = rich.place(excerpt.start.offset, excerpt.end.offset)
    return {"from": start, "to": end, "text": excerpt.text}
