"""`omission` of an instruction to seek help, or of its urgency."""

import re
from collections.abc import Iterator

from plainword import thresholds
from plainword.comparison.details import details_in
from plainword.comparison.differences.places import Found, Place, changed
from plainword.comparison.ideas import coverage, weighty
from plainword.comparison.links import Links
from plainword.comparison.statements import Statement
from plainword.language.moods import instructs, reports_a_study
from plainword.language.sentence import remembered
from plainword.lists import any_of, class_of_words

_HELPERS = class_of_words("helpers")
_SEEKING = class_of_words("seeking-verbs")
_PLAINLY_SEEKING = frozenset("call contact dial notify phone report ring seek telephone".split())
_NEEDING = frozenset("indicate necessary necessitate need require warrant".split())
_NOT_A_VERB_AFTER = class_of_words("before-no-call")
_PART_OF_A_CALL = (
    _HELPERS | _SEEKING | {"medical", "room", "away", "straight", "right", "sign", "line", "same"}
)
_URGENT = re.compile(rf"\b{any_of(class_of_words('urgency'))}\b|\bsame day\b")
_CARE = class_of_words("urgent-care")
_SOON = re.compile(
    r"\b(?:now|soon|quick(?:ly)?|prompt(?:ly)?|today|same|that day|fast|wait|hospital)\b"
)
_FOR_INFORMATION = re.compile(r"\b(?:any|have) questions\b|\bmore information\b|^you can\b")


def differences(links: Links) -> Iterator[Found]:
    """Each call for help that no sentence of the rewrite makes, or makes as urgently."""
    for statement in filter(sends_for_help, links.reference):
        links.pause()
        whole = Place.whole(statement)
        near = [
            *links.near(statement),
            *(links.of(statement.antecedent) if statement.antecedent else ()),
        ]
        helping = [other for other in near if _carries(statement, other, links)]
        if not helping:
            message = f"The rewrite lacks this instruction to seek help: {whole.quote}."
            yield Found("omission", True, message, whole, None)
        elif is_urgent(statement) and (delay := _delay(helping[0], statement, links)):
            yield changed("detail", whole, delay, ", which is less urgent")
        elif is_urgent(statement) and not any(map(_presses, (*helping, *links.of(statement)))):
            message = f"The rewrite does not say how urgent this is: {whole.quote}."
            yield Found("omission", True, message, whole, Place.whole(helping[0]))


@remembered
def sends_for_help(statement: Statement) -> bool:
    """Whether it tells the reader to turn to someone: "Ring the ward", "Chest pain: 999"."""
    forms = statement.forms
    if reports_a_study(statement) or _FOR_INFORMATION.search(statement.text):
        return False
    is_asked = instructs(statement) or not forms.isdisjoint((*_NEEDING, "if", ":"))
    is_named = not forms.isdisjoint(_CARE) or any(
        d.kind == "helper" and not d.is_hidden for d in details_in(statement)
    )
    if is_asked and is_named and is_urgent(statement):
        return True
    return instructs(statement) and any(
        _is_seeking(statement, at) for at in range(len(statement.keys))
    )


def names_a_helper(statement: Statement) -> bool:
    """A looser test than `sends_for_help`, for a rewrite that may have put it another way."""
    forms = statement.forms.union(token.key for token in statement.sentence.heading)
    is_named = not forms.isdisjoint(_HELPERS) or is_urgent(statement)
    return (is_named and not forms.isdisjoint(_SEEKING | _NEEDING)) or sends_for_help(statement)


def is_about_help(key: str) -> bool:
    """Whether a word belongs to a call for help, and not to its reason."""
    return key in _PART_OF_A_CALL or bool(_URGENT.match(key))


def is_urgent(statement: Statement) -> bool:
    """Whether it says "at once", "999" or the like."""
    return bool(_URGENT.search(statement.text))


def _is_seeking(statement: Statement, at: int) -> bool:
    keys = statement.keys
    key, verb = keys[at], statement.meanings.facts(keys[at]).base
    if (
        verb not in _SEEKING
        or keys[at - 1] in _NOT_A_VERB_AFTER
        or keys[at + 1].startswith(("you ", "lens", "detail"))
    ):
        return False
    is_passive = key != verb and "be" in keys.among(at - 2, at)
    if (
        (key != verb and not is_passive)
        or (verb == "check" and keys[at + 1] != "with")
        or keys[at + 1] == "you"
    ):
        return False
    # The helper may come first: "your doctor should be told", "let your doctor know".
    clause = statement.clause_at(at)
    near = keys.among(clause.first if is_passive or verb == "know" else at, clause.stop)
    has_reason = is_urgent(statement) or "if" in statement.forms or keys[at + 1] in ("any", "new")
    return not _HELPERS.isdisjoint(near) or (verb in _PLAINLY_SEEKING and has_reason)


def _carries(statement: Statement, other: Statement, links: Links) -> bool:
    """All calls for help look alike, so one that answers to another must also give this reason."""
    is_seeking = links.is_firm(statement, other) and not other.forms.isdisjoint(_SEEKING)
    if not (is_seeking or names_a_helper(other)):
        return False
    if (
        links.of(other)[:1] in ([], [statement])
        or links.confidence(statement, other) >= thresholds.SURELY_SAID
    ):
        return True
    base = statement.meanings.facts
    reasons = [
        i for i in weighty(statement.ideas) if not is_about_help(base(statement.keys[i.at]).base)
    ]
    return not reasons or coverage(reasons, other.offers | other.context) >= thresholds.PARTLY_SAID


def _delay(call: Statement, source: Statement, links: Links) -> Place | None:
    """As in "go to A&E within a week", where the source says to go at once."""
    if _URGENT.search(call.text.replace("a and e", "").replace("emergency", "")):
        return None
    theirs = [detail for other in (source, *links.of(call)) for detail in details_in(other)]
    delays = (
        d for d in details_in(call) if d.name == "later" and not any(map(d.agrees_with, theirs))
    )
    return next((Place(call, delay.first, delay.stop) for delay in delays), None)


def _presses(statement: Statement) -> bool:
    text = " ".join((*(token.key for token in statement.sentence.heading), statement.text))
    return bool(_URGENT.search(text) or _SOON.search(text))
