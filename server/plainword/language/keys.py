"""A sentence's keys, for patterns that look a few tokens either way."""


class Keys(dict[int, str]):
    """From an index to a key, which is empty past either end. A dict, since that is quickest."""

    def __init__(self, keys: list[str]) -> None:
        super().__init__(enumerate(keys))
        self.all = keys

    def __missing__(self, index: int) -> str:
        return ""

    def among(self, start: int, stop: int) -> list[str]:
        """Those from `start` to before `stop`."""
        return self.all[max(start, 0) : stop] if stop > 0 else []

    def text(self, start: int, stop: int) -> str:
        """The same, joined with spaces."""
        return " ".join(self.all[max(start, 0) : stop]) if stop > 0 else ""

    def past(self, index: int, *skipped: str) -> int:
        """The first index from here on whose key is none of these."""
        while self[index] in skipped:
            index += 1
        return index
