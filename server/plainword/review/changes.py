"""Which lines need another look, since a copy of the report was saved."""

from collections import defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import takewhile
from typing import Literal, NamedTuple

from plainword.review.record import Answers, RecordedLine, RecordedPage

Cause = Literal["changed", "new", "moved", "removed", "source", "differs", "lacking", "explanation"]

CAUSES: dict[Cause, str] = {
    "changed": "Changed",
    "new": "New",
    "moved": "Moved",
    "removed": "Removed",
    "source": "Its source changed",
    "differs": "Now differs from its source",
    "lacking": "Only in the source",
    "explanation": "Explanation to confirm again",
}
# Pairing the rewritten lines by their likeness takes the square of their number.
_MOST_PAIRS = 2500
_LEAST_LIKENESS = 0.4


class DueLine(NamedTuple):
    """`line` is as it stands now, or for one that was removed, as it stood."""

    cause: Cause
    line: RecordedLine
    was: RecordedLine | None = None


class PageChanges(NamedTuple):
    """`kept` leads from the id of each line that is not due to its id in the saved copy."""

    before: RecordedPage
    now: RecordedPage
    due: list[DueLine]
    kept: dict[str, str]

    @property
    def has_changed_files(self) -> bool:
        """Whether the page or a source has another checksum."""
        before, now = self.before, self.now
        return before.checksum != now.checksum or _checksums(before) != _checksums(now)

    @property
    def record(self) -> RecordedPage:
        """For the next report, in which the lines that were removed are ticked too."""
        removed = (due.line for due in self.due if due.cause == "removed")
        return self.now._replace(lines=[*self.now.lines, *removed])

    def in_words(self) -> str:
        """As in "the page has changed; 1 line needs another look"."""
        files = (
            ("the page", self.before.checksum != self.now.checksum),
            ("a source", _checksums(self.before) != _checksums(self.now)),
        )
        changed = [name for name, has_changed in files if has_changed]
        what = f"{' and '.join(changed)} {'have' if changed[1:] else 'has'} changed"
        if not self.due:
            rest = "but no line reads differently; look at its pictures, layout and comments"
            return f"{what}, {rest}" if changed else "unchanged"
        explanations = sum(due.cause == "explanation" for due in self.due)
        counts = (("line", len(self.due) - explanations), ("explanation", explanations))
        due = " and ".join(f"{n:,} {noun}{'s' * (n > 1)}" for noun, n in counts if n)
        return f"{what}; " * bool(changed) + f"{due} need{'s' * (len(self.due) == 1)} another look"

    def carry(self, old: Answers, new: Answers, ticked: set[str]) -> None:
        """Add the ticks that still hold to `new`, and every note. `ticked` has `old`'s ticks."""
        was, now = self.before.anchor, self.now.anchor
        new.ticks += (
            f"{now}-{own}" for own, then in self.kept.items() if f"{was}-{then}" in ticked
        )
        places = {"page": "page", **self.kept, **{d.line.id: d.was.id for d in self.due if d.was}}
        for own, then in places.items():
            if note := old.notes.get(f"{was}-{then}"):
                new.notes[f"{now}-{own}"] = note
        # The line that such a note was on is gone, but what she wrote may still matter.
        taken = set(places.values())
        for line in self.before.lines:
            if line.id not in taken and (note := old.notes.get(f"{was}-{line.id}")):
                earlier = new.notes.get(f"{now}-page", "")
                new.notes[f"{now}-page"] = f'{earlier}\nOn "{line.wording}": {note}'.lstrip()


class Outcome(NamedTuple):
    """What became of a page in a saved copy. With no `changes`, `fault` says why it is unknown."""

    page: RecordedPage
    changes: PageChanges | None
    unticked: int = 0
    """Of the lines that are not due again."""
    fault: str = ""

    @property
    def status(self) -> str:
        """`unchanged`, `changed` or `unreadable`."""
        if not self.changes:
            return "unreadable"
        return "changed" if self.changes.has_changed_files or self.changes.due else "unchanged"


