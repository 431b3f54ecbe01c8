"""Each first use under its source line, with its help and a count of its repeats."""

import shutil
import unicodedata
from collections.abc import Iterable, Iterator

from plainword.checking.findings import Finding
from plainword.cli.formats.concise import headline
from plainword.cli.formats.page import Page, Totals
from plainword.cli.terminal import Palette, count, printable
from plainword.text.lines import Lines

_GUTTER = 10
_NARROWEST = 40
_LINES_NAMED = 6
_CUT = "..."


def write(pages: Iterable[Page]) -> None:
    """Write the findings and a summary."""
    paint = Palette()
    width = max(_NARROWEST, shutil.get_terminal_size((100, 24)).columns - _GUTTER)
    totals = Totals()
    for page in pages:
        totals.add(page)
        lines = Lines(page.source)
        repeats: dict[tuple[str, str], list[int]] = {}
        for finding in page.findings:
            if not finding.first_use:
                repeats.setdefault((finding.code, finding.term), []).append(finding.start.line)
        for finding in page.findings:
            if finding.first_use:
                margin = " " * len(str(finding.end.line))
                print(headline(finding, paint))
                print(*_excerpt(finding, lines, width, paint), sep="\n")
                for label, note in _notes(finding, repeats.get((finding.code, finding.term), [])):
                    print(paint(f" {margin} =", "blue"), paint(label, "green"), printable(note))
                print()
    print(paint(totals.summary(), "bold"))


def _excerpt(finding: Finding, lines: Lines, width: int, paint: Palette) -> Iterator[str]:
    digits = len(str(finding.end.line))
    for number in sorted({finding.start.line, finding.end.line}):
        line_start, line_end = lines.bounds(number)
        start = max(finding.start.offset, line_start)
        end = min(finding.end.offset, line_end, start + width)
        marked = lines.source[start:end]
        if number > finding.start.line:
            marked = marked.lstrip(" \t>")
            start = end - len(marked)
        room = width - len(marked)
        left = max(line_start, start - max(room // 2, room - (line_end - end)))
        right = min(line_end, end + room - (start - left))
        before, after = lines.source[left:start], lines.source[end:right]
        if left > line_start:
            before = _CUT + before[len(_CUT) :]
        if right < line_end:
            after = after[: -len(_CUT)] + _CUT
        before, marked, after = printable(before), printable(marked), printable(after).rstrip()
        underline = " " * _columns(before) + paint("^" * _columns(marked), "yellow")
        yield f"{paint(f' {number:>{digits}} |', 'blue')} {before}{paint(marked, 'yellow')}{after}"
        yield f"{paint(' ' * (digits + 2) + '|', 'blue')} {underline}"


def _notes(finding: Finding, repeats: list[int]) -> Iterator[tuple[str, str]]:
    if finding.explanation and finding.explanation not in finding.message:
        yield "means:", finding.explanation
    replacements = [fix.text for fix in finding.suggestions if fix.kind == "replace"]
    if others := replacements[1:]:
        yield "or try:", ", ".join(f'"{text}"' for text in others)
    for fix in finding.suggestions:
        # A term with its meaning after it would only say again what stands above.
        if fix.kind == "explain" and not (
            finding.explanation and fix.text.endswith(f"{finding.explanation})")
        ):
            yield "or keep it:" if replacements else "try:", f'"{fix.text}"'
        if fix.kind == "accept":
            yield "if intended, add:", fix.text
    if repeats:
        numbers = list(dict.fromkeys(repeats))
        named = ", ".join(map(str, numbers[:_LINES_NAMED]))
        more = f", {_CUT}" if len(numbers) > _LINES_NAMED else ""
        where = f"line{'s' if len(numbers) > 1 else ''} {named}{more}"
        yield "repeats:", f"{count(len(repeats), 'more use')} ({where})"


def _columns(text: str) -> int:
    """How many cells of a terminal `text` fills."""
    return sum(
        0
        if unicodedata.category(character) in ("Mn", "Me", "Cf") and character != "\u00ad"
        else 1 + (unicodedata.east_asian_width(character) in "WF")
        for character in text
    )
