"""Cut a sentence into clauses, so that a "not" or an "if" is known by what it governs."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, cast

from plainword.language.classes import (
    AUXILIARIES,
    COMMANDS,
    FUNCTION_WORDS,
    MODALS,
    NEGATORS,
    SUBJECTS,
)
from plainword.language.keys import Keys
from plainword.lists import class_of_words, cues

ClauseRole = Literal["main", "condition", "aside", "other"]


_OPENERS = cast("dict[str, ClauseRole]", cues("clause opener") | dict.fromkeys(";|.—!?", "main"))
_SUBJECTS = SUBJECTS | {"there", "this"}
_COMMAND_STARTS = frozenset(("do", "never", "please", "always", "only"))
_BEFORE_A_VERB = AUXILIARIES | _SUBJECTS | class_of_words("before-no-command") | {",", "-"}
_AFTER_A_CONJUNCTION = frozenset(("that", "the", "you", "your", "it", "they", "all", "there"))
_COMMA_REACH = 12
_ASKING = frozenset(
    "ask assess check decide determine establish know out see sure unclear unknown".split()
)
_NEGATIVE = NEGATORS | {"avoid"}
_MAY_START = class_of_words("joining-words").union(",:-", (cue.split()[0] for cue in _OPENERS))


class Clause(NamedTuple):
    """`first` and `stop` are indexes of its sentence's tokens."""

    first: int
    stop: int
    role: ClauseRole
    opener: str
    """The word or words that it starts with, if they are what makes it a clause."""


def clauses_of(keys: Keys) -> list[Clause]:
    """In order of their starts. What is in brackets is a clause inside the one around it."""
    outside: list[int] = []
    asides: list[list[int]] = []
    depth = 0
    for at in range(len(keys)):
        asides += [[]] if keys[at] == "(" and not depth else []
        depth += keys[at] == "("
        (asides[-1] if depth else outside).append(at)
        depth -= keys[at] == ")" and depth > 0
    clauses = list(_clauses_among(keys, outside))
    for aside in asides:
        inner = _clauses_among(keys, aside)
        clauses += (c if c.role == "condition" else c._replace(role="aside") for c in inner)
    return sorted(clauses)


def may_command(keys: Keys, at: int) -> bool:
    """Whether a word is such a verb. One that is not listed is known by its object: "clamp it"."""
    key = keys[at]
    if key in COMMANDS:
        return True
    has_object = keys[at + 1] in ("it", "them") and keys[at + 2] in (".", "")
    is_inflected = key.endswith(("s", "ed", "ing", "ly"))
    return has_object and key.isalpha() and key not in FUNCTION_WORDS and not is_inflected


def _clauses_among(sentence: Keys, indexes: list[int]) -> Iterator[Clause]:
    keys = sentence if len(indexes) == len(sentence) else Keys([sentence[at] for at in indexes])
    first, at = 0, 0
    role: ClauseRole = "main"
    opener = ""
    while at < len(keys):
        if keys[at] not in _MAY_START and role != "condition":
            at += 1
            continue
        found = _opener(keys, at)
        length = found[1].count(" ") + 1 if found else 1
        if found := found or _joint(keys, first, at, role):
            if at > first:
                yield Clause(indexes[first], indexes[at - 1] + 1, role, opener)
            first, (role, opener) = at, found
        at += length
    if indexes:
        yield Clause(indexes[first], indexes[-1] + 1, role, opener)


def _opener(keys: Keys, at: int) -> tuple[ClauseRole, str] | None:
    key, before, following = keys[at], keys[at - 1], keys[at + 1]
    is_statement = "," in keys.all and keys[len(keys) - 1] != "?"
    if at == 0 and key in ("should", "where") and is_statement:
        return "condition", key
    if key in ("once", "provided", "providing"):
        is_conjunction = following in _AFTER_A_CONJUNCTION and before not in ("at", "only")
        is_conjunction |= key != "once" and before == "," and following in ("a", "an", "no")
        return ("condition", key) if is_conjunction else None
    if key == "so" and before != "," and following not in (*_SUBJECTS, "that", "long"):
        return None
    for phrase in (keys.text(at, at + 3), keys.text(at, at + 2), key):
        if role := _OPENERS.get(phrase):
            # "Check if it is shut" sets no condition.
            return "other" if role == "condition" and before in _ASKING else role, phrase
    return None


