"""Word classes and base forms."""

from plainword.storage import envelope
from plainword.storage.table import Table

_KIND = "word-form table"
_VERSION = 1
_SHORTEST_PLURAL = 4


class WordForms:
    """For each known form, its usual word class and its base form (empty if it is its own)."""

    def __init__(self, table: Table[tuple[str, str]]) -> None:
        self._table = table

    @classmethod
    def from_bytes(cls, data: bytes, name: str) -> "WordForms":
        """Open a built table."""
        return cls(Table(envelope.unpack(data, name, _KIND, _VERSION)["table"]))

    def to_bytes(self) -> bytes:
        """The table as it is stored."""
        return envelope.pack(_KIND, _VERSION, {"table": self._table.buckets})

    def word_class(self, key: str) -> str | None:
        """`noun`, `verb`, `adjective`, `adverb`, or `function` for words such as "the" and "if"."""
        known = self._table.get(key)
        return known[0] if known else None

    def base(self, key: str) -> str:
        """The form that a dictionary lists. For an unknown word, only a plural is undone."""
        if known := self._table.get(key):
            return known[1] or key
        if len(key) < _SHORTEST_PLURAL or key[-1] != "s" or key.endswith(("ss", "us", "is")):
            return key
        if key.endswith("ies"):
            return key[:-3] + "y"
        return key[:-2] if key.endswith(("sses", "shes", "ches", "xes")) else key[:-1]
