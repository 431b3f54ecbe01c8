"""What a test may not take for granted on every system."""

import os
import re
from contextlib import suppress
from pathlib import Path

import pytest

on_windows = pytest.mark.skipif(os.name != "nt", reason="only Windows does this")


def make_link(name, target):
    """Wine makes none, and Windows only for a user who has the right."""
    link = Path(name)
    with suppress(OSError):
        link.symlink_to(target, target_is_directory=(link.parent / target).is_dir())
    if os.name == "nt" and not link.is_symlink():
        pytest.skip("needs symbolic links")
    assert link.is_symlink()


def file_name(name):
    """As hostile as the system allows."""
    return re.sub(r'[<>:"|?*\x00-\x1f]', "_", name) if os.name == "nt" else name
