"""`omission` of an instruction to seek help, or of its urgency."""

import re
from collections.abc import Iterator

from plainword.comparison.differences.places import Found, Place
from plainword.comparison.links import Links
from plainword.comparison.statements import Statement, offers_in
from plainword.comparison.terms import coverage, weighty
from plainword.language.moods import instructs, reports_a_study
from plainword.language.sentence import remembered
from plainword.lists import any_of, class_of_words

_HELPERS = class_of_words("helpers")
_SEEKING = class_of_words("seeking-verbs")
_SURELY_SEEKING = frozenset("dial phone ring seek telephone".split())
_ENOUGH_IF_PRESSING = frozenset(("report", "call", "return", "come", "contact", "notify"))
_NEEDING = frozenset("necessary necessitate need require warrant".split())
_NOT_A_VERB_AFTER = class_of_words("before-no-call")
_NOT_A_CALL_BEFORE = frozenset(("you", "lens", "lenses", "details", "information", "visit"))
_PART_OF_A_CALL = _HELPERS | _SEEKING | {"medical", "room", "away", "straight", "right", "sign"}
_URGENT = re.compile(rf"\b{any_of(class_of_words('urgency'))}\b")
_URGENT_CARE = re.compile(
    r"\b(?:immediate|urgent|emergency|same - day) (?:\w+ ){0,2}"
    rf"{any_of(class_of_words('urgent-care'))}\b"
)
_SOON = re.compile(r"\b(?:now|soon|quick(?:ly)?|prompt(?:ly)?|today|same|fast|wait|hospital)\b")
_FOR_INFORMATION = re.compile(r"\b(?:any|have) questions\b|\bmore information\b|^you can\b")
_PHONE_NUMBER = re.compile(r"\d{3} (?:- )?\d{3}")
_POINTING_BACK = frozenset("noted observed occur so such these this".split())
_REACH = 8
_SAME_REASON = 0.3


def differences(links: Links) -> Iterator[Found]:
    """Each call for help that no sentence of the rewrite makes, or makes as urgently."""
    for statement in filter(sends_for_help, links.reference):
        links.pause()
        partners, whole = links.of(statement), Place.whole(statement)
        near = dict.fromkeys(
            (*partners, *links.strays_after(partners), *links.candidates[statement][:3])
        )
        helping = [other for other in near if _carries(statement, other, links)]
        if not helping and _goes_on(statement):
            before = links.of(links.reference[statement.number - 1])
            helping = [other for other in before if _is_urgent(other) and names_a_helper(other)]
        if not helping:
            message = f"The rewrite lacks this instruction to seek help: {whole.quote}."
            yield Found("omission", True, message, whole, None)
        elif _is_urgent(statement) and not any(map(_presses, (*helping, *partners))):
            message = f"The rewrite does not say how urgent this is: {whole.quote}."
            yield Found("omission", True, message, whole, Place.whole(helping[0]))


@remembered
def sends_for_help(statement: Statement) -> bool:
    """Whether it tells the reader to turn to someone."""
    words = statement.forms
    is_needed = not words.isdisjoint(_NEEDING) or instructs(statement)
    if is_needed and _URGENT_CARE.search(statement.text) and not reports_a_study(statement):
        return True
    if (
        words.isdisjoint(_SEEKING)
        or not instructs(statement)
        or _FOR_INFORMATION.search(statement.text)
    ):
        return False
    return any(_is_seeking(statement, at) for at in range(len(statement.keys)))


def names_a_helper(statement: Statement) -> bool:
    """A looser test than `sends_for_help`, for a rewrite that may have put it another way."""
    words = statement.forms
    is_asking = not words.isdisjoint(_SEEKING) or not words.isdisjoint(_NEEDING)
    is_named = not words.isdisjoint(_HELPERS) or _is_urgent(statement)
    return (is_asking and is_named) or sends_for_help(statement)


def is_about_help(key: str) -> bool:
    """Whether a word belongs to a call for help, and not to its reason."""
    return key in _PART_OF_A_CALL or bool(_URGENT.match(key))


def _goes_on(statement: Statement) -> bool:
    """Whether its reason may be in the sentence before: "If this happens, call"."""
    return (
        statement.number > 0
        and statement.keys[0] == "if"
        and not statement.forms.isdisjoint(_POINTING_BACK)
    )


def _is_seeking(statement: Statement, at: int) -> bool:
    keys = statement.keys
    key, verb = keys[at], statement.meanings.facts(keys[at]).base
    if (
        verb not in _SEEKING
        or keys[at - 1] in _NOT_A_VERB_AFTER
        or keys[at + 1] in _NOT_A_CALL_BEFORE
    ):
        return False
    is_passive = key != verb and "be" in keys.among(at - 2, at)
    if (key != verb and not is_passive) or (verb == "check" and keys[at + 1] != "with"):
        return False
    # The helper may come first: "your doctor should be told", "let your doctor know".
    near = keys.among(at - _REACH * (is_passive or verb == "know"), at + _REACH)
    is_pressing = (
        _is_urgent(statement)
        or "if" in statement.forms
        or keys[at + 1] in ("any", "new", "signs", "symptoms")
    )
    is_told = not statement.terms_in(at - 1, at) or keys[at - 1] in ("please", "always")
    has_helper = not _HELPERS.isdisjoint(near) or (verb in _SURELY_SEEKING and is_told)
    has_helper = has_helper or (
        verb in ("call", "contact") and bool(_PHONE_NUMBER.search(statement.text))
    )
    return has_helper or (verb in _ENOUGH_IF_PRESSING and is_pressing)


def _carries(statement: Statement, other: Statement, links: Links) -> bool:
    """All calls for help look alike, so one that answers to another must also give this reason."""
    if not names_a_helper(other):
        return False
    likeness = links.likeness(statement, other)
    is_taken = any(links.likeness(s, other) > likeness for s in links.of(other))
    if not is_taken and (not links.is_long or links.are_linked(statement, other)):
        return True
    base = statement.meanings.facts
    reasons = [
        t for t in weighty(statement.terms) if not is_about_help(base(statement.keys[t.at]).base)
    ]
    near = [other, *(s for s in links.of(statement) if abs(s.number - other.number) == 1)]
    return not reasons or coverage(reasons, offers_in(near)) >= _SAME_REASON


def _is_urgent(statement: Statement) -> bool:
    return bool(_URGENT.search(statement.text))


def _presses(statement: Statement) -> bool:
    text = " ".join((*(token.key for token in statement.sentence.heading), statement.text))
    return bool(_URGENT.search(text) or _SOON.search(text))
