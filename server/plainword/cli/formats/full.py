"""Each first use under its source line, with its help and a count of its repeats."""

import shutil
from collections.abc import Iterator

from plainword.checking.findings import Suggestion
from plainword.checking.marks import Mark, fixes_that_add, line_of
from plainword.cli.formats.concise import headline
from plainword.cli.formats.parts import CheckedPage, write_lines
from plainword.cli.terminal import Palette, columns, count, printable
from plainword.text.lines import Lines, Position

_GUTTER = 10
_NARROWEST = 40
_LINES_NAMED = 6
_CUT = "..."


write = write_lines


def render(page: CheckedPage) -> str:
    """The page's findings, each followed by a blank line."""
    paint = Palette()
    width = max(_NARROWEST, shutil.get_terminal_size((100, 24)).columns - _GUTTER)
    lines = Lines(page.source)
    repeats: dict[tuple[str, str], list[int]] = {}
    for finding in page.findings:
        if not finding.first_use:
            repeats.setdefault((finding.code, finding.term), []).append(line_of(finding, lines))
    firsts = [finding for finding in page.findings if finding.first_use]
    # One step at a time for all findings is quicker than one finding at a time.
    messages = [finding.message for finding in firsts]
    fixes = list(map(fixes_that_add, firsts))
    output: list[str] = []
    for finding, message, own in zip(firsts, messages, fixes, strict=True):
        start, end = finding.start, finding.end
        margin = paint(f" {' ' * len(str(end.line))} =", "blue")
        output.append(headline(finding, message, paint, page))
        output += _excerpt(start, end, lines, width, paint)
        for label, note in _notes(finding, message, own, repeats.get((finding.code, finding.term))):
            output.append(f"{margin} {paint(label, 'green')} {printable(note)}")
        output.append("")
    return "\n".join(output)


def _excerpt(
    first: Position, last: Position, lines: Lines, width: int, paint: Palette
) -> Iterator[str]:
    digits = len(str(last.line))
    for number in sorted({first.line, last.line}):
        line_start, line_end = lines.bounds(number)
        start = max(first.offset, line_start)
        end = min(last.offset, line_end, start + width)
        marked = lines.source[start:end]
        if number > first.line:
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
        # As one, since a command to a CI log could straddle the mark.
        whole, first_end, last_start = (
            printable(before + marked + after),
            len(before),
            len(before + marked),
        )
        before, marked, after = (
            whole[:first_end],
            whole[first_end:last_start],
            whole[last_start:].rstrip(),
        )
        underline = " " * columns(before) + paint("^" * columns(marked), "yellow")
        yield f"{paint(f' {number:>{digits}} |', 'blue')} {before}{paint(marked, 'yellow')}{after}"
        yield f"{paint(' ' * (digits + 2) + '|', 'blue')} {underline}"


def _notes(
    finding: Mark, message: str, fixes: list[Suggestion], repeats: list[int] | None
) -> Iterator[tuple[str, str]]:
    if (explanation := finding.explanation) and explanation not in message:
        yield "means:", explanation
    replacements = [fix for fix in fixes if fix.kind == "replace" and not fix.sense]
    if others := replacements[1:]:
        yield "or try:", ", ".join(f'"{fix.text}"{fix.caution}' for fix in others)
    for fix in fixes:
        if fix.sense:
            yield "try:", f'"{fix.text}"{fix.caution}'
        elif fix.kind == "explain":
            yield "or keep it:" if replacements else "try:", f'"{fix.text}"'
        if fix.kind == "accept":
            yield "if intended, add:", fix.text
    if repeats:
        numbers = list(dict.fromkeys(repeats))
        named = ", ".join(map(str, numbers[:_LINES_NAMED]))
        more = f", {_CUT}" if len(numbers) > _LINES_NAMED else ""
        where = f"line{'s' if len(numbers) > 1 else ''} {named}{more}"
        yield "repeats:", f"{count(len(repeats), 'more use')} ({where})"
