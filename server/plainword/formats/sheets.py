"""Read a table as a spreadsheet saves it, with whichever separator."""

import csv
import re
from collections.abc import Callable, Iterator

from plainword.errors import PlainwordError
from plainword.text.lines import Lines

Row = tuple[int, list[str]]
"""The line on which a row starts, and its cells."""

_SPACED_QUOTE = re.compile('" ++')
_QUOTED = re.compile(r"[“‘']([^“”]*)[”’']")


def read_sheet(text: str, name: str, sense: Callable[[list[Row]], int]) -> list[Row]:
    """The rows that are not empty, split by the separator under which they make most `sense`."""
    lines = [line + "\n" for line in Lines(text).unified.split("\n")]
    readings = {separator: list(_rows(lines, separator, name)) for separator in "\t,;|"}
    separator = max(readings, key=lambda each: sense(readings[each]))
    _require_closed_quotes(lines, separator, name)
    return readings[separator]


def unquoted(cell: str) -> str:
    """A cell less its spaces, and less the curly or single quotes that a CSV reader leaves."""
    quoted = _QUOTED.fullmatch(cell.strip())
    return (quoted[1] if quoted else cell).strip()


def _require_closed_quotes(lines: list[str], separator: str, name: str) -> None:
    """An open quote takes the rows after it into its cell, up to the next quote or the end."""
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=separator != "\t")
    start = 0
    for _ in reader:
        own, first, start = lines[start : reader.line_num], start + 1, reader.line_num
        if not any(line.strip(f" \n{separator}") for line in own[1:]):
            continue
        try:
            next(
                csv.reader(
                    [_SPACED_QUOTE.sub('"', line) for line in own], reader.dialect, strict=True
                )
            )
        except csv.Error as error:
            raise PlainwordError(
                f"{name}:{first}: a quote is left open on this line; close it"
            ) from error


def _rows(lines: list[str], separator: str, name: str) -> Iterator[Row]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=separator != "\t")
    start = 1
    try:
        for row in reader:
            cells = [unquoted(cell) for cell in row]
            if any(cells) and not cells[0].startswith("#"):
                yield start, cells
            start = reader.line_num + 1
    except csv.Error as error:
        raise PlainwordError(f"{name}:{start}: {error}; is a quote left open?") from error
