"""One baseline set against the pages of one run."""

import os
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

from plainword.checking.marks import Mark
from plainword.checking.rules import meaning_change, wrong_explanation
from plainword.project.baseline.file import Baseline, Known, Record, Strictness
from plainword.project.baseline.matching import FindingKeys, former_keys
from plainword.project.baseline.sketches import Sketch, share_kept
from plainword.project.models import model_bytes
from plainword.settings import SHIPPED_MODELS, Settings

NEVER_BASELINED = (meaning_change.CODE, wrong_explanation.CODE)

# A sketch that is still good is kept, so that an edit adds no noise to the baseline's diff.
_STILL_GOOD = 0.75


def entries_of(findings: Iterable[Mark]) -> Known:
    """What a baseline would record of these findings."""
    return frozenset((f.code, f.term) for f in findings if f.code not in NEVER_BASELINED)


class Ledger:
    """Knows each page's entries, and learns which of them are still needed."""

    def __init__(
        self, path: Path, baseline: Baseline | None, pages: Mapping[Path, Callable[[], str]]
    ) -> None:
        """`pages` has a way to read each page of the run."""
        self.path = path
        self._usual = baseline.strictness if baseline else None
        self._records = baseline.pages if baseline else {}
        self._keys = FindingKeys(path)
        self._key_of = {page: self._keys.of(page) for page in pages}
        unlisted = [(k, pages[page]) for page, k in self._key_of.items() if k not in self._records]
        self._former = former_keys(unlisted, self._records, self._keys) if self._records else {}
        self._today: dict[str, Record] = {}
        self._settings: dict[str, Settings] = {}
        self._model_name = cache(_model_name)

    def known_on(self, page: Path) -> Known:
        """The entries of a page."""
        record = self._record_of(self._key_of[page])
        return record.known if record else frozenset()

    def note(self, page: Path, settings: Settings, found: Known, sketch: Sketch) -> None:
        """Take in what a page holds today. The entries of a rule that did not run are kept."""
        key = self._key_of[page]
        if old := self._record_of(key):
            found |= {(rule, term) for rule, term in old.known if not settings.runs(rule)}
            sketch = old.sketch if share_kept(old.sketch, sketch) >= _STILL_GOOD else sketch
        strictness = Strictness(self._model_name(os.fspath(settings.model)), settings.level)
        self._today[key] = Record(found, strictness, sketch)
        self._settings[key] = settings

    def mismatches(self) -> Iterator[tuple[Strictness, Strictness]]:
        """Each way in which a page was checked otherwise than when it was recorded."""
        recorded = {self._usual, *(record.strictness for record in self._records.values())}
        seen = set()
        for key, today in self._today.items():
            old = self._record_of(key)
            before = old.strictness if old else self._usual
            is_odd = before != today.strictness if old else today.strictness not in recorded
            if before and is_odd and (before, today.strictness) not in seen:
                seen.add((before, today.strictness))
                yield before, today.strictness

    def spare_entries(self, folders: Sequence[Path]) -> int:
        """How many are no longer needed, as far as a run that walked `folders` can tell."""
        needed: dict[str, set[tuple[str, str]]] = {key: set() for key in self._gone(folders)}
        for key, today in self._today.items():
            needed.setdefault(self._former.get(key, key), set()).update(today.known)
        records = self._records
        return sum(len(records[key].known - needed[key]) for key in needed.keys() & records.keys())

    def updated(self, folders: Sequence[Path], latest: Baseline | None) -> Baseline:
        """Today's baseline. Pages and rules outside the run keep what `latest` has of them."""
        dropped = self._gone(folders) | set(self._former.values())
        pages = {k: old for k, old in (latest.pages if latest else {}).items() if k not in dropped}
        for key, today in self._today.items():
            runs = self._settings[key].runs
            others = {e for e in pages[key].known if not runs(e[0])} if key in pages else set()
            pages[key] = today._replace(known=today.known | others)
        counts = Counter(record.strictness for record in pages.values())
        usual = self._usual if self._usual and counts[self._usual] else counts.most_common(1)[0][0]
        return Baseline(usual, {k: r for k, r in pages.items() if r.known or r.strictness != usual})

    def _record_of(self, key: str) -> Record | None:
        return self._records.get(self._former.get(key, key))

    def _gone(self, folders: Sequence[Path]) -> set[str]:
        unmatched = self._records.keys() - self._key_of.values() - set(self._former.values())
        return {
            key
            for key in unmatched
            if any(self._keys.is_under(key, folder) for folder in folders)
            and not os.path.exists(self._keys.path_of(key))
        }


def _model_name(model: str) -> str:
    """A trained model's path differs from one machine to the next, and its content does not."""
    if model in SHIPPED_MODELS:
        return model
    return f"{Path(model).name} ({zlib.crc32(model_bytes(Path(model))):08x})"
