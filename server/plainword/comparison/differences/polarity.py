"""Whether a clause is negated, and whether it forbids."""

import re

from plainword.comparison.clauses import Clause
from plainword.comparison.differences.moods import is_instruction
from plainword.comparison.statements import Statement, remembered

NOTHING_BY_MOUTH = ("npo", "nbm")

_NEGATORS = frozenset("not no never none nor neither without nothing nobody nil".split())
NEGATIVE_WORDS = frozenset(
    """absent abstain abstinence avoid avoidance avoided avoiding avoids banned contraindicated
    contraindication contraindications denied denies deny denying devoid discouraged forbidden
    impossible inadvisable incapable incompatible omit omitted prohibited refrain
    skip unable unsuitable withheld withhold""".split()
).union(NOTHING_BY_MOUTH)
_NEGATIVE_PHRASES = frozenset(
    (
        *("stay away", "keep away", "stay off", "steer clear", "ruled out", "rules out"),
        *("negative for", "free of", "free from", "absence of"),
        *("fail to", "fails to", "failed to", "advise against", "advised against", "excluded from"),
    )
)
_NO_NEGATION = re.compile(
    r"""not \s (?: only | just | forget | hesitate | worry | panic | delay | surprising\w*
                 | be \s (?: afraid | alarmed ) )\b
    | no \s (?: matter | \. | doubt ) | without \s (?: delay | fail ) | never \s forget""",
    re.VERBOSE,
)
# After one of these, "to avoid" is what is asked. Elsewhere it is a purpose, and forbids nothing.
_ASKING = frozenset(
    """advise advised are best better foods have important instructed is medicines need patients
    sure things told try what wise""".split()
)


_MAY_NEGATE = _NEGATORS.union(NEGATIVE_WORDS, (phrase.split()[0] for phrase in _NEGATIVE_PHRASES))
_NOTICE = re.compile(
    r"(?:no (?:\w+ )?(?:\w+ing|alcohol|food|sex|sport)|(?:nothing|nil) (?:to|by)|not (?:to|for))\b"
)
_NOT_TO_BE_LEFT = re.compile(r"\b(?:not|never) (?:be )?(?:skip|omit|withh)")
_NO_BAN = re.compile(
    r"""(?:no|not) \s (?:\w+ \s){0,5} (?: need | needed | necessary | required | have \s to )\b
    | absen | unable | impossible | incapable | fail | den[iy] | negative | rule | free | devoid
    | no \s (?! circumstances | account | time | one | \w+ \s (?:should|must) )""",
    re.VERBOSE,
)
_CANCELLING_REACH = 3


@remembered
def negators_of(statement: Statement) -> dict[Clause, list[int]]:
    """For each clause, the tokens that negate it. Those of "do not avoid" cancel."""
    keys = statement.keys
    negators: dict[Clause, list[int]] = {clause: [] for clause in statement.clauses}
    for at in (at for at, key in enumerate(keys.all) if key in _MAY_NEGATE):
        clause = statement.clause_at(at)
        found = negators[clause]
        if keys[at] in _NEGATORS:
            found += [] if _is_figure_of_speech(statement, at) else [at]
        elif keys[at] in NEGATIVE_WORDS or _phrase_at(statement, at) in _NEGATIVE_PHRASES:
            is_near = found and at - found[-1] <= _CANCELLING_REACH
            if is_near and keys[found[-1]] in _NEGATORS and ":" not in keys.among(found[-1], at):
                found.pop()
            elif not _is_purpose(statement, clause, at):
                found.append(at)
    return negators


def is_negated_at(statement: Statement, at: int) -> bool:
    """Whether a clause that holds a token is negated."""
    return any(found for c, found in negators_of(statement).items() if c.first <= at < c.stop)


def is_prohibition(statement: Statement, clause: Clause) -> bool:
    """Whether a clause says what must not be done. "You do not need to" forbids nothing."""
    negators = negators_of(statement)[clause]
    if not negators and _NOT_TO_BE_LEFT.search(statement.keys.text(clause.first, clause.stop)):
        return is_instruction(statement, clause)
    if not negators or clause.role == "condition" or clause.opener in ("without", "with"):
        return False
    text = statement.keys.text(negators[0], clause.stop)
    if negators[0] <= clause.first + 1 and _NOTICE.match(text):
        return True
    return is_instruction(statement, clause) and not _NO_BAN.match(text)


def _phrase_at(statement: Statement, at: int) -> str:
    """ "Keep the vial away" is "keep away"."""
    keys = statement.keys
    is_parted = keys[at] == "keep" and "away" in keys.among(at, at + _CANCELLING_REACH + 2)
    return "keep away" if is_parted else keys.text(at, at + 2)


def _is_figure_of_speech(statement: Statement, at: int) -> bool:
    keys = statement.keys
    is_either_way = keys[at - 1] == "or" and (keys[at] == "not" or keys[at - 2] == "with")
    if is_either_way or keys.text(at, at + 3) == "without or with":
        return True
    in_bound = any(q.first <= at < q.stop for q in statement.quantities if not q.is_implied)
    return in_bound or bool(_NO_NEGATION.match(keys.text(at, at + 3)))


def _is_purpose(statement: Statement, clause: Clause, at: int) -> bool:
    if statement.keys.text(at - 1, at + 1) != "to avoid":
        return False
    return _ASKING.isdisjoint(statement.keys.among(max(clause.first, at - 4), at))
