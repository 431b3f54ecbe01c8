"""Expand `docs/*.md` and `~`, which the shells of Windows leave to the program."""

import argparse
import glob
import os
from pathlib import Path

from plainword.errors import PlainwordError
from plainword.project.walking import is_lock_file

# The arguments of every command that name something to read.
_READ = ("paths", "corpus", "reference", "rewrite", "file", "copy", "labels", "folder", "root")
# These name one file exactly. A pattern as an output would overwrite whatever it matched.
_EXACT = ("output", "write_baseline", "baseline", "config", "glossary", "model", "index")


def expand_paths(options: argparse.Namespace) -> None:
    """Put files in the place of each pattern."""
    for name in (*_READ, *_EXACT):
        if not (given := getattr(options, name, None)):
            continue
        if isinstance(given, list):
            setattr(options, name, [type(one)(path) for one in given for path in _named_by(one)])
            continue
        path, *others = _named_by(given) if name in _READ else [_from_home(os.fspath(given))]
        if others:
            raise PlainwordError(f"{given}: this matches {len(others) + 1:,} files; name one")
        setattr(options, name, type(given)(path))


def _named_by(given: str | Path) -> list[str]:
    """A pattern that matches nothing stays, to be reported as a file that is missing."""
    path = _from_home(os.fspath(given))
    if os.path.lexists(path) or glob.escape(path) == path:
        return [path]
    # Brackets are more often part of a name, as in `app/[slug]/*.mdx`, than a choice of letters.
    for pattern in (path.replace("[", "[[]"), path):
        found = glob.glob(pattern, recursive=True)  # noqa: PTH207 - pathlib's takes hidden files
        if files := sorted(file for file in found if not is_lock_file(Path(file).name)):
            return files
    return [path]


def _from_home(path: str) -> str:
    """Only `~/`: a name such as `~draft.md` is no user's."""
    starts_at_home = Path(path).parts[:1] == ("~",) and not os.path.lexists(path)
    return os.path.expanduser(path) if starts_at_home else path  # noqa: PTH111 - never raises