def _joint(keys: Keys, first: int, at: int, role: ClauseRole) -> tuple[ClauseRole, str] | None:
    """Where a clause starts with no conjunction of its own."""
    key, before, following = keys[at], keys[at - 1], keys[at + 1]
    if at == first or (at == first + 1 and not keys[first].isalpha()):
        return None
    is_bare_not = key == "not" and before in (",", "and")
    if (key == "without" and before != "or") or (key, following) == ("with", "no") or is_bare_not:
        return None if before == "but" else ("other", key)
    has_subject = key in ("before", "after", "since", "as") and following in _SUBJECTS - {"this"}
    if has_subject or (
        before == "," and (key == "since" or (key == "as" and _has_verb(keys, at + 1)))
    ):
        return "other", key
    if key in (",", "and", "or", ":", "-"):
        return _after_separator(keys, first, at, role)
    # "If you feel sick do not drive" lacks its comma.
    is_command = key in COMMANDS or (key, following) == ("do", "not") or key == "never"
    is_statement = key in _SUBJECTS and following in MODALS and before not in ("that", "think")
    is_late = at > first + 2 and before not in _BEFORE_A_VERB and first == 0
    has_comma = "," in keys.among(at, at + _COMMA_REACH)
    if role == "condition" and is_late and (is_command or is_statement) and not has_comma:
        return "main", ""
    return None


def _after_separator(
    keys: Keys, first: int, at: int, role: ClauseRole
) -> tuple[ClauseRole, str] | None:
    key = keys[at]
    start = keys.past(at + 1, "and", "also", "immediately")
    following = keys[start]
    so_far = keys.among(first, at)
    is_negative = not _NEGATIVE.isdisjoint(so_far)
    if key == "-" and following != "do" and not (following == "avoid" or following in _SUBJECTS):
        return None
    has_subject = following in _SUBJECTS or (
        following in ("the", "your") and _has_verb(keys, start)
    )
    is_fronted = role != "main" and (
        first == 0 or _OPENERS.get(keys[first - 1]) == "main" or role == "other"
    )
    if has_subject or following in _COMMAND_STARTS or following in AUXILIARIES or following == "no":
        goes_on = role == "condition" and (
            key in ("and", "or") or keys[at + 1] in ("and", "or") or not is_fronted
        )
        if key == ":" and following not in _COMMAND_STARTS and role == "condition":
            return None
        return ("condition" if goes_on and following not in _COMMAND_STARTS else "main"), key
    if may_command(keys, start):
        # "Do not crush, split or chew" is one prohibition.
        is_listed = key in ("or", ":") or (key == "," and " or " in keys.text(start, start + 8))
        if (is_negative and is_listed and role == "main") or (role == "condition" and key == "or"):
            return None
        is_trailing = role == "condition" and not is_fronted and key != "and"
        return None if is_trailing else ("main", key)
    if (
        (key == "," and (is_fronted or (is_negative and keys[start + 1] in MODALS)))
        or (key == ":" and role != "condition")
    ) and _has_verb(keys, start):
        return "main", key
    if key == "and" and (is_negative or keys[at - 1] == ",") and _has_verb(keys, start):
        return role, key
    return None


def _has_verb(keys: Keys, start: int) -> bool:
    for at in range(start, start + 6):
        if keys[at] in AUXILIARIES:
            return True
        if keys[at] in (",", "and", "or", "that", "who", "which", "if", "you", "("):
            break
    return False
