"""Numbers that readers misjudge: 14.3%, a relative risk alone, and a sum that is left to them."""

import re
from collections.abc import Iterator
from itertools import groupby
from math import isclose

from plainword.language.moods import instructs
from plainword.language.quantities.numerals import NUMBER_WORDS, numeral_at
from plainword.language.sentence import Sentence
from plainword.language.words import Words
from plainword.lists import any_of, class_of_words
from plainword.memo import memoized
from plainword.style.fault import StyleFault
from plainword.style.frequencies import PEOPLE, Frequency, changing_denominators, frequencies_in
from plainword.style.phrasebook import OWN, QUIET, FoundPhrase, fault_of
from plainword.style.sentences import extent_around, sentence_of
from plainword.vocabulary.kinds import DRUG

CHANGING = 'needs readers to compare unlike groups. Give each as so many in one group: "in 100".'

_RISKS = class_of_words("risk-words")
_NOT_CHANCES = class_of_words("strengths-and-results")
_MULTIPLIERS = class_of_words("multipliers")
_RISK, _CHANGE = any_of(_RISKS), any_of(class_of_words("changes-of-a-risk"))
_WAY = any_of(class_of_words("ways-of-a-risk"))
_NUMBER = rf"(?:[\d.]++|{any_of(NUMBER_WORDS - {'half'})})"
_RANGE = rf"{_NUMBER}(?:\ %)?(?:\ (?:-|to|or)\ {_NUMBER})?"
_PERCENT = r"(?:%|percent|per\ cent)"
_SHARE = rf"(?:{_RANGE}\ {_PERCENT}|half|(?:a|one|two)\ (?:-\ )?(?:half|thirds?|quarter|fifth))"
_TIMES = rf"(?:{_RANGE}\ (?:-\ )?(?:times|x|×|fold)|\w+fold|twice)"
_ROUGHLY = r"(?:\w++\ ){0,3}?"
# It is matched against a sentence's keys, joined with spaces.
_RELATIVE = re.compile(
    rf"""(?<![^ ]) (?:
        {_CHANGE}\ (?:\w++\ ){{0,3}}?{_RISK}\ (?:[\w-]++\ ){{0,9}}?
            (?: (?:by|in)\ {_ROUGHLY}{_SHARE} | {_TIMES}(?!\ (?:a|per|daily|each)\b) )
        | {_RISK}\ (?:[\w-]++\ ){{0,9}}? (?:
            {_CHANGE}\ (?:\w++\ )?by\ {_ROUGHLY}{_SHARE} | {_CHANGE}\ {_TIMES}
            | (?:{_SHARE}|{_TIMES})\ (?:{_WAY}|as\ (?:high|great))
            | {any_of(_MULTIPLIERS)} )
        | (?:{_SHARE}|{_TIMES})\ (?:more|less|as)\ (?:likely|common|often\ in|at\ risk)
        | (?:{_SHARE}|{_TIMES})\ (?:{_WAY}\ (?:in\ )?(?:\w++\ ){{0,2}}?|the\ (?:\w++\ )?){_RISK}
        | {any_of(_MULTIPLIERS)}\ (?:\w++\ ){{0,2}}?{_RISK}
    ) (?![^ ])""",
    re.VERBOSE,
)
_FROM_TO = re.compile(rf"{_PERCENT} (?:\w++ ){{0,8}}?(?:to|with|without|of|versus|vs|against) ")
_DONE_FOR_YOU = class_of_words("helpers") | {"we", "app", "pump", "calculator"}
_DOSES = frozenset(("dose", "doses", "insulin"))
_NEIGHBOURS = 2
_ROUNDING = 0.25
_SMALL_GROUP = 25


@memoized
def _is_numeric(written: str) -> bool:
    key = written.lower()
    is_factor = key in _MULTIPLIERS or key == "twice" or key.endswith("fold")
    return key[0].isdigit() or key in NUMBER_WORDS or is_factor


