"""Parse the command line, run a command, and turn what goes wrong into one line."""

import argparse
import errno
import os
import sys
import warnings
from collections.abc import Callable, Sequence
from importlib import import_module

from plainword import __version__
from plainword.cli.terminal import FAILED, complain, prepare_streams
from plainword.cli.wildcards import expand_paths
from plainword.errors import PlainwordError

_COMMANDS = {
    "check": "Check files, folders or standard input.",
    "init": "Write a project's settings and baseline, and print how to run it in CI.",
    "report": "Show a reviewer where each page stands.",
    "verify": "Tell whether pages have changed since their report was signed.",
    "compare": "Score a rewrite against its reference, and show what it lost or changed.",
    "annotate": "Write a copy of a Word file or a PDF with the findings in it.",
    "download": "Fetch the models that `--deep` needs. No other command uses the network.",
    "explain": "Say why a word or phrase is marked, or why not.",
    "index": "Build a co-occurrence index for `compare` from your own text.",
    "train": "Build a model for your own readers from your text and their labels.",
    "server": "Run the language server on standard input and output.",
}
# What a shell reports for a process that SIGINT or SIGPIPE ended.
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main(
    arguments: Sequence[str] | None = None, when_loaded: Callable[[], None] = lambda: None
) -> int:
    """Run plainword and return its exit status. `when_loaded` runs just before the command."""
    prepare_streams()
    warnings.showwarning = lambda message, *_: complain(message, "warning")
    try:
        options = _parse(sys.argv[1:] if arguments is None else arguments)
        when_loaded()
        status: int = options.run(options)
        print(end="", flush=True)
    except PlainwordError as error:
        complain(error)
        return FAILED
    except MemoryError:
        complain("out of memory; give it less text at once")
        return FAILED
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # Python flushes standard output as it exits, which would fail again and loudly.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if _is_closed_pipe(error):
            return _PIPE_CLOSED
        complain(f"{error.filename or 'cannot go on'}: {error.strerror}")
        return FAILED
    return status


def _is_closed_pipe(error: OSError) -> bool:
    """Whether the output's reader has gone. Windows reports that as an invalid argument."""
    is_invalid = error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or (is_invalid and os.name == "nt")


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = _parser(next((arg for arg in arguments if not arg.startswith("-")), ""))
    options, rest = parser.parse_known_args(arguments)
    # argparse takes paths only in one run, and people write `check a.md --level strict b.md`.
    if rest and "paths" in options and not any(arg.startswith("-") and arg != "-" for arg in rest):
        options.paths += rest
    elif rest:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    expand_paths(options)
    return options


def _parser(chosen: str) -> argparse.ArgumentParser:
    """Only the chosen command is imported."""
    parser = argparse.ArgumentParser(
        prog="plainword",
        description="Mark the words that patients do not know, and offer plainer ones.",
        epilog="Exit status: 0 nothing to report, 1 findings, 2 could not do the job.",
    )
    parser.add_argument("--version", action="version", version=f"plainword {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in _COMMANDS.items():
        # An abbreviated flag would stop working as soon as a new flag shared its start.
        subparser = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        if name == chosen:
            command = import_module(f"plainword.cli.{name}")
            command.add_arguments(subparser)
            subparser.set_defaults(run=command.run)
    return parser
