"""A comparison: the two passages with the differences marked, and then the list of them."""

from collections.abc import Iterator, Mapping
from itertools import groupby, pairwise
from pathlib import Path

from plainword.cli.terminal import Palette, printable
from plainword.comparison.results import Comparison, Difference, Excerpt
from plainword.text.lines import Lines

_OTHERS = {"omission": "Other omissions", "addition": "Other additions"}


def write(comparison: Comparison, paths: Mapping[str, Path], sources: Mapping[str, str]) -> None:
    """`paths` and `sources` are by `rewrite` and `reference`. The verdict comes last, in sight."""
    paint = Palette()
    numbered = list(enumerate(comparison.differences, 1))
    for name in ("reference", "rewrite") if sources else ():
        print(paint(f"{name.capitalize()}: {printable(str(paths[name]))}", "bold"))
        marks = [(n, d, excerpt) for n, d in numbered if (excerpt := _marked_in(d, name))]
        print(*_marked_lines(Lines(sources[name]), marks, paint), "", sep="\n")
    for title, group in groupby(numbered, lambda item: _title(item[1])):
        print(paint(title, "bold"))
        for number, difference in group:
            kind = paint(f"{difference.kind}:", "red" if difference.serious else "yellow")
            print(f"{number:>3}. {kind} {printable(difference.message)}")
            places = (
                f"{printable(str(paths[name]))}:{excerpt.start.line}:{excerpt.start.column}"
                for name in ("reference", "rewrite")
                if (excerpt := getattr(difference, name))
            )
            print(paint(f"     {', '.join(places)}", "blue"))
        print()
    print(*comparison.notes, paint(comparison.summary(), "bold"), sep="\n")


def _title(difference: Difference) -> str:
    return "Serious differences" if difference.serious else _OTHERS[difference.kind]


def _marked_in(difference: Difference, name: str) -> Excerpt | None:
    """What is lost is marked where it was, and what is added where it is."""
    is_elsewhere = difference.kind == ("omission" if name == "rewrite" else "addition")
    excerpt: Excerpt | None = getattr(difference, name)
    return None if is_elsewhere else excerpt


def _marked_lines(
    lines: Lines, marks: list[tuple[int, Difference, Excerpt]], paint: Palette
) -> Iterator[str]:
    """Brackets and numbers show the marks where there is no colour."""
    signs: dict[int, str] = {}
    styles = [""] * len(lines.source)
    for number, difference, excerpt in reversed(marks):
        style = "red" if difference.serious else "yellow"
        start, end = excerpt.start.offset, excerpt.end.offset
        styles[start:end] = [style] * (end - start)
        signs[start] = signs.get(start, "") + paint("[[", style)
        signs[end] = paint(f"]]({number})", style) + signs.get(end, "")
    last = len(Lines(lines.source.rstrip()).starts)
    for number in range(1, last + 1):
        start, end = lines.bounds(number)
        cuts = sorted({start, end, *(at for at in range(start, end) if at in signs)})
        text = "".join(
            signs.get(at, "") + _painted(lines.source[at:stop], styles[at], paint)
            for at, stop in pairwise(cuts)
        )
        margin = paint(f" {number:>{len(str(last))}} |", "blue")
        yield f"{margin} {text}{signs.get(end, '')}".rstrip()


def _painted(text: str, style: str, paint: Palette) -> str:
    return paint(printable(text), style) if style else printable(text)