def hard_numbers(words: Words, found: list[FoundPhrase]) -> list[StyleFault]:
    """`found` holds the listed phrases: sums, and terms of statistics."""
    faults = list(_listed(words, found))
    sentences = _sentences_with_chances(words)
    by_sentence = [list(frequencies_in(sentence)) for sentence in sentences]
    for at, sentence in enumerate(sentences):
        faults += _fine_shares(sentence)
        faults += _doses_changed_by_a_share(sentence)
        faults += _awkward(by_sentence[at])
        faults += _mixed_forms(sentence, by_sentence[at])
        near = slice(max(at - _NEIGHBOURS, 0), at + _NEIGHBOURS + 1)
        if not any(by_sentence[near]) and not any(map(_has_absolute_shares, sentences[near])):
            faults += _relative_risks(sentence)
    faults += _changing(words, [each for own in by_sentence for each in own])
    return faults


def frequencies_of(words: Words) -> list[Frequency]:
    """All of a block's."""
    return [each for own in _sentences_with_chances(words) for each in frequencies_in(own)]


def _sentences_with_chances(words: Words) -> list[Sentence]:
    extents = dict.fromkeys(extent_around(words, index) for index in words.where(_is_numeric))
    return [sentence_of(words, extent) for extent in extents if _may_be_hard(words, extent)]


def _may_be_hard(words: Words, extent: range) -> bool:
    """Most numbers are doses, times and ages, and their sentences need not be read."""
    keys, gaps = words.keys[extent.start : extent.stop], words.gaps[extent.start : extent.stop + 1]
    if "%" in "".join(gaps):
        return True
    if not _RISKS.isdisjoint(keys) or not {"likely", "common", "percent", "cent"}.isdisjoint(keys):
        return True
    links = (at for at, key in enumerate(keys) if key in ("in", "out", "per", "every"))
    return any(any(map(_is_numeric, keys[at + 1 : at + 4])) for at in links)


def _fine_shares(sentence: Sentence) -> Iterator[StyleFault]:
    """ "14.3% of people", but not the "0.2%" of a mouthwash or the "6.5%" of a blood test."""
    keys, tokens = sentence.keys, sentence.tokens
    for at, token in enumerate(tokens):
        stop = at + 2 + (keys[at + 1] == "per")
        if not (token.is_number and re.fullmatch(_PERCENT, keys.text(at + 1, stop))):
            continue
        if "." in token.key and _is_a_chance(sentence, at, stop):
            # An example with a figure of its own could be copied for this one.
            advice = 'is hard to picture. Give it as so many people "in 100" or "in 1,000".'
            yield StyleFault(token.start, tokens[stop - 1].end, advice)


def _doses_changed_by_a_share(sentence: Sentence) -> Iterator[StyleFault]:
    """ "Cut your dose by 20%"."""
    keys, tokens = sentence.keys, sentence.tokens
    for at in range(len(tokens)):
        is_share = keys[at] == "by" and keys[at + 2] in ("%", "percent")
        is_of_a_dose = is_share and not _DOSES.isdisjoint(keys.among(at - 3, at))
        if is_of_a_dose and _leaves_a_sum(sentence, keys.among(0, at)):
            advice = "leaves a sum to the reader. Give the new dose, or a table."
            yield StyleFault(tokens[at].start, tokens[at + 2].end, advice)


def _is_a_chance(sentence: Sentence, at: int, stop: int) -> bool:
    keys, word = sentence.keys, sentence.tokens[0].words.vocabulary.word
    if keys[stop] == "of" and not PEOPLE.isdisjoint(keys.among(stop, stop + 6)):
        return True
    if keys[stop] in _RISKS:
        return True
    is_strength = any(word(key).kind & DRUG for key in (keys[at - 1], keys[stop]) if key.isalpha())
    return not is_strength and _NOT_CHANCES.isdisjoint(sentence.forms | {*keys.all})


def _awkward(frequencies: list[Frequency]) -> Iterator[StyleFault]:
    for start, end, cases, of, _ in frequencies:
        if cases % 1 or of % 1:
            yield StyleFault(start, end, "has part of a person in it. Use whole numbers.")
        elif cases > 1 and of > _SMALL_GROUP and len(f"{of:.0f}".strip("0")) > 1:
            yield StyleFault(start, end, 'is hard to picture. Give it as so many "in 100".')


