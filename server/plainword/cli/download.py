"""`plainword download`."""

import argparse
import sys
from pathlib import Path

from plainword.cli.settings_flags import add_source_flags, settings_finder
from plainword.cli.terminal import CLEAN, printable
from plainword.deep.download import download
from plainword.deep.files import models_folder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    add_source_flags(parser).add_argument(
        "--deep-models", metavar="FOLDER", help="where to keep them"
    )


def run(options: argparse.Namespace) -> int:
    """Fetch what is missing or damaged."""
    models = models_folder(settings_finder(options)(Path("-")).deep_models)
    download(models, lambda message: print(printable(message), file=sys.stderr))
    print(printable(f"The second reader's models are in {models.as_posix()}."))
    return CLEAN
