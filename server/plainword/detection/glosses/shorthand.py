"""Whether a gloss agrees with dosing shorthand on how often, how and when."""

import re

from plainword.language.spelled import phrase_keys
from plainword.language.words import Words
from plainword.vocabulary.abbreviations import SHORTHAND_KINDS
from plainword.vocabulary.tables import Vocabulary

_INTERVAL = re.compile(r"q(\d+)(h|d|w|min)[a-z]*", re.IGNORECASE)
_PERIODS = {"h": "hours", "d": "days", "w": "weeks", "min": "minutes"}
# In each, the named groups rule one another out.
_CHOICES = tuple(
    re.compile(rf"\b(?:{pattern})\b")
    for pattern in (
        "(?P<mouth>by mouth|swallowed)|(?P<vein>into (?:a|the|your) vein)"
        "|(?P<muscle>into (?:a|the|your) muscle)|(?P<skin>under (?:the|your) skin)"
        "|(?P<tongue>under (?:the|your) tongue)|(?P<rectum>(?:by|into) (?:the|your) rectum)",
        "(?P<before>before (?:every |a )?(?:meals?|food|eating))"
        "|(?P<after>after (?:every |a )?(?:meals?|food|eating))",
        "(?P<morning>(?:in the|every|each) morning)"
        "|(?P<night>(?:at|every|each) (?:night|bedtime)|(?:in the|every|each) evening)",
        "(?P<left>left eye)|(?P<right>right eye)|(?P<both>both eyes)",
    )
)
_TIMES_OF_DAY = frozenset("afternoon bedtime evening lunchtime midday morning night noon".split())


def directions_of(name: str, vocabulary: Vocabulary) -> list[str]:
    """The readings of some shorthand that a gloss can get wrong."""
    listed = vocabulary.abbreviations.get(name)
    if not listed:
        interval = _INTERVAL.fullmatch(name)
        return [f"every {interval[1]} {_PERIODS[interval[2].lower()]}"] if interval else []
    readings = listed.readings if listed.kind in SHORTHAND_KINDS else ()
    return [reading for reading in readings if any(_choices_in(reading, vocabulary))]


def agrees(name: str, gloss: list[str], vocabulary: Vocabulary, *, trailing: bool) -> bool | None:
    """None if the two do not speak of the same thing."""
    due = [
        _choices_in(" ".join(phrase_keys(r)), vocabulary) for r in directions_of(name, vocabulary)
    ]
    if not due:
        return None
    text = " ".join(gloss)
    verdicts = []
    for number, said in enumerate(_choices_in(text, vocabulary)):
        right = set().union(*(choices[number] for choices in due))
        # In "by mouth or through a drip (IV)" only the last words are the gloss.
        is_aside = (
            number
            and trailing
            and said.isdisjoint(right)
            and all(found.end() < len(text) for found in _CHOICES[number - 1].finditer(text))
        )
        if said and right and not is_aside:
            verdicts.append(not said.isdisjoint(right))
    return all(verdicts) if verdicts else None


def _choices_in(text: str, vocabulary: Vocabulary) -> list[set[object]]:
    """How many times a day it says, and then which of each of `_CHOICES`."""
    chosen: list[set[object]] = [{m.lastgroup for m in each.finditer(text)} for each in _CHOICES]
    # "morning and night" is twice a day, but "at night, before bedtime" is once.
    keys = text.split()
    times = len(_TIMES_OF_DAY.intersection(keys)) if "morning" in keys and "and" in keys else 0
    return [{times} if times > 1 else _times_a_day(text, vocabulary), *chosen]


def _times_a_day(text: str, vocabulary: Vocabulary) -> set[object]:
    """2 for "twice daily" and for "every 12 hours"."""
    from plainword.language.sentence import Sentence  # noqa: PLC0415 - few pages need it

    words = Words(text, vocabulary)
    quantities = Sentence.among(words, 0, len(words)).quantities if len(words) else ()
    return {q.value for q in quantities if q.dimension == "frequency" and not q.is_implied}
