"""Glosses that come before their term: "piles (haemorrhoids)", "This is known as X"."""

import re
from collections.abc import Iterator

from plainword.detection.glosses.gloss import (
    CALLED,
    LONGEST_CLAUSE,
    LONGEST_PHRASE,
    Gloss,
    keys_of,
    marks_before,
)
from plainword.detection.terms import Term
from plainword.language.words import Words

_ARTICLE = "(?:(?:an?|the|your) )?"
# The keys of "it's" and "they're" are "it" and "they".
_THIS_IS_CALLED = (
    rf"(?:(?:this|these|it|they|that)(?: \w+)? (?:is|are|may be)|it|they|that) {CALLED}"
)
_THEY_CALL_IT = r"(?:we|doctors|(?:your )?\w+ (?:may|might)) call (?:this|it|them|these)"
_THE_NAME_IS = r"the (?:\w+ )?(?:name|word|term) for (?:this|it) is"
_NAMING = re.compile(
    rf"\b(?:(?P<whole_clause>{_THIS_IS_CALLED}|{_THEY_CALL_IT}|{_THE_NAME_IS})"
    rf"|(?:which )?(?:is |are )?{CALLED}) {_ARTICLE}\Z"
)
_THE_NAME_FOR = re.compile(
    rf"(?P<opening>(?:the|another) (?:\w+ )?(?:name|word|term) for )(?P<gloss>.+? )is {_ARTICLE}"
)
_A_PROBLEM = re.compile("an? (?:condition|problem|process|procedure|state) ")
_DESCRIBED = re.compile(
    rf"(?P<gloss>the (?:\w+ ){{1,6}}?(?:that|where|which|who) .+? )(?:is|are) {_ARTICLE}"
)
_LAST_WORDS_OF_NAMING = frozenset("aka as called is it termed them these this".split())
_INSIDE_BRACKET = re.compile(rf"(?:or |{CALLED} |a k a )?{_ARTICLE}(?:\w+ )?")
_OPENING_SIGN = re.compile(r"[-–—(\[]")
_BRACKET_REACH = 5


def may_precede(words: Words, term: Term) -> bool:
    """A quick test that most terms fail: they stand after "called", or are set off by signs."""
    first = term.first
    leading = words.keys[first - 2 : first] if first > 1 else words.keys[:first]
    if not _LAST_WORDS_OF_NAMING.isdisjoint(leading):
        return True
    if words.gaps[term.stop] == " " and term.stop < len(words.keys):
        return leading[-1:] == ["or"]
    signs = "".join(words.gaps[max(0, first - _BRACKET_REACH) : first + 1])
    return leading[-1:] == ["or"] or "are" in leading or _OPENING_SIGN.search(signs) is not None


def glosses_before(words: Words, term: Term) -> Iterator[Gloss]:
    """Where an explanation of `term` could be. Whether it is one is for the caller to judge."""
    if not may_precede(words, term):
        return
    start = max(words.sentences.around(term.first).start, term.first - LONGEST_CLAUSE)
    gloss = (
        _before_naming(words, term, start)
        or _before_is(words, term, start)
        or _described_first(words, term, start)
        or _before_bracket(words, term, start)
        or _before_punctuation(words, term, start)
    )
    if gloss:
        yield gloss


def _before_naming(words: Words, term: Term, start: int) -> Gloss | None:
    if _LAST_WORDS_OF_NAMING.isdisjoint(words.keys[max(start, term.first - 2) : term.first]):
        return None
    if not (naming := _NAMING.search(keys_of(words, start, term.first))):
        return None
    stop = term.first - naming[0].count(" ")
    if stop == start and stop:
        start = max(words.sentences.around(stop - 1).start, stop - LONGEST_CLAUSE)
    first = start if naming["whole_clause"] else _start_of_phrase(words, start, stop)
    if start < first and _A_PROBLEM.fullmatch(keys_of(words, first, stop)):
        # "Your tummy fills with fluid, a problem called X"
        return Gloss(start, first, "statement")
    return Gloss(first, stop, "reversed")


def _before_is(words: Words, term: Term, start: int) -> Gloss | None:
    """As in "The medical word for a squint is X"."""
    if "is" not in words.keys[max(start, term.first - 2) : term.first]:
        return None
    if not (naming := _THE_NAME_FOR.fullmatch(keys_of(words, start, term.first))):
        return None
    first = start + naming["opening"].count(" ")
    return Gloss(first, first + naming["gloss"].count(" "), "reversed")


def _described_first(words: Words, term: Term, start: int) -> Gloss | None:
    """As in "The tube that takes food to your stomach is the oesophagus."."""
    if words.keys[start] != "the" or term.stop != words.sentences.around(term.first).stop:
        return None
    if not (described := _DESCRIBED.fullmatch(keys_of(words, start, term.first))):
        return None
    return Gloss(start, start + described["gloss"].count(" "), "statement")


def _before_bracket(words: Words, term: Term, start: int) -> Gloss | None:
    after = marks_before(words, term.stop)
    # Square brackets hold a blank to fill in, or an abbreviation inside round ones.
    closers = (")", "]", ",", ";") if term.kind == "abbreviation" else (")",)
    another_name = after == "," and words.keys[term.stop : term.stop + 1] == ["or"]
    if not after.startswith(closers) and not another_name:
        return None
    for opener in range(term.first, max(start, term.first - _BRACKET_REACH), -1):
        if marks_before(words, opener).endswith(("(", "[")):
            alone = _INSIDE_BRACKET.fullmatch(keys_of(words, opener, term.first))
            return (
                Gloss(_start_of_phrase(words, start, opener), opener, "reversed") if alone else None
            )
    return None


def _before_punctuation(words: Words, term: Term, start: int) -> Gloss | None:
    """As in "hair loss - alopecia." and "hair loss, or alopecia, is"."""
    if term.stop < len(words) and not marks_before(words, term.stop).startswith((",", ".", ";")):
        return None
    stop = term.first - 1
    if stop > start and words.keys[stop] == "or" and marks_before(words, stop) == ",":
        return Gloss(_start_of_phrase(words, start, stop), stop, "alternative")
    dash = marks_before(words, term.first) in ("-", "–", "—") and not words.hyphenated(term.first)
    if dash and term.first > start:
        return Gloss(_start_of_phrase(words, start, term.first), term.first, "loose")
    return None


def _start_of_phrase(words: Words, start: int, stop: int) -> int:
    first = max(stop - 1, start)
    while first > max(start, stop - LONGEST_PHRASE) and marks_before(words, first) in (
        "",
        "-",
        "/",
    ):
        first -= 1
    return first
