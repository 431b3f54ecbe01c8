"""Make many changes to a text, each at a position in the text that the one before left."""

import re
from typing import NamedTuple

from lsprotocol import types

from plainword.editing.selections import Shift
from plainword.lsp.positions import Positions, units_in
from plainword.text.lines import Lines

# No piece ends in the middle of a CRLF, and no scrap is left over, since those would pile up.
_PIECE = re.compile(r".{1,1500}\Z|.{1000}(?:(?<=\r)\n)?", re.DOTALL)


class _Place(NamedTuple):
    """`character` is in the client's units."""

    line: int
    character: int
    offset: int

    def plus(self, extent: "_Place") -> "_Place":
        character = extent.character + (0 if extent.line else self.character)
        return _Place(self.line + extent.line, character, self.offset + extent.offset)


class _Piece(NamedTuple):
    text: str
    extent: _Place
    """Where it would end if it stood first."""


class ChangingText:
    """The text is held in short pieces, on either side of a cursor that stays at the last change.

    So a change costs only its own length and the way to it, and editors send theirs in order.
    """

    def __init__(self, text: str, encoding: str) -> None:
        self._encoding = encoding
        self._cursor = _Place(0, 0, 0)
        self._before: list[tuple[_Place, _Piece]] = []
        """Each with its start."""
        self._after: list[_Piece] = []
        """The nearest is last."""
        self._insert(text)

    @property
    def text(self) -> str:
        """With the changes so far."""
        pieces = [*(piece for _, piece in self._before), *reversed(self._after)]
        return "".join(piece.text for piece in pieces)

    def change(self, span: types.Range | None, new: str) -> Shift:
        """With no `span`, all of the text is replaced."""
        ends = (self._offset(span.start), self._offset(span.end)) if span else (0, len(self.text))
        start, end = sorted(ends)
        # A character more on each side, since the change may join a CR to an LF.
        while self._before and self._cursor.offset >= start:
            self._step_back()
        while self._after and self._cursor.offset + len(self._after[-1].text) < start:
            self._step_on()
        taken, first, last = [], self._cursor.offset, self._cursor.offset
        while self._after and last <= end:
            taken.append(self._after.pop().text)
            last += len(taken[-1])
        old = "".join(taken)
        self._insert(old[: start - first] + new + old[end - first :])
        return Shift.of(start, old[start - first : end - first], new)

    def _offset(self, position: types.Position) -> int:
        wanted = position.line, position.character
        while wanted < self._cursor[:2]:
            self._step_back()
        while self._after and wanted >= self._cursor.plus(self._after[-1].extent)[:2]:
            self._step_on()
        line = position.line - self._cursor.line
        inside = types.Position(line, position.character - (0 if line else self._cursor.character))
        piece = Lines(self._after[-1].text if self._after else "")
        return self._cursor.offset + Positions(piece, self._encoding).offset(inside)

    def _step_on(self) -> None:
        piece = self._after.pop()
        self._before.append((self._cursor, piece))
        self._cursor = self._cursor.plus(piece.extent)

    def _step_back(self) -> None:
        self._cursor, piece = self._before.pop()
        self._after.append(piece)

    def _insert(self, text: str) -> None:
        for piece in reversed(_PIECE.findall(text)):
            line_ends = piece.count("\n") + piece.count("\r") - piece.count("\r\n")
            last_line = piece[max(piece.rfind("\n"), piece.rfind("\r")) + 1 :]
            extent = _Place(line_ends, units_in(last_line, self._encoding), len(piece))
            self._after.append(_Piece(piece, extent))
