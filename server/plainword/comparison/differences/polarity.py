"""Whether a clause is negated, and the words that may stand in for a negation."""

import re
from functools import lru_cache

from plainword.comparison.clauses import Clause
from plainword.comparison.meanings import Meanings
from plainword.comparison.statements import Statement
from plainword.comparison.stems import STOP_WORDS

_NEGATORS = frozenset("not no never none nor neither without nothing nobody nil".split())
_NEGATIVE_WORDS = frozenset(
    """abstain abstinence avoid avoidance avoided avoiding avoids banned contraindicated
    contraindication contraindications denied denies deny denying devoid discouraged forbidden
    inadvisable incompatible omit omitted prohibited refrain unable unsuitable withheld withhold
    """.split()
)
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
# A rewrite may put one of these in place of a negation, or a negation in place of one of these.
_STAND_INS = frozenset(
    """absent against alone apart away bar barely beware cease clear comparable confidential
    debate decline defer deficiency deficient delay despite difficult difficulty discontinue doubt
    dry dysfunction empty equal error except exclude exclusion fail failure false fast few forget
    foreign free hard hardly harmless hold impair impairment impossible independent instead
    insufficiency intact keep lack leave less limit limited little lose loss low maintain mask
    miss naive negative neutral normal off only optional out own pause placebo poor postpone
    prevent private protect quit rare rarely rather refuse regardless remain remove resist
    resistant rule same seldom separate similar skip stable stay stop struggle suspend trouble
    unless until voluntary whole wrong""".split()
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
        if keys[at] in _NEGATORS:
            found += [] if _is_figure_of_speech(statement, at) else [at]
        elif keys[at] in _NEGATIVE_WORDS or f"{keys[at]} {keys[at + 1]}" in _NEGATIVE_PHRASES:
            is_near = found and at - found[-1] <= _CANCELLING_REACH
            if is_near and keys[found[-1]] in _NEGATORS and ":" not in keys.text(found[-1], at):
                found.pop()
            elif not _is_purpose(statement, clause, at):
                found.append(at)
    return found


def is_negated_at(statement: Statement, at: int) -> bool:
    """Whether the clause that holds a token is negated."""
    return bool(negators_in(statement, statement.clause_at(at)))


def turns_a_sentence(word: str) -> bool:
    """ "Do not stop unless you are told to" may become "Stop only if you are told to"."""
    return word in _TURNING


def is_stand_in(statement: Statement, at: int) -> bool:
    """Whether a word could carry a negation: "stop", "rarely", "painless"."""
    key, meanings = statement.keys[at], statement.meanings
    if key in _STAND_INS or key in _NEGATIVE_WORDS or key == "non":
        return True
    if meanings.vocabulary.forms.base(key) in _STAND_INS or denied_by(statement, at):
        return True
    terms = statement.terms_in(at, at + 1)
    return any(not _DENYING.isdisjoint(p.keys) for term in terms for p in term.meaning.paraphrases)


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
