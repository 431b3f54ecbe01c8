"""Find a rule's listed phrases, ours and a team's. `phrase_patterns.py` has their notation."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import compress, count, product
from typing import NamedTuple

from plainword.language.words import Words
from plainword.lists import class_of_words, rows_of
from plainword.memo import memoized
from plainword.phrase_patterns import PhrasePattern, read_pattern
from plainword.setting_values import TeamPhrases
from plainword.style.fault import StyleFault
from plainword.style.mentions import is_mentioned
from plainword.vocabulary.keys import fold

QUIET = "quiet"
OWN = "own"
"""The kinds that every rule has: a phrase in which nothing is marked, and a team's phrase."""

_WITHIN_A_PHRASE = " \t\n\u2028\u00a0\u202f-‐‑–%&"
_BEFORE_A_NOUN = class_of_words("not-a-noun-after")


class PhraseRow(NamedTuple):
    """What a rule makes of a phrase. Its `kind` is the rule's own business."""

    kind: str
    advice: str
    fix: str


class FoundPhrase(NamedTuple):
    """The marked words of a phrase, from `first` to before `stop`."""

    first: int
    stop: int
    row: PhraseRow


class _Choices(NamedTuple):
    keys: frozenset[str]
    starts: tuple[str, ...]
    takes_numbers: bool

    def take(self, key: str) -> bool:
        is_number = self.takes_numbers and (key[0].isdigit() or key in _numbers())
        return key in self.keys or key.startswith(self.starts) or is_number


class _Wording(NamedTuple):
    """A pattern with each of its optional words either in or out."""

    words: list[_Choices]
    marked: range
    ends_phrase: bool
    row: PhraseRow
    key_word: int
    """The word that it is looked up by: the one that is likely to be rarest."""


class Phrasebook:
    """The phrases of one rule."""

    def __init__(self, rows: Iterable[tuple[str, PhraseRow]]) -> None:
        self._wordings = [w for text, row in rows for w in _wordings(read_pattern(text), row)]
        self._by_key: dict[str, list[_Wording]] = {}
        self._open_ended: list[_Wording] = []
        for wording in self._wordings:
            choices = wording.words[wording.key_word]
            if choices.starts or choices.takes_numbers:
                self._open_ended.append(wording)
                continue
            for key in choices.keys:
                self._by_key.setdefault(key, []).append(wording)
        self._with_key = memoized(self._find_wordings)

    def _find_wordings(self, key: str) -> list[_Wording]:
        others = [w for w in self._open_ended if w.words[w.key_word].take(key)]
        return self._by_key.get(key, []) + others

    def found_in(self, words: Words) -> list[FoundPhrase]:
        """In order, the longer first. Those that are `quiet` are among them."""
        found = []
        for index in compress(count(), map(self._with_key, words.keys)):
            for wording in self._with_key(words.keys[index]):
                first = index - wording.key_word
                if _is_at(wording, words, first):
                    marked = wording.marked
                    found.append(
                        FoundPhrase(first + marked.start, first + marked.stop, wording.row)
                    )
        return sorted(found, key=lambda each: (each.first, -each.stop, each.row.kind != OWN))


@lru_cache(maxsize=64)
def phrasebook_of(rule: str, own: tuple[TeamPhrases, ...]) -> Phrasebook:
    """Our phrases for a rule, with a team's."""
    rows = [
        (pattern, PhraseRow(kind, advice, fix))
        for code, kind, pattern, advice, fix, _example in rows_of("phrases")
        if code == rule
    ]
    for table in (table for table in own if table.rule == rule):
        remedy = table.say or (f'Write "{table.fix}".' if table.fix else "Say it another way.")
        row = PhraseRow(OWN, f"is against your style guide. {remedy}", table.fix)
        rows += [(pattern, row) for pattern in table.mark]
        rows += [(pattern, PhraseRow(QUIET, "", "")) for pattern in table.quiet]
    return Phrasebook(rows)


def fault_of(found: FoundPhrase, words: Words, *, may_fix: bool = True) -> StyleFault:
    """Its fix takes the capitals of the words that it replaces."""
    start, end = words.span(found.first, found.stop)
    fix = found.row.fix if may_fix else ""
    if words.text[start:end].isupper() and found.stop - found.first > 1:
        fix = fix.upper()
    elif words.written[found.first].istitle():
        fix = fix[:1].upper() + fix[1:]
    return StyleFault(start, end, found.row.advice, fix or None)


def settled(
    faults: Iterable[StyleFault], found: list[FoundPhrase], words: Words
) -> Iterator[StyleFault]:
    """A rule's faults with the team's own, less any in a quiet phrase or inside another fault."""
    own = [
        fault_of(f, words) for f in found if f.row.kind == OWN and not is_mentioned(words, *f[:2])
    ]
    quiet = [words.span(each.first, each.stop) for each in found if each.row.kind == QUIET]
    done = 0
    for fault in sorted([*own, *faults], key=lambda fault: (fault.start, -fault.end)):
        # Both are in order, so a phrase that is behind one fault is behind the rest.
        while quiet and quiet[0][1] <= fault.start:
            del quiet[0]
        if fault.start >= done and not (quiet and quiet[0][0] < fault.end):
            done = fault.end
            yield fault


@cache
def _numbers() -> frozenset[str]:
    return class_of_words("counting-words")


@lru_cache(maxsize=4096)
def _choices(written: tuple[str, ...]) -> _Choices:
    classes = (class_of_words(each[1:]) for each in written if each[0] == "@")
    words = (fold(each) for each in written if each[0] not in "@#" and each[-1] != "*")
    starts = tuple(fold(each[:-1]) for each in written if each[-1] == "*")
    return _Choices(frozenset(words).union(*classes), starts, "#" in written)


def _wordings(pattern: PhrasePattern, row: PhraseRow) -> Iterator[_Wording]:
    options = ((True, False) if step.is_optional else (True,) for step in pattern.steps)
    for kept in product(*options):
        steps = list(compress(pattern.steps, kept))
        words = [_choices(step.choices) for step in steps]
        marked = [at for at, step in enumerate(steps) if step.is_marked]
        lengths = [min(map(len, (*word.keys, *word.starts, "#" * 99))) for word in words]
        rarest = max(range(len(words)), key=lambda at: (not words[at].takes_numbers, lengths[at]))
        yield _Wording(words, range(marked[0], marked[-1] + 1), pattern.ends_phrase, row, rarest)


def _is_at(wording: _Wording, words: Words, first: int) -> bool:
    stop = first + len(wording.words)
    if first < 0 or stop > len(words):
        return False
    if not all(map(_Choices.take, wording.words, words.keys[first:stop])):
        return False
    if any(gap.strip(_WITHIN_A_PHRASE) and gap not in "./" for gap in words.gaps[first + 1 : stop]):
        return False
    return not (wording.ends_phrase and is_before_a_noun(words, stop))


def is_before_a_noun(words: Words, index: int) -> bool:
    """Whether a noun phrase goes on at `index`, as at "eye" in "a diabetic eye test"."""
    if not words.joined(index) or words.keys[index] in _BEFORE_A_NOUN:
        return False
    word = words.records[index]
    if words.hyphenated(index) or not word.classes:
        return True
    return word.word_class != "function" and words.word_class(index) in ("noun", "adjective")
