"""Whether a clause is negated, and whether it forbids."""

import re

from plainword.language.classes import NEGATORS
from plainword.language.clauses import Clause
from plainword.language.moods import is_instruction
from plainword.language.sentence import Sentence, remembered
from plainword.lists import any_of, class_of_words, cues

NOTHING_BY_MOUTH = ("npo", "nbm")
NEGATIVE_WORDS = frozenset(cue for cue, how in cues("negation").items() if how == "negative word")
""" "avoid", "unable", "stay away" and the like. After a "not" they cancel it."""

_FIGURES = (cue for cue, how in cues("negation").items() if how == "figure of speech")
_NO_NEGATION = re.compile(rf"{any_of(_FIGURES)}\b|no \. \d")
_ASKING = class_of_words("before-advice-to-avoid")
_KEEPING = ("keep", "keeping", "kept", "stay", "store", "stored", "hold")
_MAY_NEGATE = NEGATORS.union(_KEEPING, (phrase.split()[0] for phrase in NEGATIVE_WORDS))
_NOTICE = re.compile(
    r"(?:no (?:\w+ )?(?:\w+ing|alcohol|food|sex|sport)|(?:nothing|nil) (?:to|by)|not (?:to|for))\b"
)
_NOT_TO_BE_LEFT = re.compile(r"\b(?:not|never) (?:be )?(?:skip|omit|withh)")
# These state a fact, or lift a duty: "no need to fast", "unable to walk".
_NO_BAN = re.compile(
    rf"""(?:no|not) \s (?:\w+ \s){{0,5}} (?: need(?:ed)? | necessary | required | indicated
    | have \s to )\b
    | {any_of(class_of_words("no-ban"))}
    | no \s (?! circumstances | account | time | one | \w+ \s (?:should|must) )""",
    re.VERBOSE,
)
_CANCELLING_REACH = 3


@remembered
def negators_of(sentence: Sentence) -> dict[Clause, list[int]]:
    """For each clause, the tokens that negate it. Those of "do not avoid" cancel."""
    keys = sentence.keys
    negators: dict[Clause, list[int]] = {clause: [] for clause in sentence.clauses}
    for at in (at for at, key in enumerate(keys.all) if key in _MAY_NEGATE):
        clause = sentence.clause_at(at)
        found = negators[clause]
        if keys[at] in NEGATORS:
            found += [] if _is_figure_of_speech(sentence, at) else [at]
        elif keys[at] in NEGATIVE_WORDS or _phrase_at(sentence, at) in NEGATIVE_WORDS:
            is_near = found and at - found[-1] <= _CANCELLING_REACH
            if is_near and keys[found[-1]] in NEGATORS and ":" not in keys.among(found[-1], at):
                found.pop()
            elif not _is_purpose(sentence, clause, at):
                found.append(at)
    return negators


def is_negated_at(sentence: Sentence, at: int) -> bool:
    """Whether a clause that holds a token is negated."""
    return any(found for c, found in negators_of(sentence).items() if c.first <= at < c.stop)


def is_prohibition(sentence: Sentence, clause: Clause) -> bool:
    """Whether a clause says what must not be done. "You do not need to" forbids nothing."""
    negators = negators_of(sentence)[clause]
    if not negators and _NOT_TO_BE_LEFT.search(sentence.keys.text(clause.first, clause.stop)):
        return is_instruction(sentence, clause)
    if not negators or clause.role == "condition" or clause.opener in ("without", "with"):
        return False
    text = sentence.keys.text(negators[0], clause.stop)
    if negators[0] <= clause.first + 1 and _NOTICE.match(text):
        return True
    return is_instruction(sentence, clause) and not _NO_BAN.match(text)


def _phrase_at(sentence: Sentence, at: int) -> str:
    """ "Keep the vial away", "kept off" and "stay out of" are all "keep away"."""
    keys = sentence.keys
    following = keys.among(at + 1, at + _CANCELLING_REACH + 2)
    is_parted = "away" in following or "off" in following or "out of" in " ".join(following)
    return "keep away" if keys[at] in _KEEPING and is_parted else keys.text(at, at + 2)


def _is_figure_of_speech(sentence: Sentence, at: int) -> bool:
    keys = sentence.keys
    is_either_way = keys[at - 1] == "or" and (keys[at] == "not" or keys[at - 2] == "with")
    if is_either_way or keys.text(at, at + 3) == "without or with":
        return True
    in_bound = any(q.first <= at < q.stop for q in sentence.quantities if not q.is_implied)
    return in_bound or bool(_NO_NEGATION.match(keys.text(at, at + 3)))


def _is_purpose(sentence: Sentence, clause: Clause, at: int) -> bool:
    if sentence.keys.text(at - 1, at + 1) != "to avoid":
        return False
    return _ASKING.isdisjoint(sentence.keys.among(max(clause.first, at - 4), at))
