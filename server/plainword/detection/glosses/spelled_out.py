"""Whether some words are an abbreviation's long form."""

from collections.abc import Collection, Iterator, Sequence

from plainword.detection.glosses.gloss import Gloss, marks_before
from plainword.detection.glosses.meanings import root_of, roots_in
from plainword.detection.glosses.remarks import is_citation
from plainword.detection.glosses.shorthand import agrees
from plainword.detection.terms import Term
from plainword.language.classes import FUNCTION_WORDS, SMALL_WORDS
from plainword.language.spelled import phrase_keys
from plainword.language.words import Words
from plainword.lists import class_of_words
from plainword.vocabulary.kinds import NAME

_SHORTEST_INITIALS = 3
_SPARE_WORDS = 3
_TIES = class_of_words("long-form-ties")
_NAMING_TIES = frozenset(("abbreviated", "called", "known", "short", "shortened", "stands"))
_LONGEST_TIE = 6
_LONGEST_FORM = 9


def is_long_form(term: Term, words: Words, gloss: Gloss, hard: Collection[int]) -> bool:
    """However hard a long form is, it is for `complex-word` to say so."""
    name, vocabulary = term.name, words.vocabulary
    keys, trailing = words.keys[gloss.first : gloss.stop], gloss.stop <= term.first
    listed = vocabulary.abbreviations.get(name)
    given = list(map(root_of, vocabulary.bases(keys)))
    for text in listed.readings if listed else ():
        reading = roots_in(text, vocabulary)
        # Not in "HF is worse in people whose heart failure began early".
        is_whole = trailing or gloss.form == "bracketed"
        if reading.issubset(given if is_whole else given[: len(reading) + _SPARE_WORDS]):
            return True
    if agrees(name, keys, vocabulary, trailing=trailing):
        return True
    first = words.records[gloss.first]
    if listed and not trailing and first.written.istitle() and first.kind == NAME:
        return False
    if not trailing and is_citation(words, gloss):
        # "REU (Royal Eye Unit, 2020)" is a long form too.
        initials = "".join(key[0] for key in keys if key not in SMALL_WORDS)
        is_spelled = len(name) >= _SHORTEST_INITIALS and initials.startswith(name.lower())
        return is_spelled and "al" not in keys
    # That "people" starts with the letters of "PE" is chance.
    is_technical = any(index in hard for index in range(gloss.first, gloss.stop))
    in_one_word = not listed or len(name) >= _SHORTEST_INITIALS or is_technical
    return _spells_out(name, keys, trailing=trailing, in_one_word=in_one_word) or (
        not listed and _is_shuffled(name, keys, trailing=trailing)
    )


def _spells_out(
    abbreviation: str, keys: Sequence[str], *, trailing: bool, in_one_word: bool
) -> bool:
    """Whether the words at the start of `keys` (the end, if `trailing`) hold its letters in order.

    The first letter must start a word. Unless they may be `in_one_word`, most of them must.
    """
    letters = [letter for letter in abbreviation.lower() if letter.isalpha()]
    if not letters:
        return False
    longest = len(letters) + _SPARE_WORDS
    starts = range(max(0, len(keys) - longest), len(keys)) if trailing else range(min(2, len(keys)))
    for start in starts:
        long_form = keys[start : start + longest]
        remaining = iter("".join(long_form))
        if keys[start][:1] == letters[0] and all(letter in remaining for letter in letters):
            # Two letters turn up in order by chance, so most must start a word or share one word.
            initials = sum(any(key.startswith(letter) for key in long_form) for letter in letters)
            within_one = iter("".join(keys[start : start + 2]))
            if 2 * initials > len(letters) or (
                in_one_word and all(letter in within_one for letter in letters)
            ):
                return True
    return False


def has_its_initials(abbreviation: str, keys: Sequence[str]) -> bool:
    """Whether most of its letters start some of the words, in any order: "gap in flow (FG)"."""
    letters = [letter for letter in abbreviation.lower() if letter.isalpha()]
    initials = {key[0] for key in keys if key not in FUNCTION_WORDS}
    return 2 * sum(letter in initials for letter in letters) > len(letters)


def _is_shuffled(abbreviation: str, keys: Sequence[str], *, trailing: bool) -> bool:
    """As in "DEET (diethyltoluamide)" and "the gap in peak flow (PFG)"."""
    letters = abbreviation.lower()
    if len(letters) < _SHORTEST_INITIALS:
        return False
    if len(keys) == 1:
        return keys[0][0] == letters[0] and set(letters) <= set(keys[0])
    initials = [key[0] for key in keys if key not in FUNCTION_WORDS]
    return sorted(initials[-len(letters) :] if trailing else initials) == sorted(letters)


def has_long_form_beside(term: Term, words: Words) -> bool:
    """As in "heart failure, HF for short". One elsewhere does not tell readers the two are one."""
    return any(
        _are_tied(words, *((stop, term.first) if stop <= term.first else (term.stop, first)))
        for first, stop in _long_forms_near(term, words)
        if stop <= term.first or first >= term.stop
    )


def _long_forms_near(term: Term, words: Words) -> Iterator[tuple[int, int]]:
    """Where a listed reading stands, or capitalised words with the term's letters as initials."""
    start = max(0, term.first - _LONGEST_TIE - _LONGEST_FORM)
    keys = [word.base for word in words.records[start : term.stop + _LONGEST_TIE + _LONGEST_FORM]]
    listed = words.vocabulary.abbreviations.get(term.name)
    for text in listed.readings if listed else ():
        reading = words.vocabulary.bases(phrase_keys(text))
        if len(reading) > 1 and reading[0] in keys:
            for at in range(len(keys)):
                if keys[at] == reading[0] and keys[at : at + len(reading)] == reading:
                    yield start + at, start + at + len(reading)
    written = words.written[start : start + len(keys)]
    if len(term.name) >= _SHORTEST_INITIALS and sum(map(str.istitle, written)) >= len(term.name):
        major = [at for at, word in enumerate(written) if word not in SMALL_WORDS]
        initials = "".join(written[at][0] if written[at].istitle() else " " for at in major)
        if (found := initials.find(term.name)) >= 0:
            first, stop = start + major[found], start + major[found + len(term.name) - 1] + 1
            # Not in "CKD (Chen, Kim and Diaz)".
            if not any("," in gap for gap in words.gaps[first + 1 : stop]):
                yield first, stop


def _are_tied(words: Words, first: int, stop: int) -> bool:
    """Whether the words from `first` to before `stop` make one thing of those on each side."""
    between = words.keys[first:stop]
    if len(between) > _LONGEST_TIE:
        return False
    is_named = not _NAMING_TIES.isdisjoint(between)
    if stop not in words.sentences.around(first - 1):
        return is_named and _TIES.issuperset(between)
    # "kidney disease (stage 3 CKD)", "an MRI scan (magnetic resonance imaging)"
    signs = "".join(marks_before(words, index) for index in range(first, stop + 1))
    is_bracketed = (
        sum(map(signs.count, "([")) > sum(map(signs.count, ")]")) and len(between) <= _SPARE_WORDS
    )
    return is_bracketed or _TIES.issuperset(between)
