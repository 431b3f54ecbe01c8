"""Words that are negative without being a negation: "stop", "rarely", "painless"."""

from functools import lru_cache

from plainword.comparison.ideas import Idea
from plainword.comparison.meanings import Meanings
from plainword.comparison.statements import Statement
from plainword.language.classes import NEGATORS
from plainword.language.negation import NEGATIVE_WORDS
from plainword.lists import class_of_words

_REVERSING = class_of_words("reversing-words")
_STAND_INS = _REVERSING | NEGATIVE_WORDS | class_of_words("stand-ins")
_NOT_REVERSING = frozenset(
    ("a little", "a few", "not forget", "right away", "straight away", "feel free")
)
_PREFIXES = ("un", "non", "in", "im", "ir", "il", "a")
_NO_PREFIX = ("under", "unless", "until", "unit", "unique", "unwind", "undo")
_DENYING = NEGATORS | {"lack", "unable"}
_SHORTEST_ROOT = 4
_GLOSS_OPENING = 3
_KEPT = 1 << 13


def is_reversing(statement: Statement, at: int) -> bool:
    """Whether a word negates the one that it governs."""
    keys = statement.keys
    if (
        not keys[at]
        or keys.text(at - 1, at + 1) in _NOT_REVERSING
        or keys[at - 1].startswith("protect")
    ):
        return False
    return (
        keys[at] in _REVERSING
        or keys[at] in NEGATIVE_WORDS
        or statement.meanings.facts(keys[at]).base in _REVERSING
    )


def is_stand_in(statement: Statement, at: int) -> bool:
    """Whether a word could say what a negation and another word do: "painless", "own"."""
    key = statement.keys[at]
    is_listed = key in _STAND_INS or statement.meanings.facts(key).base in _STAND_INS
    is_idiom = statement.keys.text(at - 1, at + 1) in _NOT_REVERSING
    return (is_listed and not is_idiom) or bool(denied_by(statement, at))


def denials_in_explanation(idea: Idea) -> tuple[str, ...]:
    """The words of any explanation of an idea that has a negation, as that of "placebo" does."""
    negative = (p for p, _ in idea.notion.paraphrases if not _DENYING.isdisjoint(p.keys))
    return tuple(word for paraphrase in negative for word in paraphrase.content)


def denied_by(statement: Statement, at: int) -> tuple[str, ...]:
    """The words that a negative word denies: "safe" for "unsafe", "fever" for "afebrile"."""
    keys = statement.keys
    if keys[at] == "non":
        return tuple(filter(None, [keys[keys.past(at + 1, "-")]]))
    if keys[at] == "free" and keys[at - 1] == "-":
        return tuple(filter(None, [keys[at - 2]]))
    return _denied_by_word(keys[at], statement.tokens[at].written, statement.meanings)


@lru_cache(_KEPT)
def _denied_by_word(key: str, written: str, meanings: Meanings) -> tuple[str, ...]:
    antonyms = meanings.relations.antonyms(meanings.facts(key).stem) or ()
    is_prefixed = key.startswith(("un", "non")) and not key.startswith(_NO_PREFIX)
    roots = (
        key[len(p) :] for p in _PREFIXES if key.startswith(p) and key[len(p) + _SHORTEST_ROOT - 1 :]
    )
    found = [
        root
        for root in roots
        if meanings.facts(root).stem in antonyms
        or (is_prefixed and meanings.vocabulary.word(root).word_class)
    ]
    if key.endswith("less") and key != "regardless":
        found.append(key.removesuffix("less"))
    for paraphrase in () if found else meanings.paraphrases(key) or meanings.readings(written):
        if not _DENYING.isdisjoint(paraphrase.keys[:_GLOSS_OPENING]):
            found += (word for word in paraphrase.content[:_GLOSS_OPENING] if word not in _DENYING)
    return tuple(word for word in found if len(word) >= _SHORTEST_ROOT)
