"""What a sentence does: instruct, announce a plan, or report a study."""

import re

from plainword.language.classes import AUXILIARIES, COMMANDS, DETERMINERS, FUNCTION_WORDS
from plainword.language.clauses import Clause, may_command
from plainword.language.keys import Keys
from plainword.language.sentence import Sentence, remembered
from plainword.lists import any_of, class_of_words, cues

_DONE = any_of(class_of_words("done-with-a-medicine"))
_DUTIES = re.compile(
    rf"""\b(?: {any_of(cues("duty"))} | you \s (?:can|may|could) \s (?:not|only)
    | (?:is|are|be) \s (?:\w+ \s){{0,2}} {any_of(class_of_words("needed"))}
    | (?: (?:is|are|be) \s (?:\w+ \s){{0,2}} (?!used|left|re[mps]|increased|reduced|started)
        | (?:can|may) \s (?:not \s)? be \s ) {_DONE} )\b""",
    re.VERBOSE,
)
_PLAN = re.compile(
    r"\b(?:we (?:will|may)|(?:will|may) (?:be \w+(?:ed|en|ne)|need|have|add|give|prescribe))\b"
)
_STUDY = re.compile(rf"\b(?:{any_of(class_of_words('study-words'))}|n =|p [<=]|\d+ patients)\b")
_OPENING_WORDS = (*"(),:-|.;—", *class_of_words("before-a-command"))
_OPENS_A_CLAUSE = class_of_words("after-a-command")
_STARTS_AN_OBJECT = DETERMINERS - {"that"} | {"it", "them", "him", "on", "off", "up", "out"}
_PEOPLE = frozenset(("you", "child", "baby", "they", "he", "she"))
_FINITE = AUXILIARIES - {"be", "have", "do", "need"}
_AFTER_A_NOUN = frozenset(("of", "frequency", "results", "group", ":"))


def is_command(sentence: Sentence, clause: Clause) -> bool:
    """Whether a clause is in the imperative."""
    keys, first = sentence.keys, sentence.clauses[0]
    if clause.role == "condition":
        return False
    # "They may help, and do not hurt" commands nothing.
    is_joined = clause.first > first.first and "and" in keys.among(clause.first, clause.first + 2)
    if (
        is_joined
        and clause.opener in ("and", ",")
        and sentence.forms.isdisjoint(("you", "your", "if"))
    ):
        earlier = (other for other in sentence.clauses if other.first < clause.first)
        if not any(
            _starts_a_command(sentence, other) or _is_a_duty(keys, other) for other in earlier
        ):
            return False
    return _starts_a_command(sentence, clause)


def is_instruction(sentence: Sentence, clause: Clause) -> bool:
    """Whether a clause says what is to be done, or what may be."""
    if clause.role == "condition":
        return False
    keys = sentence.keys
    if is_command(sentence, clause) or _is_a_duty(keys, clause):
        return True
    return not sentence.forms.isdisjoint(("you", "your")) and any(
        keys[at] in _PEOPLE and keys[at + 1] in ("can", "may", "could") and keys[at + 2] in COMMANDS
        for at in range(clause.first, clause.stop)
    )


@remembered
def instructs(sentence: Sentence) -> bool:
    """Whether any of its clauses is an instruction."""
    return any(is_instruction(sentence, clause) for clause in sentence.clauses)


def is_a_plan(sentence: Sentence) -> bool:
    """Whether it tells the reader what will be done to them, or what they will need."""
    return bool(_PLAN.search(sentence.text))


@remembered
def reports_a_study(sentence: Sentence) -> bool:
    """Its doses and times are what others were given, and not what the reader is to do."""
    is_addressed = "you" in sentence.forms or "your" in sentence.forms
    return not is_addressed and bool(_STUDY.search(sentence.text)) and not instructs(sentence)


def _starts_a_command(sentence: Sentence, clause: Clause) -> bool:
    keys = sentence.keys
    pauses = (at for at in range(clause.first, clause.stop) if keys[at] in (":", ","))
    starts = (keys.past(start, *_OPENING_WORDS) for start in (clause.first, *pauses))
    return any(
        keys[at] == "never"
        or (keys[at], keys[at + 1]) == ("do", "not")
        or (
            (may_command(keys, at) or _is_tagged_so(sentence, at))
            and not _is_subject(keys, at, clause.stop)
        )
        for at in starts
        if at < clause.stop
    )


def _is_tagged_so(sentence: Sentence, at: int) -> bool:
    """For a verb that is not listed, as in "Pop any blisters"."""
    has_object = (
        sentence.keys[at + 1] in _STARTS_AN_OBJECT and sentence.keys[at] not in FUNCTION_WORDS
    )
    token = sentence.tokens[at]
    word = token.words.vocabulary.word(token.key)
    # The tagger takes many a first word for a name.
    is_verb = token.tag == "VB" or (
        not at and word.classes.startswith(("v", "nv")) and word.base == word.spelling
    )
    return has_object and is_verb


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
