"""What a sentence does: instruct, announce a plan, or report a study."""

import re

from plainword.comparison.clauses import AUXILIARIES, COMMANDS, Clause, may_command
from plainword.comparison.keys import Keys
from plainword.comparison.statements import Statement, remembered
from plainword.lists import class_of_words

_DUTIES = re.compile(
    r"""\b(?: must | should | shall | ought | obliged | (?:need|needs|have|has) \s to
    | (?:is|are) \s (?:not \s)? to \s be | (?:is|are) \s not \s for
    | (?:is|are|be) \s (?:\w+ \s){0,2} (?: required | recommended | advised | instructed
        | indicated | necessary | essential | imperative | mandatory | needed | allowed | permitted
        | suitable | prescribed | taken | given | administered | applied | injected | continued
        | stopped )
    | contraindicated | contraindications? | prohibited | forbidden | unsuitable | npo | nbm
    | under \s no | on \s no \s account | you \s (?:can|may|could) \s (?:not|only)
    | (?:can|may) \s (?:not \s)? be \s (?: taken | given | used | repeated | resumed | increased
        | reduced | stopped | administered | applied | removed | restarted | started | continued
        | left )
    )\b""",
    re.VERBOSE,
)
_PLAN = re.compile(
    r"\b(?:we (?:will|may)|(?:will|may) (?:be \w+(?:ed|en|ne)|need|have|add|give|prescribe))\b"
)
_STUDY = re.compile(
    r"""\b(?: stud(?:y|ies) | trials? | randomi[sz]ed | randomly | placebo | participants | subjects
    | volunteers | mice | rats | animals | groups? | cohort | mean | median | ci | versus | vs
    | compared | n \s = | p \s [<=] | were | incidence | respectively | investigated
    | blind | \d+ \s patients )\b""",
    re.VERBOSE,
)
_OPENING_WORDS = (*"(),:-|.;—", *tuple(class_of_words("before-a-command")))
_OPENS_A_CLAUSE = class_of_words("after-a-command")
_PEOPLE = frozenset(("you", "child", "baby", "they", "he", "she"))
_FINITE = AUXILIARIES - {"be", "have", "do", "need"}
_AFTER_A_NOUN = frozenset(("of", "frequency", "results", "group", ":"))


def is_command(statement: Statement, clause: Clause) -> bool:
    """Whether a clause is in the imperative."""
    keys, first = statement.keys, statement.clauses[0]
    if clause.role == "condition":
        return False
    # "They may help, and do not hurt" commands nothing.
    is_joined = clause.first > first.first and "and" in keys.among(clause.first, clause.first + 2)
    if (
        is_joined
        and clause.opener in ("and", ",")
        and statement.words.isdisjoint(("you", "your", "if"))
    ):
        earlier = (other for other in statement.clauses if other.first < clause.first)
        if not any(_starts_a_command(keys, other) or _is_a_duty(keys, other) for other in earlier):
            return False
    return _starts_a_command(keys, clause)


def is_instruction(statement: Statement, clause: Clause) -> bool:
    """Whether a clause says what is to be done, or what may be."""
    if clause.role == "condition":
        return False
    keys = statement.keys
    if is_command(statement, clause) or _is_a_duty(keys, clause):
        return True
    return not statement.words.isdisjoint(("you", "your")) and any(
        keys[at] in _PEOPLE and keys[at + 1] in ("can", "may", "could") and keys[at + 2] in COMMANDS
        for at in range(clause.first, clause.stop)
    )


@remembered
def instructs(statement: Statement) -> bool:
    """Whether any of its clauses is an instruction."""
    return any(is_instruction(statement, clause) for clause in statement.clauses)


def is_a_plan(statement: Statement) -> bool:
    """Whether it tells the reader what will be done to them, or what they will need."""
    return bool(_PLAN.search(statement.text))


@remembered
def reports_a_study(statement: Statement) -> bool:
    """Its doses and times are what others were given, and not what the reader is to do."""
    is_addressed = "you" in statement.words or "your" in statement.words
    return not is_addressed and bool(_STUDY.search(statement.text)) and not instructs(statement)


def _starts_a_command(keys: Keys, clause: Clause) -> bool:
    pauses = (at for at in range(clause.first, clause.stop) if keys[at] in (":", ","))
    starts = (keys.past(start, *_OPENING_WORDS) for start in (clause.first, *pauses))
    return any(
        keys[at] == "never"
        or (keys[at], keys[at + 1]) == ("do", "not")
        or (may_command(keys, at) and not _is_subject(keys, at, clause.stop))
        for at in starts
        if at < clause.stop
    )


def _is_a_duty(keys: Keys, clause: Clause) -> bool:
    return bool(_DUTIES.search(keys.text(clause.first, clause.stop)))


def _is_subject(keys: Keys, at: int, stop: int) -> bool:
    """As "Change" is in "Change in pain was small"."""
    for following in keys.among(at + 1, stop):
        if following in _FINITE:
            return True
        if following in _OPENS_A_CLAUSE:
            break
    # A list may follow "Avoid:" or "Take:".
    return keys[at + 1] in _AFTER_A_NOUN and keys[at] not in (
        "avoid",
        "take",
        "start",
        "stop",
        "call",
    )
