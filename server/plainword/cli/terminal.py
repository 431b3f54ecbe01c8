"""Writing for a terminal: colour, complaints, and text that cannot control it."""

import io
import os
import re
import sys
import unicodedata

from plainword.errors import with_slashes

CLEAN, FINDINGS, FAILED = 0, 1, 2

# Control characters, line separators, the marks that reorder a line, and the "##[" or "##vso[" that
# starts a command anywhere in the log of a CI system.
_LOG_COMMAND = r"(?<=#)#(?=[a-zA-Z]{0,12}\[)"
_UNPRINTABLE = re.compile(
    f"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]|{_LOG_COMMAND}"
)
_CODES = {"bold": "1", "dim": "2", "green": "32", "yellow": "1;33", "blue": "34", "red": "1;31"}


def prepare_streams() -> None:
    """A pipe or a file gets UTF-8 and LF on every system. A terminal gets what it can show."""
    # With PYTHONUNBUFFERED, a write that a full disk cuts short would pass for a whole one.
    if isinstance(raw := getattr(sys.stdout, "buffer", None), io.FileIO):
        sys.stdout = open(raw.fileno(), "w", 1, sys.stdout.encoding, closefd=False)  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if not isinstance(stream, io.TextIOWrapper):
            continue
        if not stream.isatty():
            stream.reconfigure(encoding="utf-8", newline="\n")
        elif sys.platform == "win32":
            import colorama  # noqa: PLC0415 - only Windows has it

            # The older console shows the codes for colour as text, until it is told not to.
            colorama.just_fix_windows_console()
        stream.reconfigure(errors="backslashreplace")


def printable(text: str) -> str:
    """`text` with a space for each character that a terminal would obey rather than show."""
    return text if text.isprintable() and "#" not in text else _UNPRINTABLE.sub(" ", text)


def loggable(json_text: str) -> str:
    """The same JSON, with nothing in its strings that a CI log would obey."""
    return re.sub(_LOG_COMMAND, r"\\u0023", json_text) if "##" in json_text else json_text


def complain(message: object, severity: str = "error") -> None:
    """Write one line to standard error."""
    print(f"{severity}: {printable(with_slashes(str(message)))}", file=sys.stderr)


def columns(text: str) -> int:
    """How many cells of a terminal `text` fills."""
    if text.isascii():
        return len(text)
    return sum(
        0
        if unicodedata.category(character) in ("Mn", "Me", "Cf") and character != "\u00ad"
        else 1 + (unicodedata.east_asian_width(character) in "WF")
        for character in text
    )


def count(number: int, noun: str) -> str:
    """A number and its noun: "1 file", "2 files"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


class Palette:
    """Colours standard output if it is a terminal. `NO_COLOR` and `FORCE_COLOR` overrule that."""

    def __init__(self) -> None:
        on_terminal = bool(sys.stdout) and sys.stdout.isatty() and os.getenv("TERM") != "dumb"
        self._on = not os.getenv("NO_COLOR") and (on_terminal or bool(os.getenv("FORCE_COLOR")))

    def __call__(self, text: str, style: str) -> str:
        """`text` in a style."""
        return f"\x1b[{_CODES[style]}m{text}\x1b[0m" if self._on else text
