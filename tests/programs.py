"""Programs that some tests drive. Without one its test is skipped; in CI that is a failure."""

import os
import shutil

import pytest

# Else Chromium asks for updates each time it starts.
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


def missing(what):
    (pytest.fail if os.getenv("CI") else pytest.skip)(f"needs {what}")


def program(name):
    return shutil.which(name) or missing(f"{name} on PATH")
