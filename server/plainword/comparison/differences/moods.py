"""What a sentence does: instruct, send for help, or report a study."""

import re

from plainword.comparison.clauses import AUXILIARIES, COMMANDS, Clause
from plainword.comparison.statements import Statement

_DUTIES = re.compile(
    r"""\b(?: must | should | shall | ought | (?:need|needs|have|has) \s to | (?:is|are) \s (?:not \s)? to \s be | obliged
    | (?:is|are|be) \s (?:\w+ \s){0,2} (?: required | recommended | advised | instructed | indicated
        | necessary | essential | mandatory | needed | allowed | permitted | suitable | prescribed
        | taken | given | used | administered | applied | injected | continued | stopped | for \s use )
    | under \s no | on \s no \s account | npo | nbm | contraindicated | contraindications? | prohibited | forbidden | avoided | unsuitable
    | (?:is|are) \s not \s for | you \s (?:can|may|could) \s (?:not|only)
    | (?:can|may) \s (?:not \s)? be \s (?: taken | given | used | repeated | resumed | increased
        | reduced | stopped | administered | applied | removed | restarted | started | continued )
    )\b""",
    re.VERBOSE,
)
_PLAN = re.compile(
    r"\b(?:we (?:will|may)|(?:will|may) (?:be \w+(?:ed|en|ne)|need|have|add|give|prescribe))\b"
)
_OPENING_WORDS = (
    "(", ")", ",", ":", "-", "|", ".", ";", "—", "and", "or", "but", "then", "so", "please", "also",
    "always", "only", "just", "now", "first", "next", "immediately", "gently", "slowly", "however",
    "otherwise", "carefully", "promptly",
)  # fmt: skip
_OPENS_A_CLAUSE = frozenset(
    "after as before how it once sure that the they we what where while you your".split()
)
_HELPERS = frozenset(
    """111 112 911 999 000 advice ambulance anaesthetist anesthetist attention care casualty
    clinic clinician consultant dentist doctor ed emergency er gp help helpline hospital midwife
    nurse oncologist pharmacist pharmacy physician poison practitioner prescriber professional
    provider specialist staff surgeon surgery team unit us ward e assessment evaluation
    review""".split()
)
_SEEKING = frozenset(
    """alert ask attend call check consult contact dial discuss get go inform know mention need
    notify phone present report require return ring see seek speak talk telephone tell visit
    warrant come assess necessitate""".split()
)
_SURELY_SEEKING = frozenset("dial notify phone ring seek telephone".split())
_ENOUGH_IF_PRESSING = frozenset(("report", "call", "return"))
_NEEDING = frozenset(("need", "require", "warrant", "necessitate"))
_NOT_THE_READER = frozenset(("will", "we", "a", "the", "your", "by", "mobile", "next", "each"))
_URGENT = re.compile(
    r"""\b(?: immediate(?:ly)? | urgent(?:ly)? | at \s once | (?:right|straight) \s away | straightaway
    | stat | emergency | ambulance | 999 | 911 | 112 | without \s delay | a \s and \s e | er | ed )\b""",
    re.VERBOSE,
)
_SOON = re.compile(
    r"\b(?:now|soon|quick(?:ly)?|prompt(?:ly)?|today|same|fast|wait|delay|hospital)\b"
)
_STUDY = re.compile(
    r"""\b(?: stud(?:y|ies) | trials? | randomi[sz]ed | randomly | placebo | participants | subjects
    | volunteers | mice | rats | animals | groups? | cohort | mean | median | ci | versus | vs
    | compared | n \s = | p \s [<=] | were | incidence | respectively )\b""",
    re.VERBOSE,
)


def is_command(statement: Statement, clause: Clause) -> bool:
    """Whether a clause is in the imperative."""
    keys = statement.keys
    starts = [clause.first] + [at for at in range(clause.first, clause.stop) if keys[at] in ":,"]
    for start in starts if clause.role != "condition" else ():
        at = keys.past(start, *_OPENING_WORDS)
        if at >= clause.stop:
            continue
        if keys.text(at, at + 2) == "do not" or keys[at] == "never":
            return True
        if keys[at] in COMMANDS and not _is_subject(statement, at, clause.stop):
            return True
    return False