def changes_between(before: RecordedPage, now: RecordedPage) -> PageChanges:
    """A line keeps its tick if it reads as it did, in the same order, beside the same source."""
    has_new_sources = _checksums(before) != _checksums(now)
    changes = PageChanges(before, now, [], {})
    pairs = [
        *_aligned(_of_side(before, "page"), _of_side(now, "page")),
        *_matched(before, now, "source", "lacking"),
        *_matched(before, now, "explanation", "explanation"),
    ]
    for cause, line, was in pairs:
        if cause:
            changes.due.append(DueLine(cause, line, was))
        elif was and has_new_sources and line.beside != was.beside:
            changes.due.append(DueLine("source", line, was))
        elif was and line.standing == "differs" and was.standing not in ("differs", "accepted"):
            changes.due.append(DueLine("differs", line, was))
        elif was:
            changes.kept[line.id] = was.id
    return changes


_Pair = tuple[Cause | None, RecordedLine, RecordedLine | None]


def _checksums(page: RecordedPage) -> list[str]:
    return [source.checksum for source in page.sources]


def _of_side(page: RecordedPage, side: str) -> list[RecordedLine]:
    return [line for line in page.lines if line.side == side]


def _by_wording(lines: list[RecordedLine]) -> defaultdict[str, list[RecordedLine]]:
    """The first of each is last, to be popped."""
    found = defaultdict(list)
    for line in reversed(lines):
        found[line.wording].append(line)
    return found


def _matched(before: RecordedPage, now: RecordedPage, side: str, cause: Cause) -> Iterator[_Pair]:
    """For lines whose order says nothing."""
    old = _by_wording(_of_side(before, side))
    for line in _of_side(now, side):
        same = old[line.wording]
        yield (None, line, same.pop()) if same else (cause, line, None)


def _aligned(old: list[RecordedLine], new: list[RecordedLine]) -> Iterator[_Pair]:
    """A line that moved is due: it may now be under "Children", or be another step."""
    stretches = list(_stretches(old, new))
    lost = _by_wording([line for is_same, gone, _ in stretches if not is_same for line in gone])
    moved = {
        line: lost[line.wording].pop()
        for is_same, _, come in stretches
        for line in come
        if not is_same and lost[line.wording]
    }
    found = set(moved.values())
    for is_same, gone, come in stretches:
        if is_same:
            yield from ((None, line, was) for line, was in zip(come, gone, strict=True))
            continue
        rest = [line for line in gone if line not in found]
        rewritten = _rewritten(rest, [line for line in come if line not in moved])
        for line in come:
            was = moved.get(line) or rewritten.get(line)
            yield "moved" if line in moved else "changed" if was else "new", line, was
        paired = set(rewritten.values())
        for line in (line for line in rest if line not in paired):
            yield "removed", line._replace(id=f"gone-{line.id}", side="removed"), line


def _stretches(
    old: list[RecordedLine], new: list[RecordedLine]
) -> Iterator[tuple[bool, list[RecordedLine], list[RecordedLine]]]:
    """Whether each is unchanged, and its lines before and now."""

    def shared(ones: list[RecordedLine], others: list[RecordedLine]) -> int:
        alike = (one.wording == other.wording for one, other in zip(ones, others, strict=False))
        return sum(takewhile(bool, alike))

    head = shared(old, new)
    tail = shared(old[head:][::-1], new[head:][::-1])
    gone, come = old[head : len(old) - tail], new[head : len(new) - tail]
    yield True, old[:head], new[:head]
    before, now = ([line.wording for line in lines] for lines in (gone, come))
    for tag, a, b, c, d in SequenceMatcher(None, before, now).get_opcodes():
        yield tag == "equal", gone[a:b], come[c:d]
    yield True, old[len(old) - tail :], new[len(new) - tail :]


def _rewritten(
    gone: list[RecordedLine], come: list[RecordedLine]
) -> dict[RecordedLine, RecordedLine]:
    """For a new line, the old one that it most likely replaces."""
    if len(gone) == len(come) or len(gone) * len(come) > _MOST_PAIRS:
        return dict(zip(come, gone, strict=False))
    scored = (
        (SequenceMatcher(None, was.wording.split(), line.wording.split()).quick_ratio(), line, was)
        for line in come
        for was in gone
    )
    pairs: dict[RecordedLine, RecordedLine] = {}
    for likeness, line, was in sorted(scored, reverse=True):
        if likeness >= _LEAST_LIKENESS and line not in pairs and was not in pairs.values():
            pairs[line] = was
    return pairs
