"""Which of a baseline's records belongs to which of today's pages."""

import os
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path, PurePosixPath

from plainword.errors import PlainwordError
from plainword.project.baseline.file import Record
from plainword.project.baseline.sketches import share_kept, word_pairs
from plainword.project.reading import read_text

_SAME_PAGE = 0.5
# Pages from one template are all much alike, and only the likest can be the one that moved.
_MOST_CANDIDATES = 20


class Keys:
    """A page's key is the same from any working folder and on any system."""

    def __init__(self, baseline: Path) -> None:
        self._folder = os.path.realpath(baseline.parent)
        self._from_baseline = cache(self._relative)

    def of(self, page: Path) -> str:
        """The key of a page."""
        return self.prefix_of(page.parent) + unicodedata.normalize("NFC", page.name)

    def prefix_of(self, folder: Path) -> str:
        """How the keys of a folder's own pages start."""
        return self._from_baseline(folder)

    def path_of(self, key: str) -> Path:
        """Where the page of a key is, or was."""
        return Path(os.path.normpath(os.path.join(self._folder, key)))  # noqa: PTH118

    def is_under(self, key: str, folder: Path) -> bool:
        """Whether a walk of `folder` would come to the page of a key."""
        page, top = (self.path_of(name) for name in (key, self.prefix_of(folder)))
        return page.is_relative_to(top)

    def _relative(self, folder: Path) -> str:
        real = os.path.realpath(folder)
        try:
            relative = os.path.relpath(real, self._folder)
        except ValueError:  # It is on another drive.
            relative = real
        name = unicodedata.normalize("NFC", relative.replace(os.sep, "/"))
        return "" if name == "." else f"{name.rstrip('/')}/"


def former_keys(
    unlisted: Iterable[tuple[str, Callable[[], str]]], records: Mapping[str, Record], keys: Keys
) -> dict[str, str]:
    """For each page that has moved, the key of its record. A copy is a new page.

    `unlisted` has the key of each page without a record, and a way to read it.
    """
    holders: dict[int, list[str]] = defaultdict(list)
    for key, record in records.items():
        for sample in record.sketch:
            holders[sample].append(key)

    @cache
    def has_left(key: str) -> bool:
        path = keys.path_of(key)
        pairs = _pairs(lambda: read_text(path)) if os.path.isfile(path) else set()
        return share_kept(records[key].sketch, pairs) < _SAME_PAGE

    claims = []
    for key, read in unlisted:
        shared = Counter(old for sample in holders.keys() & _pairs(read) for old in holders[sample])
        alike = (
            (-share, PurePosixPath(old).name != PurePosixPath(key).name, -count, key, old)
            for old, count in shared.items()
            if (share := count / len(records[old].sketch)) >= _SAME_PAGE and has_left(old)
        )
        claims += sorted(alike)[:_MOST_CANDIDATES]
    former: dict[str, str] = {}
    taken: set[str] = set()
    for *_, key, old in sorted(claims):
        if key not in former and old not in taken:
            former[key] = old
            taken.add(old)
    return former


def _pairs(read: Callable[[], str]) -> set[int]:
    try:
        return word_pairs(read())
    except PlainwordError:
        # The check itself says why a page cannot be read.
        return set()
