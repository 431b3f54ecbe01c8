"""Word classes and base forms."""

from plainword.memo import memoized
from plainword.storage.table import Table
from plainword.vocabulary.spelling import american_guesses

_SHORTEST_PLURAL = 4


class WordForms:
    """For each known form, its usual word class and its base form (empty if it is its own)."""

    def __init__(self, table: Table[tuple[str, str]]) -> None:
        self._get = table.get
        self.base = memoized(self._base)
        """The form that an American dictionary lists."""
        self.spelling = memoized(self._spelling)
        """The American spelling, with any inflection kept."""

    def word_class(self, key: str) -> str | None:
        """`noun`, `verb`, `adjective`, `adverb`, or `function` for words such as "the" and "if"."""
        known = self._get(key)
        return (known and known[0]) or None

    def _spelling(self, key: str) -> str:
        base = self.base(key)
        return next((g for g in american_guesses(key) if self.base(g) == base), key)

    def _base(self, key: str) -> str:
        if known := self._get(key):
            return known[1] or key
        for guess in american_guesses(key):
            if known := self._get(guess):
                return known[1] or guess
        if len(key) < _SHORTEST_PLURAL or key[-1] != "s" or key.endswith(("ss", "us", "is")):
            return key
        if key.endswith("ies"):
            return key[:-3] + "y"
        return key[:-2] if key.endswith(("sses", "shes", "ches", "xes")) else key[:-1]
