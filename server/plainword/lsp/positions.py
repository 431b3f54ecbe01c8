"""Between our offsets and the client's positions, in UTF-8, UTF-16 or UTF-32 units."""

import re
from bisect import bisect_left, bisect_right

from lsprotocol import types

from plainword.text.lines import Lines, Position

_WIDE = {
    "utf-8": re.compile("[^\x00-\x7f]"),
    "utf-16": re.compile("[\U00010000-\U0010ffff]"),
}


def units_in(text: str, encoding: str) -> int:
    """How long the client takes a text to be."""
    if encoding == "utf-8":
        return len(text.encode(errors="surrogatepass"))
    return len(text) + (len(_WIDE[encoding].findall(text)) if encoding in _WIDE else 0)


class Positions:
    """Converts positions in one version of a document."""

    def __init__(self, lines: Lines, encoding: str) -> None:
        self.lines = lines
        self._encoding = encoding
        self._wide_by_line: dict[int, tuple[list[int], list[int]]] = {}

    def range(self, start: Position, end: Position) -> types.Range:
        """The client's range for a span."""
        return types.Range(self._to_client(start), self._to_client(end))

    def range_of(self, start: int, end: int) -> types.Range:
        """The client's range for two offsets."""
        return self.range(
            *(self.lines.position(self.lines.unified_offset(at)) for at in (start, end))
        )

    def json_range(self, start: int, end: int) -> str:
        """For two offsets into the unified text. It is far quicker to send than a `range`."""
        (first, column), (last, end_column) = self.lines.locate(start), self.lines.locate(end)
        if not self.lines.source.isascii():
            column, end_column = self._units(first + 1, column), self._units(last + 1, end_column)
        return (
            f'{{"start":{{"line":{first},"character":{column}}},'
            f'"end":{{"line":{last},"character":{end_column}}}}}'
        )

    def offsets(self, span: types.Range) -> tuple[int, int]:
        """The offsets of a client's range, the lower one first."""
        start, end = sorted((self.offset(span.start), self.offset(span.end)))
        return start, end

    def offset(self, position: types.Position) -> int:
        """The offset of a client's position. As the protocol asks, one past the end is clamped."""
        if position.line >= len(self.lines.starts):
            return len(self.lines.source)
        line = position.line + 1
        start, end = self.lines.bounds(line)
        columns = range(end - start + 1)
        column = bisect_right(columns, position.character, key=lambda c: self._units(line, c)) - 1
        return start + column

    def _to_client(self, position: Position) -> types.Position:
        return types.Position(position.line - 1, self._units(position.line, position.column - 1))

    def _units(self, line: int, column: int) -> int:
        # Kept for each line, since one long line may hold thousands of findings.
        if line not in self._wide_by_line:
            self._wide_by_line[line] = self._wide_characters(line)
        columns, extra_units = self._wide_by_line[line]
        return column + extra_units[bisect_left(columns, column)]

    def _wide_characters(self, line: int) -> tuple[list[int], list[int]]:
        columns, extra_units = [], [0]
        if pattern := _WIDE.get(self._encoding):
            start, end = self.lines.bounds(line)
            for wide in pattern.finditer(self.lines.source, start, end):
                utf8 = len(wide[0].encode(errors="surrogatepass"))
                columns.append(wide.start() - start)
                extra_units.append(extra_units[-1] + (utf8 - 1 if self._encoding == "utf-8" else 1))
        return columns, extra_units
