"""A way to mend a term, as changes to its block's prose."""

from typing import Literal, NamedTuple

from plainword.text.blocks import Change
from plainword.vocabulary.lexicon import Entry


class Fix(NamedTuple):
    """New words for a term, and every change that they take."""

    kind: Literal["replace", "explain"]
    text: str
    changes: list[Change]
    source: str = "lexicon"
    confidence: float = 1.0
    is_wider: bool = False

    def explaining(self, text: str) -> "Fix":
        """An explain fix that puts `text` in the term's place, and mends its article as before."""
        *article, change = self.changes
        changes = [*article, change._replace(text=text)]
        return self._replace(kind="explain", text=text, changes=changes, is_wider=False)


def source_of(entry: Entry) -> str:
    """Where a suggestion from this entry says that it comes from."""
    return "glossary" if entry.register == "house" else "lexicon"
