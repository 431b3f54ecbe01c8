"""`plainword server`."""

import argparse

from plainword.lsp.server import serve


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's flags."""
    parser.add_argument("--stdio", action="store_true", help="ignored; some editors add it")
    parser.add_argument("--clientProcessId", help=argparse.SUPPRESS)


def run(options: argparse.Namespace) -> int:
    """Serve until the editor says to exit."""
    editor = options.clientProcessId or ""
    return serve(int(editor) if editor.isdecimal() else None)
