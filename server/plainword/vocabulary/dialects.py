"""Our own words as American and British English write them."""

import re
from functools import lru_cache

from plainword.storage.table import Table

_TEXTS_KEPT = 1 << 14
# A British "belly" is a "tummy", but not in "belly button".
_WORD = re.compile("belly button|[a-z]+")


class Dialects:
    """A dialect is `us` or `uk`."""

    def __init__(self, wordings: Table[tuple[str, str]]) -> None:
        self._wordings = wordings.get
        self.localise = lru_cache(_TEXTS_KEPT)(self._localise)
        """Our own plain words or explanation, as a dialect writes them."""

    def spellings(self, text: str) -> set[str]:
        """A text as each dialect writes it."""
        return {self.localise(text, "us"), self.localise(text, "uk")}

    def _localise(self, text: str, dialect: str) -> str:
        def wording(word: re.Match[str]) -> str:
            pair = self._wordings(word[0])
            return pair[dialect == "uk"] if pair else word[0]

        return _WORD.sub(wording, text)
