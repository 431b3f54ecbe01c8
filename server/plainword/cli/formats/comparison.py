"""A comparison: the tally, each line beside its source, the differences, and last the score."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from plainword.cli.formats.concise import whereabouts
from plainword.cli.terminal import Palette, printable
from plainword.comparison.results import NOT_COMPARED, Comparison, Difference, Excerpt, Line

_OTHERS = {"omission": "Other omissions", "addition": "Other additions"}
_STYLES = {"differs": "red", "check": "yellow", "linked": "green", "left-out": "dim"}
_MARGIN = len("left-out  ")


def write(
    comparison: Comparison, rewrite: Path, references: Sequence[Path], *, is_full: bool
) -> None:
    """Unless it `is_full`, only the lines to check are shown."""
    paint = Palette()
    if comparison.band == NOT_COMPARED:
        print(paint(comparison.summary(), "bold"))
        return

    def place(excerpt: Excerpt, *, is_source: bool) -> str:
        path = (references[getattr(excerpt, "source", 0)] if is_source else rewrite).as_posix()
        start = excerpt.start
        return paint(printable(f"{path}:{start.line}:{start.column}{whereabouts(start)}"), "blue")

    print(paint(comparison.tally(), "bold"), end="\n\n")
    shown = [line for line in comparison.lines if is_full or line.status == "check"]
    for line in shown:
        first = line.rewrite or line.reference[0]
        # GitHub obeys a line that starts with two colons, so each starts with words of ours.
        status = paint(line.status.ljust(_MARGIN), _STYLES[line.status])
        print(f"{status}{place(first, is_source=not line.rewrite)}", *_texts(line, paint), sep="\n")
    print(end="\n" * bool(shown))
    numbered = enumerate(comparison.differences, 1)
    for title, group in groupby(numbered, lambda item: _title(item[1])):
        print(paint(title, "bold"))
        for number, difference in group:
            kind = paint(f"{difference.kind}:", "red" if difference.serious else "yellow")
            print(f"{number:>3}. {kind} {printable(difference.message)}")
            excerpts = ((difference.reference, True), (difference.rewrite, False))
            print(
                f"     {', '.join(place(e, is_source=is_source) for e, is_source in excerpts if e)}"
            )
        print()
    print(*comparison.notes, paint(comparison.summary(), "bold"), sep="\n")


def _title(difference: Difference) -> str:
    return "Serious differences" if difference.serious else _OTHERS[difference.kind]


def _texts(line: Line, paint: Palette) -> Iterator[str]:
    if line.rewrite:
        yield f"  rewrite {_marked(line.rewrite, line.unmatched, paint)}"
    for source in line.reference:
        yield f"  source  {_marked(source, () if line.rewrite else line.unmatched, paint)}"
    if line.status in ("differs", "check"):
        yield f"  why     {printable(line.reason)}"


def _marked(excerpt: Excerpt, words: Sequence[Excerpt], paint: Palette) -> str:
    """Brackets show the words with no counterpart where there is no colour."""
    text, done = "", 0
    for word in words:
        start, end = (at.offset - excerpt.start.offset for at in (word.start, word.end))
        if start >= done:
            text += printable(excerpt.text[done:start]) + paint(
                f"[[{printable(word.text)}]]", "yellow"
            )
            done = end
    return " ".join((text + printable(excerpt.text[done:])).split())
