"""One line for every finding."""

from plainword.checking.marks import Mark
from plainword.cli.formats.parts import CheckedPage, write_lines
from plainword.cli.terminal import Palette, printable
from plainword.text.lines import ParagraphPosition, Position, place_in_words

write = write_lines


def render(page: CheckedPage) -> str:
    """The page's lines."""
    paint = Palette()
    return "\n".join(headline(finding, finding.message, paint, page) for finding in page.findings)


def headline(finding: Mark, message: str, paint: Palette, page: CheckedPage) -> str:
    """A finding's place, code and message, in the shape that editors and terminals link."""
    path = printable(finding.path or "")
    # GitHub obeys a line that starts with two colons.
    path = f"./{path}" if path.lstrip().startswith("::") else path
    place = f"{path}:{finding.start.line}:{finding.start.column}:"
    said = printable("warning: " * page.only_warns(finding) + message + whereabouts(finding.start))
    return f"{paint(place, 'bold')} {paint(finding.code, 'yellow')} {said}"


def whereabouts(position: Position) -> str:
    """A Word file or a PDF shows no line numbers, so its reader needs more to find a place."""
    return f" ({place_in_words(position)})" if isinstance(position, ParagraphPosition) else ""
