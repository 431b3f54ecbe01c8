"""Whether a clause is negated, and the words that may stand in for a negation."""

import re
from functools import lru_cache

from plainword.comparison.clauses import Clause
from plainword.comparison.meanings import Meanings
from plainword.comparison.statements import Statement
from plainword.comparison.stems import STOP_WORDS

NOTHING_BY_MOUTH = ("npo", "nbm")

_NEGATORS = frozenset("not no never none nor neither without nothing nobody nil".split())
_NEGATIVE_WORDS = frozenset(
    """abstain abstinence avoid avoidance avoided avoiding avoids banned contraindicated
    contraindication contraindications denied denies deny denying devoid discouraged forbidden
    inadvisable incompatible omit omitted prohibited refrain unable unsuitable withheld withhold
    """.split()
).union(NOTHING_BY_MOUTH)
_NEGATIVE_PHRASES = frozenset(
    (
        *("stay away", "keep away", "stay off", "steer clear", "ruled out", "rules out"),
        *("negative for", "free of", "free from", "absence of"),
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
# These turn round the word that they govern, as "stop" does in "stop driving".
_REVERSING = frozenset(
    """absent against away bar barely beware cease clear decline defer delay difficult difficulty
    discontinue except exclude fail failure few forget free hard hardly impossible instead lack
    little lose loss miss negative non off out pause poor postpone prevent quit rare rarely rather
    refuse regardless resistant seldom skip stop struggle suspend trouble unlikely wrong""".split()
)
# These only stand in for a negation and its word together: "own" for "do not share".
_STAND_INS = (
    _REVERSING
    | _NEGATIVE_WORDS
    | frozenset(
        """alone apart comparable confidential debate deficiency deficient despite doubt dry
    dysfunction empty equal error exclusion false fast foreign harmless hold impair impairment
    independent insufficiency intact keep leave less limit limited low maintain mask naive neutral
    normal only optional own placebo private protect remain remove resist rule same separate
    similar stable stay unless until voluntary whole""".split()
    )
)
_TURNING = frozenset(
    "before except exclusively first instead only rather solely till unless until wait".split()
)
_PREFIXES = ("un", "non", "in", "im", "ir", "il", "dis", "a")
_NO_PREFIX = ("under", "unless", "until", "unit", "unique", "unwind", "undo")
_DENYING = frozenset(("no", "not", "without", "never", "nothing", "lack", "unable", "cannot"))
_SHORTEST_ROOT = 4
_CANCELLING_REACH = 3
_GLOSS_OPENING = 3
_KEPT = 1 << 13


def negators_in(statement: Statement, clause: Clause) -> list[int]:
    """The tokens that negate a clause. Those of "do not avoid" cancel."""
    keys = statement.keys
    found: list[int] = []
    for at in range(clause.first, clause.stop):
        if statement.clause_at(at) != clause:
            continue
        if keys[at] in _NEGATORS:
            found += [] if _is_figure_of_speech(statement, at) else [at]
        elif _is_negative_word(statement, at):
            is_near = found and at - found[-1] <= _CANCELLING_REACH
            if is_near and keys[found[-1]] in _NEGATORS and ":" not in keys.text(found[-1], at):
                found.pop()
            elif not _is_purpose(statement, clause, at):
                found.append(at)
    return found


def is_negated_at(statement: Statement, at: int) -> bool:
    """Whether a clause that holds a token is negated."""
    return any(negators_in(statement, c) for c in statement.clauses if c.first <= at < c.stop)


def turns_a_sentence(word: str) -> bool:
    """ "Do not stop unless you are told to" may become "Stop only if you are told to"."""
    return word in _TURNING


def is_reversing(statement: Statement, at: int) -> bool:
    """Whether a word negates the one that it governs: "stop", "rarely", "lack"."""
    key = statement.keys[at]
    return key in _REVERSING or statement.meanings.vocabulary.forms.base(key) in _REVERSING


def is_stand_in(statement: Statement, at: int) -> bool:
    """Whether a word could say what a negation and another word do: "painless", "own"."""
    key = statement.keys[at]
    if key in _STAND_INS or statement.meanings.vocabulary.forms.base(key) in _STAND_INS:
        return True
    glosses = (p.keys for term in statement.terms_in(at, at + 1) for p in term.meaning.paraphrases)
    return bool(denied_by(statement, at)) or any(not _DENYING.isdisjoint(keys) for keys in glosses)


def denied_by(statement: Statement, at: int) -> tuple[str, ...]:
    """The words that a negative word denies: "safe" for "unsafe", "fever" for "afebrile"."""
    keys = statement.keys
    if keys[at] == "non":
        return (keys[keys.past(at + 1, "-")],)
    if keys[at] == "free" and keys[at - 1] == "-":
        return (keys[at - 2],)
    return _denied_by_word(keys[at], statement.tokens[at].written, statement.meanings)


@lru_cache(_KEPT)
def _denied_by_word(key: str, written: str, meanings: Meanings) -> tuple[str, ...]:
    antonyms = meanings.vocabulary.relations.antonyms.get(meanings.stem(key)) or ()
    is_prefixed = key.startswith(("un", "non")) and not key.startswith(_NO_PREFIX)
    roots = (key.removeprefix(prefix) for prefix in _PREFIXES if key.startswith(prefix))
    found = [
        root
        for root in roots
        if meanings.stem(root) in antonyms
        or (is_prefixed and meanings.vocabulary.forms.word_class(root))
    ]
    if key.endswith("less") and key != "regardless":
        found.append(key.removesuffix("less"))
    for text, _ in meanings.paraphrases([key], 0)[1] or meanings.readings(written):
        words = text.replace(",", " ").split()
        if not _DENYING.isdisjoint(words[:_GLOSS_OPENING]):
            found += (w for w in words[: 2 * _GLOSS_OPENING] if w not in _DENYING | STOP_WORDS)
    return tuple(word for word in found if len(word) >= _SHORTEST_ROOT)


def _is_negative_word(statement: Statement, at: int) -> bool:
    key, following = statement.keys[at], statement.keys[at + 1]
    return key in _NEGATIVE_WORDS or f"{key} {following}" in _NEGATIVE_PHRASES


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
    return _ASKING.isdisjoint(statement.keys.text(clause.first, at).split()[-4:])
