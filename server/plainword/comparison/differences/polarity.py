"""Whether a clause is negated, and the words that may stand in for a negation."""

import re
from collections.abc import Iterator

from plainword.comparison.clauses import Clause
from plainword.comparison.statements import Statement

_NEGATORS = frozenset("not no never none nor neither without nothing nobody nil".split())
_NEGATIVE_WORDS = frozenset(
    """abstain abstinence avoid avoidance avoided avoiding avoids contraindicated contraindication
    contraindications denied denies deny denying forbidden inadvisable incompatible prohibited
    refrain unsuitable banned discouraged""".split()
)
_NEGATIVE_PHRASES = frozenset(
    (
        *("stay away", "keep away", "stay off", "steer clear", "ruled out", "rules out"),
        *("negative for", "free of", "free from", "absence of", "unable to"),
    )
)
_NO_NEGATION = re.compile(
    r"""not \s (?: only | just | forget | hesitate | worry | panic | delay | be \s (?:afraid|alarmed) )\b
    | no \s (?: matter | \. | doubt ) | without \s (?: delay | fail ) | never \s forget""",
    re.VERBOSE,
)
# A rewrite may put one of these in place of a negation, or a negation in place of one of these.
_STAND_INS = frozenset(
    """absent against alone apart away bar barely beware cease clear delay difficult difficulty
    discontinue dry empty equal except exclude exclusion fail failure false fast fasting few free
    hard hardly harmless hold impair impossible instead intact keep lack leave less limit little
    lose loss maintain miss negative neutral normal off omit optional out own pause poor prevent
    protect rare rarely rather refuse decline regardless remain resist resistant rule same seldom
    separate similar skip stable stay still stop struggle suspend trouble whole withhold wrong
    yet unless voluntary private confidential comparable independent other despite naive
    forget quit""".split()
)
_SENTENCE_STAND_INS = frozenset(
    "only before until till unless wait first instead except rather solely exclusively once".split()
)
_PREFIXES = ("un", "non", "in", "im", "ir", "il", "dis", "a")
_SHORTEST_ROOT = 4
_DENYING = frozenset(("no", "not", "without", "never", "nothing", "lack", "unable"))
_OPENING_WORDS_OF_A_GLOSS = 3


def negators_in(statement: Statement, clause: Clause) -> list[int]:
    """The tokens that negate a clause. Those of "do not avoid" cancel."""
    keys = statement.keys
    found: list[int] = []
    for at in range(clause.first, clause.stop):
        key = keys[at]
        is_word = key in _NEGATIVE_WORDS or keys.text(at, at + 2) in _NEGATIVE_PHRASES
        if (
            is_word
            and found
            and at - found[-1] <= 3
            and keys[found[-1]] in _NEGATORS
            and ":" not in keys.text(found[-1], at)
        ):  # noqa: PLR2004
            found.pop()
        elif is_word and not (
            keys[at - 1] == "to"
            and at > 2
            and key == "avoid"
            and _is_purpose(statement, clause, at)
        ):  # noqa: PLR2004
            found.append(at)
        elif key in _NEGATORS and not _is_figure_of_speech(statement, at):
            found.append(at)
    return found


def is_negated_at(statement: Statement, at: int) -> bool:
    """Whether the clause that holds a token is negated."""
    return bool(negators_in(statement, statement.clause_at(at)))


def stand_ins(statement: Statement, clause: Clause) -> Iterator[int]:
    """The tokens that could carry a negation of this clause in other words."""
    keys, base = statement.keys, statement.meanings.vocabulary.forms.base
    for at in range(len(keys)):
        key = keys[at]
        if key in _SENTENCE_STAND_INS or base(key) == "wait":
            yield at
        elif clause.first <= at < clause.stop and key.isalpha():
            is_listed = key in _STAND_INS or base(key) in _STAND_INS or key in _NEGATIVE_WORDS
            if is_listed or denied_by(statement, at):
                yield at


def denied_by(statement: Statement, at: int) -> tuple[str, ...]:
    """The words that a negative word denies: "safe" for "unsafe", "fever" for "afebrile"."""
    keys, meanings = statement.keys, statement.meanings
    key, relations = keys[at], meanings.vocabulary.relations
    if key == "non":
        return (keys[keys.past(at + 1, "-")],)
    if key == "free" and keys[at - 1] == "-":
        return (keys[at - 2],)
    roots = [key.removeprefix(prefix) for prefix in _PREFIXES if key.startswith(prefix)]
    found = [
        root
        for root in roots
        if len(root) >= _SHORTEST_ROOT
        and (
            meanings.stem(root) in (relations.antonyms.get(meanings.stem(key)) or ())
            or (
                key.startswith(("un", "non"))
                and key[:5] != "under"
                and key not in ("unless", "until", "unit")
                and meanings.vocabulary.forms.word_class(root)
            )
        )
    ]
    if key.endswith("less") and len(key) > len("unless") + 1 and key != "regardless":
        found.append(key.removesuffix("less"))
    others = meanings.paraphrases([key], 0)[1] or meanings.readings(statement.tokens[at].written)
    for text, _ in others:
        words = text.replace(",", " ").split()
        if not _DENYING.isdisjoint(words[:_OPENING_WORDS_OF_A_GLOSS]):
            found += (
                word for word in words[:6] if word not in _DENYING and len(word) >= _SHORTEST_ROOT
            )
    return tuple(found)


def _is_figure_of_speech(statement: Statement, at: int) -> bool:
    keys = statement.keys
    if keys[at - 1] == "or" and (keys[at] == "not" or keys[at - 2] == "with"):
        return True
    if keys[at] == "without" and keys.text(at + 1, at + 3) == "or with":
        return True
    in_bound = any(q.first <= at < q.stop for q in statement.quantities if not q.is_implied)
    return in_bound or bool(_NO_NEGATION.match(keys.text(at, at + 3)))


def _is_purpose(statement: Statement, clause: Clause, at: int) -> bool:
    """ "Take it with food to avoid sickness" forbids nothing."""
    before = statement.keys.text(clause.first, at).split()[-4:]
    asking = {
        "try",
        "advised",
        "advise",
        "best",
        "need",
        "important",
        "instructed",
        "told",
        "have",
        "is",
        "are",
        "things",
        "what",
        "foods",
        "medicines",
        "better",
        "wise",
        "sure",
        "patients",
    }
    return asking.isdisjoint(before)