def _mixed_forms(sentence: Sentence, frequencies: list[Frequency]) -> Iterator[StyleFault]:
    """ "5% feel dizzy and 1 in 40 faint", but not "5% (1 in 20)"."""
    keys, tokens = sentence.keys, sentence.tokens
    shares = [
        at
        for at, token in enumerate(tokens)
        if token.is_number and keys[at + 1] in ("%", "percent")
    ]
    if len(shares) != 1 or len(frequencies) != 1 or _RELATIVE.search(sentence.text):
        return
    share, (frequency,) = tokens[shares[0]], frequencies
    is_same = isclose(float(share.key) / 100, frequency.cases / frequency.of, rel_tol=_ROUNDING)
    if not is_same and _is_a_chance(sentence, shares[0], shares[0] + 2):
        start, end = (
            min(share.start, frequency.start),
            max(tokens[shares[0] + 1].end, frequency.end),
        )
        yield StyleFault(start, end, CHANGING)


def _has_absolute_shares(sentence: Sentence) -> bool:
    """ "from 4% to 2%" and "8% of smokers", besides any relative risk."""
    rest = _RELATIVE.sub("", sentence.text)
    return _FROM_TO.search(rest) is not None or len(re.findall(_PERCENT, rest)) > 1


def _relative_risks(sentence: Sentence) -> Iterator[StyleFault]:
    text, tokens = sentence.text, sentence.tokens
    for risk in _RELATIVE.finditer(text):
        first, last = text.count(" ", 0, risk.start()), text.count(" ", 0, risk.end())
        advice = 'does not say how big the risk is. Add both figures: "from 4 in 100 to 2 in 100".'
        yield StyleFault(tokens[first].start, tokens[last].end, advice)


def _changing(words: Words, frequencies: list[Frequency]) -> Iterator[StyleFault]:
    """Those in one sentence, or in sentences that follow each other, are read side by side."""
    runs: list[int] = []
    previous = range(0)
    for each in frequencies:
        extent = extent_around(words, words.index_at(each.start))
        runs.append((runs[-1] if runs else 0) + (extent.start > previous.stop))
        previous = extent
    for _, pairs in groupby(zip(runs, frequencies, strict=True), key=lambda pair: pair[0]):
        run = [each for _, each in pairs]
        # "1 in 15,000 to 1 in 40,000" is one chance.
        is_range = words.text[run[0].end : run[-1].start].strip() in ("to", "and", "-", "–")
        if changing_denominators(run) and not is_range:
            yield StyleFault(run[0].start, run[-1].end, CHANGING)


def _listed(words: Words, found: list[FoundPhrase]) -> Iterator[StyleFault]:
    done = 0
    for each in found:
        if each.row.kind in (OWN, QUIET) or each.first < done:
            continue
        if each.row.kind == "statistic":
            yield fault_of(each, words)
            continue
        extent = extent_around(words, each.first)
        sentence = sentence_of(words, extent)
        if _leaves_a_sum(sentence, words.keys[extent.start : each.first]):
            done = extent.stop
            fault = fault_of(each, words)
            # The sum runs on to the end of the sentence.
            is_verb = each.row.kind == "sum"
            yield fault._replace(end=words.span(each.first, extent.stop)[1]) if is_verb else fault


def _leaves_a_sum(sentence: Sentence, before: list[str]) -> bool:
    """ "multiply your weight by 15", but not "your nurse will multiply it" or "cells multiply"."""
    if not _DONE_FOR_YOU.isdisjoint(before) or "so" in sentence.keys.all:
        return False
    is_for_the_reader = instructs(sentence) or not {"you", "your", "dose"}.isdisjoint(
        sentence.forms
    )
    has_figure = any(numeral_at(sentence.keys, at) for at in range(len(sentence.tokens)))
    return is_for_the_reader and (
        has_figure or "by" in sentence.keys.all or "from" in sentence.keys.all
    )
