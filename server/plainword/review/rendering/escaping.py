"""The one way by which users' text gets into the report."""

import re
from html import escape

from plainword.text.blocks import GAP

# Control characters, halves of a character, and the marks that reorder a line.
_UNSHOWN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def shown(text: str) -> str:
    """Without what a browser would obey rather than show."""
    return _UNSHOWN.sub(" ", text).replace(GAP, "…")


def as_text(text: str) -> str:
    """Safe in an element, and in a quoted attribute."""
    return escape(shown(text))
