"""The directions in a sentence: words that have an opposite, and jargon that holds one."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from plainword.comparison.ideas import Idea
from plainword.comparison.meanings import Meanings, Paraphrase, longest_phrase
from plainword.comparison.statements import Statement
from plainword.language.classes import NEGATORS
from plainword.language.sentence import remembered
from plainword.lists import any_of, class_of_words

_EVENTS = f"{any_of(class_of_words('timed-events'))}.*"
_TRUE_PREFIX = f"(?!{any_of(class_of_words('false-prefixes'))})"
# A group holds what the word is about.
_AFFIXES = {
    "high": re.compile(_TRUE_PREFIX + "hyper(.{4,})|poly(uri|dips|cyth).*"),
    "low": re.compile(_TRUE_PREFIX + "hypo(.{4,})|oligo?(ur|men|hyd).*|(.+)peni[ac]"),
    "fast": re.compile("tachy(.{4,})"),
    "slow": re.compile("brady(?!kinin)(.{4,})"),
    "before": re.compile(f"(?:pre|ante){_EVENTS}"),
    "after": re.compile(f"post{_EVENTS}"),
}
_PARTICLES = frozenset(("on", "off", "in", "out", "up", "down"))
_BEFORE_A_NOUN = frozenset("a an any each the this your".split())
_NO_DIRECTION = class_of_words("no-direction")
_ABOUT_RISK = frozenset(("likely", "chance"))
_SHORTEST_AFFIXED = 6
_ANY_TOPIC = frozenset(("blood", "body", "level", "levels", "normal", "amount"))
_GLOSS_REACH = 8
_MOST_TOPIC_WORDS = 4
_KEPT = 1 << 12


class Pole(NamedTuple):
    """`axis` is the number of a listed pair of opposites, and its sign says which of the two."""

    first: int
    stop: int
    axis: int
    topic: tuple[str, ...] = ()
    """If it comes from what an idea means, the words that the idea is about."""


@remembered
def sides_in(statement: Statement) -> list[Pole]:
    """In order. Those that only bound a number are left to that."""
    keys, meanings = statement.keys, statement.meanings
    stated = (
        q
        for q in statement.quantities
        if q.bound or not (q.is_implied or q.dimension == "frequency")
    )
    counted = {at for quantity in stated for at in range(quantity.first, quantity.stop)}
    ideas = {idea.at: idea for idea in statement.ideas}
    found: list[Pole] = []
    free = 0
    for at, key in enumerate(keys.all):
        if at < free or at in counted:
            continue
        is_listed = meanings.facts(key).starts_contrast
        here = list(_listed(statement, at)) if is_listed else []
        idea = None if here else ideas.get(at)
        if idea and (idea.notion.paraphrases or len(key) > _SHORTEST_AFFIXED):
            here = _inside(statement, idea)
        found += here
        free = max((side.stop for side in here), default=free)
    return found


def _listed(statement: Statement, at: int) -> Iterator[Pole]:
    keys, meanings = statement.keys, statement.meanings
    length, axes = _axes(tuple(keys.among(at, at + 4)), meanings)
    if length == 1 and (parted := _parted_verb(statement, at)):
        yield from parted
    elif length > 1 or _NO_DIRECTION.isdisjoint(
        (f"{keys[at]}* {keys[at + 1]}", f"{keys[at - 1]} {keys[at]}*")
    ):
        topic = ("risk",) * (keys[at + 1] in _ABOUT_RISK)
        yield from (Pole(at, at + length, axis, topic) for axis in axes)


def _parted_verb(statement: Statement, at: int) -> list[Pole]:
    """ "Turn the pump off"."""
    keys, meanings = statement.keys, statement.meanings
    for end in range(at + 2, at + 6):
        is_particle = keys[end + 1] not in _BEFORE_A_NOUN and (
            not keys[end + 1].isalpha()
            or not meanings.facts(keys[end + 1]).weight
            or keys[end + 1] in ("before", "after")
        )
        if keys[end] in _PARTICLES and is_particle:
            axes = meanings.relations.contrasts(f"{meanings.facts(keys[at]).base} {keys[end]}")
            return [Pole(at, end + 1, axis) for axis in axes or ()]
    return []


@lru_cache(_KEPT)
def _axes(keys: tuple[str, ...], meanings: Meanings) -> tuple[int, tuple[int, ...]]:
    """Of the longest listed phrase that starts the keys, as written or in base forms."""
    bases = [meanings.facts(key).base for key in keys]
    found = (longest_phrase(forms, 0, meanings.relations.contrasts) for forms in (keys, bases))
    return max(found, key=lambda phrase: (bool(phrase[1]), phrase[0]))


def _inside(statement: Statement, idea: Idea) -> list[Pole]:
    key, meanings = statement.keys[idea.at], statement.meanings
    paraphrases = tuple(paraphrase for paraphrase, _ in idea.notion.paraphrases)
    axes, topic = _meant_by(key, paraphrases, meanings)
    stop = longest_phrase(statement.keys.all, idea.at, meanings.paraphrases)[0] if axes else 0
    return [Pole(idea.at, stop, axis, topic) for axis in axes]


@lru_cache(_KEPT)
def _meant_by(
    key: str, paraphrases: tuple[Paraphrase, ...], meanings: Meanings
) -> tuple[list[int], tuple[str, ...]]:
    axes: set[int] = set()
    topic: list[str] = []
    for word, pattern in _AFFIXES.items():
        if affixed := pattern.fullmatch(key):
            axes.update(meanings.relations.contrasts(word) or ())
            topic += filter(None, affixed.groups())
    is_timed = axes and not topic
    for paraphrase in [p for p in paraphrases if p.is_exact] or paraphrases[:1]:
        keys = paraphrase.keys[:_GLOSS_REACH]
        for at, word in enumerate(keys):
            if word in NEGATORS:
                break
            found = _axes(keys[at : at + 4], meanings)[1]
            # Far into an explanation, a direction is seldom the point of the idea.
            is_marked = "too" in keys[at - 1 : at + 1] or "than" in keys[at + 1 : at + 2]
            if paraphrase.is_exact or is_marked or (axes and not is_timed):
                axes.update(found)
            if not found and word in paraphrase.content:
                topic.insert(len(topic) - bool(axes and topic), word)
    topic = [] if is_timed else [word for word in topic if word not in _ANY_TOPIC] or topic
    one_sided = sorted(axis for axis in axes if -axis not in axes)
    return one_sided, tuple(dict.fromkeys(topic))[:_MOST_TOPIC_WORDS]
