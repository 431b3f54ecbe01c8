"""Verbs in the passive voice: a form of "be" or "get", then a participle."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from plainword.language.classes import DETERMINERS, MODALS, SUBJECTS
from plainword.language.words import Words
from plainword.lists import class_of_words
from plainword.memo import memoized
from plainword.style.fault import StyleFault
from plainword.vocabulary.keys import as_spoken

_BE = re.compile(
    r"(?:am|is|are|was|were)(?:n'?t)?|be(?:en|ing)?|\w+'(?:re|m)|(?:it|that|s?he|what|who)'s"
)
_GET = frozenset(("get", "gets", "got", "gotten", "getting"))
_IRREGULAR = class_of_words("irregular-participles")
_ADJECTIVES = class_of_words("participles-as-adjectives")
_STATES = class_of_words("participles-of-state")
_NO_ACTOR = class_of_words("participles-with-no-actor")
_BETWEEN = class_of_words("before-a-participle")
_FRONTED = ("attached", "enclosed")
_PREFIXES = ("re", "pre", "over", "mis", "co", "e", "x")
_QUESTION_WORDS = frozenset(("how", "when", "where", "why", "what"))
_DUTIES = frozenset(("should", "must", "ought", "need", "needs"))
_WAYS_OF_DOING = frozenset(("usually", "often", "then", "sometimes", "normally", "first", "later"))
_NO_ACTORS = class_of_words("no-actors")
_MOST_BETWEEN = 4
_LONGEST_SUBJECT = 6


class Passive(NamedTuple):
    """Indexes of its first word, its form of "be" or "get", and its last word."""

    first: int
    auxiliary: int
    last: int


def passive_faults(words: Words) -> Iterator[StyleFault]:
    """An instruction is told apart, since it most needs to say who is to act."""
    for first, _, participle in passives_in(words):
        start = words.span(first, first + 1)[0]
        if words.keys[first] in _DUTIES:
            advice = 'is passive. Tell the reader what to do, or say who does it: "you", "we".'
        elif _names_the_actor(words, participle):
            advice = 'is passive. Start with who or what comes after "by".'
        else:
            advice = 'is passive. Say who does it, as in "we", "you" or "your doctor".'
        yield StyleFault(start, words.span(participle, participle + 1)[1], advice)


def _names_the_actor(words: Words, participle: int) -> bool:
    """As in "is cut by the surgeon", but not "is cut by 40%" or "is taken by mouth"."""
    after = words.keys[participle + 1 : participle + 4]
    return any(
        word == "by" and not following[0].isdigit() and following not in _NO_ACTORS
        for word, following in pairwise(after)
    )


def passives_in(words: Words) -> Iterator[Passive]:
    """ "is usually removed", "how is it treated" and "enclosed is", but not "are worried"."""
    done = 0
    for at in words.where(_is_auxiliary):
        if (fronted := _fronted_participle(words, at)) is not None:
            yield Passive(fronted, at, at)
            continue
        if at >= done and (participle := _participle_after(words, at)) is not None:
            done = participle
            if _is_an_action(words, at, participle):
                yield Passive(_first_auxiliary(words, at), at, participle)


def _fronted_participle(words: Words, auxiliary: int) -> int | None:
    """ "Enclosed is" and "Attached for your records is"."""
    if auxiliary and words.keys[auxiliary - 1] in _FRONTED and words.joined(auxiliary):
        return auxiliary - 1
    for at in range(auxiliary - 2, max(auxiliary - _LONGEST_SUBJECT, -1), -1):
        if words.written[at].istitle() and words.keys[at] in _FRONTED:
            return at if words.keys[at + 1] in ("for", "with", "to", "below") else None
    return None


@memoized
def _is_auxiliary(written: str) -> bool:
    spoken = as_spoken(written)
    return spoken in _GET or _BE.fullmatch(spoken) is not None


def _is_participle(words: Words, index: int) -> bool:
    word = words.records[index]
    if word.key in _IRREGULAR:
        return True
    is_known = "v" in word.classes and word.base != word.spelling
    return word.key.endswith("ed") and (
        is_known or word.classes in ("", "-") or _is_also_an_adjective(words, index)
    )


def _is_also_an_adjective(words: Words, index: int) -> bool:
    """Dictionaries list "limited" and "isolated" apart from their verbs."""
    word, known = words.records[index], words.vocabulary.word
    is_headword = word.key.endswith("ed") and word.base == word.spelling and "j" in word.classes
    return is_headword and any("v" in known(word.key[:-cut]).classes for cut in (1, 2))


def _is_adverb(words: Words, index: int) -> bool:
    word = words.records[index]
    return word.key in _BETWEEN or (word.key.endswith("ly") and word.classes[:1] in ("r", ""))


def _participle_after(words: Words, auxiliary: int) -> int | None:
    at, keys = auxiliary + 1, words.keys
    while at < len(words) and at <= auxiliary + _MOST_BETWEEN + 1:
        is_aside = words.gaps[at].strip() == "," and "however" in keys[at - 1 : at + 1]
        if not (words.joined(at) or is_aside or words.gaps[at].strip() in "\"“'‘*"):
            return None
        is_prefix = keys[at] in _PREFIXES and words.hyphenated(at + 1)
        is_paired = keys[at] in ("and", "or") and at > auxiliary + 1
        if _is_participle(words, at):
            return at
        if not (_is_adverb(words, at) or is_prefix or is_aside or is_paired or keys[at] == "being"):
            break
        at += 1
    return _participle_in_question(words, auxiliary)


def _participle_in_question(words: Words, auxiliary: int) -> int | None:
    """The subject stands between the two: "How is gout treated?"."""
    sentence = words.sentences.around(auxiliary)
    before = words.keys[sentence.start : auxiliary]
    is_asked = not before or (len(before) <= 2 and before[0] in _QUESTION_WORDS)  # noqa: PLR2004
    # A heading or a form may leave the question mark off: "How is it treated".
    has_mark = "?" in words.gaps[sentence.stop] or (
        before == ["how"] and sentence.stop == len(words)
    )
    if not (is_asked and has_mark) or "be" in words.keys[auxiliary][:2]:
        return None
    if words.keys[auxiliary] in _GET:
        return None
    for at in range(auxiliary + 2, min(sentence.stop, auxiliary + _LONGEST_SUBJECT + 2)):
        if words.keys[at - 1] in ("there", "that", "who", "if", "to", "have", "has"):
            break
        is_last = at + 1 == sentence.stop or words.records[at + 1].word_class == "function"
        if (
            _is_participle(words, at)
            and is_last
            and words.keys[at - 1] not in DETERMINERS - {"this"}
        ):
            return at
    return None


def _is_an_action(words: Words, auxiliary: int, at: int) -> bool:
    keys, key = words.keys, words.keys[at]
    following = keys[at + 1] if words.joined(at + 1) else ""
    between = keys[auxiliary:at]
    # "very tired" is a state, but in "very carefully checked" the "very" is the adverb's.
    if words.hyphenated(at + 1) or between[-1] in ("very", "so", "too", "quite"):
        return False
    # "infected by breathing it in" says how, and not who.
    has_actor = following == "by" and not "".join(keys[at + 2 : at + 3]).endswith("ing")
    if key in _NO_ACTOR and (not has_actor or keys[auxiliary] in _GET):
        return False
    if following == "by" or "being" in between:
        return key not in _ADJECTIVES or following == "by"
    if key in _ADJECTIVES or (key.startswith("un") and "j" in words.records[at].classes[:1]):
        return False
    if key == "used" and following == "to" and _is_about_people(words, auxiliary, at):
        return False
    if key in _STATES or _is_also_an_adjective(words, at):
        is_event = keys[auxiliary] in (
            "be",
            "been",
            "was",
            "were",
        ) or not _WAYS_OF_DOING.isdisjoint(between)
        return is_event and keys[auxiliary] not in _GET
    # "he's written a letter" is "he has", but "it's done every day" is "it is".
    has_object = following in DETERMINERS | SUBJECTS and following not in ("every", "each")
    if words.written[auxiliary][-2:] in ("'s", "’s") and has_object:
        return False
    return not _describes_a_noun(words, auxiliary, at)


def _is_about_people(words: Words, auxiliary: int, used: int) -> bool:
    """ "you are used to it", unlike "it is used to treat gout"."""
    later = words.records[used + 2 : used + 3]
    return (
        words.keys[auxiliary] in _GET
        or not later
        or "v" not in later[0].classes
        or (later[0].key.endswith("ing") and later[0].base != later[0].key)
    )


def _describes_a_noun(words: Words, auxiliary: int, at: int) -> bool:
    """As in "the cause is added sugar". A few verbs take a noun after them: "is given oxygen"."""
    if not words.joined(at + 1) or words.keys[at] in class_of_words("passives-with-objects"):
        return False
    following = words.records[at + 1]
    if following.key in _BETWEEN or following.key in class_of_words("not-a-noun-after"):
        return False
    is_finite = words.keys[auxiliary] not in ("be", "been", "being")
    is_noun = following.classes[:1] == "n" and following.written.islower()
    return is_finite and is_noun and not following.key.endswith("ing")


def _first_auxiliary(words: Words, at: int) -> int:
    """ "should" in "should not have been given"."""
    first = at
    for earlier in range(at - 1, max(at - _MOST_BETWEEN - 1, -1), -1):
        key = words.keys[earlier]
        if not words.joined(earlier + 1):
            break
        is_contracted = key == "not" and words.written[earlier].lower() != "not"
        if key in MODALS or key in ("has", "have", "had", "need", "needs") or is_contracted:
            first = earlier
        elif not (key == "to" or _is_adverb(words, earlier)):
            break
    return first if words.keys[at] in ("be", "been") else at
