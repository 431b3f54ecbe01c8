"""The system's Chromium, for the scripts that read a report or drive the page."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

# Else it asks for updates each time it starts.
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


def chromium_program() -> str:
    """Its path."""
    return shutil.which("chromium") or sys.exit("This needs chromium on PATH.")


@contextmanager
def chromium() -> Iterator[Browser]:
    """It runs without a screen."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_program(), args=OFFLINE)
