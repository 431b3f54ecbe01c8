"""What is written into a copy of a Word file or a PDF. Offsets count in the text as read."""

from collections.abc import Sequence
from typing import NamedTuple

from plainword.text.blocks import Change

AUTHOR = "plainword"


class Note(NamedTuple):
    """A comment on some text."""

    start: int
    end: int
    paragraphs: Sequence[str]


Revision = Sequence[Change]
"""Changes that are made together or not at all, such as a noun and its article."""
