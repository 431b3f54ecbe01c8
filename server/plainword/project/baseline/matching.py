"""Which of a baseline's records belongs to which of today's pages."""

import os
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path

from plainword.errors import PlainwordError
from plainword.project.baseline.file import Record
from plainword.project.baseline.sketches import share_kept, word_pairs
from plainword.project.sources import read_source

_SAME_PAGE = 0.5
# Words that many pages share say nothing of which one moved, and would make the search quadratic.
_MOST_ALIKE = 100


class FindingKeys:
    """A page's key is the same from any working folder and on any system."""

    def __init__(self, baseline: Path) -> None:
        self._folder = os.path.realpath(baseline.parent)
        self._from_baseline = cache(self._relative)

    def of(self, page: Path) -> str:
        """The key of a page."""
        return self.prefix_of(page.parent) + unicodedata.normalize("NFC", _name_on_disk(page))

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


def _name_on_disk(page: Path) -> str:
    """On Windows, `leaflet.MD` also opens `Leaflet.md`."""
    if os.name != "nt":
        return page.name
    real = Path(os.path.realpath(page)).name
    return real if real.lower() == page.name.lower() else page.name


def former_keys(
    unlisted: Iterable[tuple[str, Callable[[], str]]],
    records: Mapping[str, Record],
    keys: FindingKeys,
) -> dict[str, str]:
    """For each page that has moved, the key of its record. A copy is a new page.

    `unlisted` has the key of each page without a record, and a way to read it.
    """
    holders: dict[object, list[str]] = defaultdict(list)
    for key, record in records.items():
        for sign in (*record.sketch, *_endings(key)):
            holders[sign].append(key)

    @cache
    def has_left(key: str) -> bool:
        path = keys.path_of(key)
        pairs = _pairs(lambda: read_source(path)) if os.path.isfile(path) else set()
        return share_kept(records[key].sketch, pairs) < _SAME_PAGE

    claims = []
    for key, read in unlisted:
        pairs, endings = _pairs(read), _endings(key)
        groups = (holders[sign] for sign in holders.keys() & {*pairs, *endings})
        claims += [
            (-share, -len(endings & _endings(old)), key, old)
            for old in {old for group in groups if len(group) <= _MOST_ALIKE for old in group}
            if (share := share_kept(records[old].sketch, pairs)) >= _SAME_PAGE and has_left(old)
        ]
    former: dict[str, str] = {}
    taken: set[str] = set()
    for *_, key, old in sorted(claims):
        if key not in former and old not in taken:
            former[key] = old
            taken.add(old)
    return former


def _endings(key: str) -> set[str]:
    """A page's name, its name with its folder, and so on. They tell like pages apart."""
    steps = key.split("/")
    return {"/".join(steps[start:]) for start in range(len(steps))}


def _pairs(read: Callable[[], str]) -> set[int]:
    try:
        return word_pairs(read())
    except PlainwordError:
        # The check itself says why a page cannot be read.
        return set()