def _is_subject(statement: Statement, at: int, stop: int) -> bool:
    """As "Change" is in "Change in pain was small"."""
    keys = statement.keys
    for following in range(at + 1, stop):
        if keys[following] in AUXILIARIES - {"be", "have", "do", "need"}:
            return True
        if keys[following] in _OPENS_A_CLAUSE:
            break
    return keys[at + 1] in ("of", "frequency", "results", "group")


def is_instruction(statement: Statement, clause: Clause) -> bool:
    """Whether a clause says what is to be done, or what may be."""
    keys = statement.keys
    if is_command(statement, clause) or _DUTIES.search(keys.text(clause.first, clause.stop)):
        return clause.role != "condition"
    return any(
        keys[at] == "you" and keys[at + 1] in ("can", "may", "could") and keys[at + 2] in COMMANDS
        for at in range(clause.first, clause.stop)
    )


def instructs(statement: Statement) -> bool:
    """Whether any of its clauses is an instruction."""
    return any(is_instruction(statement, clause) for clause in statement.clauses)


def is_a_plan(statement: Statement) -> bool:
    """Whether it tells the reader what will be done to them, or what they will need."""
    return bool(_PLAN.search(_text(statement)))


def sends_for_help(statement: Statement) -> bool:
    """Whether it tells the reader to turn to someone."""
    if statement.words.isdisjoint(_SEEKING):
        return False
    keys, base = statement.keys, statement.meanings.vocabulary.forms.base
    for at in range(len(keys)):
        if (verb := base(keys[at])) not in _SEEKING or keys[at - 1] in _NOT_THE_READER:
            continue
        # In the passive the helper may come first.
        is_passive = verb != keys[at] or verb == "know"
        near = keys.text(at - 6 * is_passive, at + 8).split()
        has_helper = not _HELPERS.isdisjoint(near) or verb in _SURELY_SEEKING
        if verb in _NEEDING:
            is_asked = is_urgent(statement) or not {"medical", "same"}.isdisjoint(near)
        else:
            is_asked = instructs(statement) and (verb != "check" or keys[at + 1] == "with")
        is_pressing = is_urgent(statement) or "if" in statement.words or keys[at + 1] == "any"
        if is_asked and (has_helper or (verb in _ENOUGH_IF_PRESSING and is_pressing)):
            return True
    return False


def names_a_helper(statement: Statement) -> bool:
    """A looser test than `sends_for_help`, for a rewrite that may have put it another way."""
    words = statement.words
    return not words.isdisjoint(_SEEKING) and (
        not words.isdisjoint(_HELPERS) or is_urgent(statement)
    )


def is_about_help(key: str) -> bool:
    """Whether a word belongs to a call for help, and not to its reason."""
    return (
        key in _HELPERS
        or key in _SEEKING
        or key in ("medical", "room", "away", "straight", "right")
        or bool(_URGENT.match(key))
    )


def is_urgent(statement: Statement) -> bool:
    """Whether it says "at once" or the like."""
    return bool(_URGENT.search(_text(statement)))


def presses(statement: Statement) -> bool:
    """A looser test than `is_urgent`."""
    heading = " ".join(token.key for token in statement.sentence.heading)
    text = f"{heading} {_text(statement)}"
    return bool(_URGENT.search(text) or _SOON.search(text))


def reports_a_study(statement: Statement) -> bool:
    """Its doses and times are what others were given, and not what the reader is to do."""
    is_told = "you" in statement.words or "your" in statement.words or instructs(statement)
    return not is_told and bool(_STUDY.search(_text(statement)))


def _text(statement: Statement) -> str:
    return statement.keys.text(0, len(statement.keys))
