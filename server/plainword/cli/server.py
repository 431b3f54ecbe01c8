"""`plainword server`."""

import argparse

SUMMARY = "Run the language server on standard input and output."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's flags."""
    parser.add_argument("--stdio", action="store_true", help="ignored; some editors add it")
    parser.add_argument("--clientProcessId", help=argparse.SUPPRESS)


def run(options: argparse.Namespace) -> int:
    """Serve until the editor says to exit."""
    from plainword.lsp.server import serve  # noqa: PLC0415 - pygls takes most of a second

    editor = options.clientProcessId or ""
    return serve(int(editor) if editor.isdecimal() else None)
