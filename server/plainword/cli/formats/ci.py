"""What the formats for CI systems share."""

import os
from collections import Counter
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

from plainword.checking.marks import Mark
from plainword.project.gitignore import repository_of


def repository_path(path: Path) -> str:
    """CI systems look for a file from the repository's root, whichever folder a step runs in."""
    root, absolute = repository_of(Path.cwd()) or Path.cwd(), Path(os.path.abspath(path))  # noqa: PTH100
    return (absolute.relative_to(root) if absolute.is_relative_to(root) else absolute).as_posix()


def with_fingerprints(name: str, findings: list[Mark]) -> Iterator[tuple[Mark, str]]:
    """Each is unique, and stays the same when lines move."""
    uses: Counter[tuple[str, str]] = Counter()
    for finding in findings:
        uses[finding.code, finding.term] += 1
        identity = ascii((name, finding.code, finding.term, uses[finding.code, finding.term]))
        yield finding, sha256(identity.encode()).hexdigest()[:32]
