"""Join hard words into the phrases that they belong to."""

from itertools import compress, count, pairwise
from operator import attrgetter, contains

from plainword.detection.judge import RELAXED, STANDARD
from plainword.detection.names import eponym_stop
from plainword.detection.terms import Term
from plainword.language.words import Words
from plainword.vocabulary.kinds import CONDITION, MEDICAL, PHRASE, PHRASE_START
from plainword.vocabulary.tables import Vocabulary

LONGEST_PHRASE = 5

# With an abbreviation before them, they name a class of drug.
_DRUG_CLASSES = ("agonist", "antagonist", "blocker", "inhibitor")
_CONDITION_NOUNS = frozenset(
    "cancer deficiency disease disorder dystrophy failure palsy syndrome".split()
)


_BASE, _FOLLOWERS = attrgetter("base"), attrgetter("followers")


class Phrases:
    """A phrase is as hard as its hardest part."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary

    def join(self, words: Words, terms: list[Term], reached: set[int]) -> list[Term]:
        """The terms, with those that are inside a phrase replaced by it."""
        joined: list[Term] = []
        free = 0
        firsts = {term.first for term in terms}
        for position, term in enumerate(terms):
            if term.first < free:
                continue
            is_reached = term.stop - 1 in reached
            may_grow = is_reached or term.stop in firsts or term.kind != "word"
            if may_grow or words.written[term.first][0].isupper():
                following = terms[position : position + LONGEST_PHRASE]
                first, stop = self._extent(words, following, free, is_reached=is_reached)
                if (first, stop) != (term.first, term.stop):
                    parts = tuple(part for part in following if part.stop <= stop)
                    name = self._vocabulary.name_of(words.keys[first:stop])
                    term = Term(first, stop, name, min(part.level for part in parts), parts=parts)  # noqa: PLW2901
            joined.append(term)
            free = term.stop
        return joined

    def _extent(
        self, words: Words, terms: list[Term], free: int, *, is_reached: bool
    ) -> tuple[int, int]:
        term = terms[0]
        if term.kind != "word":
            following = words.keys[term.stop] if words.spaced(term.stop) else ""
            names_class = term.kind == "abbreviation" and following.startswith(_DRUG_CLASSES)
            return term.first, term.stop + (names_class and _can_take_in(terms[1:], term.stop + 1))
        for first in (
            range(max(free, term.stop - LONGEST_PHRASE), term.first + 1) if is_reached else ()
        ):
            listed = listed_phrases(words, first) if words.records[first].followers else []
            for stop, kind in reversed(listed):
                if stop < term.stop or not _can_take_in(terms, stop):
                    continue
                # "renal function" is better served by the fix for "renal" than by a longer mark.
                alone = all(other.first >= stop for other in terms[1:])
                has_fix = alone and term.entry and term.entry.plain
                # "JAK" says nothing without its "inhibitor".
                is_named = first < term.first and not words.written[first][1:].islower()
                if kind & CONDITION or is_named or not has_fix:
                    return first, stop
        end = eponym_stop(words, term) or (is_reached and self._end_of_condition(words, term))
        if end and _can_take_in(terms, end):
            return term.first, end
        return term.first, self._end_of_run(words, terms)

    def _end_of_condition(self, words: Words, term: Term) -> int | None:
        """A medical word that leads up to "disease" or the like is in that disease's name."""
        if not self._can_lead(words, term):
            return None
        for index in range(term.stop, term.first + LONGEST_PHRASE - 1):
            if not words.joined(index) or words.starts_entry(index):
                break
            if words.records[index].base in _CONDITION_NOUNS:
                has_fix = index == term.stop and term.entry and term.entry.plain
                return None if has_fix else index + 1
            if words.records[index].word_class not in ("noun", "adjective", None):
                break
        return None

    def _end_of_run(self, words: Words, terms: list[Term]) -> int:
        """Hard words side by side are one term, if either is medical and one describes the next."""
        stop = terms[0].stop
        for previous, term in pairwise(terms):
            if term.first != stop or term.kind != "word" or term.level > STANDARD:
                break
            if not (words.hyphenated(stop) or self._describes(words, previous, term)):
                break
            stop = term.stop
        return stop

    def _describes(self, words: Words, previous: Term, term: Term) -> bool:
        if not words.spaced(term.first) or previous.level > STANDARD:
            return False
        is_noun = self._word_class(words, term) in ("noun", "plural", None)
        if self._word_class(words, previous) != "adjective":
            return is_noun and self._can_lead(words, previous)
        is_medical = self._can_lead(words, previous) or self._can_lead(words, term)
        return is_medical and (is_noun or self._word_class(words, term) == "adjective")

    def _can_lead(self, words: Words, term: Term) -> bool:
        kind = words.records[term.stop - 1].kind
        return (
            term.level <= STANDARD
            and bool(kind & MEDICAL or not kind or self._is_rare_and_technical(words, term))
            and self._word_class(words, term) in ("noun", "adjective", None)
            and words.written[term.stop - 1].isalnum()
        )

    def _is_rare_and_technical(self, words: Words, term: Term) -> bool:
        key = words.keys[term.stop - 1]
        return not term.entry and term.level == RELAXED and self._vocabulary.looks_medical(key)

    def _word_class(self, words: Words, term: Term) -> str | None:
        if term.entry:
            return term.entry.pos
        return words.records[term.stop - 1].word_class


def is_a_condition(words: Words, term: Term) -> bool:
    """Whether a phrase is the listed name of a disease."""
    return bool(dict(listed_phrases(words, term.first)).get(term.stop, 0) & CONDITION)


def reached_by_phrases(words: Words) -> set[int]:
    """The words that are in a listed phrase, or that lead up to "disease" or the like."""
    bases = list(map(_BASE, words.records))
    reached: set[int] = set()
    for first in compress(count(), map(contains, map(_FOLLOWERS, words.records), bases[1:])):
        for stop, _ in listed_phrases(words, first):
            reached.update(range(first, stop))
    if not _CONDITION_NOUNS.isdisjoint(bases):
        for noun in compress(count(), map(_CONDITION_NOUNS.__contains__, bases)):
            reached.update(range(noun - LONGEST_PHRASE, noun + 1))
    return reached


def listed_phrases(words: Words, first: int) -> list[tuple[int, int]]:
    """The stop and kind of each medical phrase that starts at `first`, shortest first."""
    found: list[tuple[int, int]] = []
    word, stop = words.records[first], first + 1
    phrase = word.base
    goes_on = stop < len(words.records) and words.records[stop].base in word.followers
    while goes_on and words.joined(stop):
        phrase, stop = f"{phrase} {words.records[stop].base}", stop + 1
        kind = words.vocabulary.phrase_kind(phrase) or 0
        goes_on = bool(kind & PHRASE_START)
        if kind & PHRASE:
            found.append((stop, kind))
    return found


def _can_take_in(terms: list[Term], stop: int) -> bool:
    """Whether a phrase that ends at `stop` cuts no term, and swallows no drug or abbreviation."""
    return all(term.stop <= stop and term.kind == "word" for term in terms if term.first < stop)
