"""`condition`: a "must" that became a "may", or the other way round."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from plainword import thresholds
from plainword.comparison.differences.places import Found, Place, changed, in_doubt
from plainword.comparison.ideas import Idea, coverage, offers_of
from plainword.comparison.links import Links
from plainword.comparison.statements import Statement
from plainword.language import moods
from plainword.language.clauses import Clause
from plainword.language.negation import negators_of
from plainword.language.sentence import remembered
from plainword.lists import any_of, class_of_words, cues

Force = Literal["", "strict", "firm", "can", "may", "weak"]
""" "You must rest", "Rest", "You can rest", "You may rest" and "You may like to rest"."""

_DUTIES = (cue for cue, force in cues("duty").items() if force == "must")
_FIRM = re.compile(rf"\b{any_of([*_DUTIES, *class_of_words('binding-words')])}\b")
_STRICT = re.compile(
    r"\b(?:must|never|essential|mandatory|required|obliged|contraindicated|at all times)\b"
)
_WEAK = re.compile(rf"(?<!never )(?<!not )\b{any_of(class_of_words('weak-advice'))}\b(?! not\b)")
_MAY = re.compile(r"\b(may|could|can)\b(?! (?:not|only|never|need)\b)")
_MILD = re.compile(r"\b(?:try (?:not )?to|aim|best|advised|recommend\w*)\b")
_FREE = ("can", "may", "weak")


class _Duty(NamedTuple):
    place: Place
    force: Force
    ideas: list[Idea]


def differences(links: Links) -> Iterator[Found]:
    """Each main clause whose counterpart binds the reader more, or less."""
    for statement in links.rewrite:
        links.pause()
        others = [duty for partner in links.of(statement) for duty in _duties(partner)]
        for duty in _duties(statement) if others else ():
            said, source = max(
                ((_fit(duty, other), other) for other in others), key=lambda pair: pair[0]
            )
            # "No driving, must notify" has its force in one of its clauses.
            if duty.force == "weak" and not source.force:
                source = next(
                    (other for other in _duties(source.place.statement) if other.force == "strict"),
                    source,
                )
            is_firm = links.is_firm(statement, source.place.statement)
            is_stark = is_firm and (source.force, duty.force) == ("strict", "weak")
            if is_stark or said >= (thresholds.PARTLY_SAID if is_firm else thresholds.SAID):
                yield from _shift(source, duty)


def _fit(duty: _Duty, other: _Duty) -> float:
    """A pronoun leaves its noun in another clause of the sentence."""
    said = max(coverage(a.ideas, offers_of(b.ideas)) for a, b in ((duty, other), (other, duty)))
    return (2 * said + coverage(duty.ideas, other.place.statement.offers)) / 3


@remembered
def _duties(statement: Statement) -> list[_Duty]:
    return [
        _Duty(Place.trimmed(statement, clause.first, clause.stop), _force(statement, clause), ideas)
        for clause in statement.clauses
        if (clause.role == "main" or clause.opener == "who")
        and (ideas := statement.ideas_in(clause.first, clause.stop))
    ]


def _force(statement: Statement, clause: Clause) -> Force:
    keys = statement.keys
    text = keys.text(clause.first, clause.stop)
    conditions = (
        keys.text(c.first, c.stop).strip(" ,.") for c in statement.clauses if c.role == "condition"
    )
    if _WEAK.search(text) or any(map(_WEAK.fullmatch, conditions)):
        return "weak"
    if _STRICT.search(text):
        return "strict"
    may = _MAY.search(text)
    if may and not negators_of(statement)[clause] and not _FIRM.search(statement.text):
        return "can" if may[1] == "can" else "may"
    return "firm" if _FIRM.search(text) or moods.is_instruction(statement, clause) else ""


def _shift(source: _Duty, duty: _Duty) -> Iterator[Found]:
    ours, theirs = source.place.statement, duty.place.statement
    is_must = "must" in theirs.keys.among(*duty.place[1:])
    if (
        source.force in _FREE
        and is_must
        and "only" not in ours.forms
        and (source.force == "weak" or moods.instructs(ours))
    ):
        yield changed("condition", source.place, duty.place, ", which is more binding")
    # "You may take up to 4" is a limit, and "You may stop only if" is as binding as ever.
    is_limit = "only" in theirs.forms or any(
        q.bound == "upper" and q.dimension != "time" for q in theirs.quantities
    )
    # "Take it with food" may fairly become "You can take it with food".
    if (
        source.force not in ("strict", "firm")
        or duty.force not in _FREE
        or is_limit
        or (source.force, duty.force) == ("firm", "can")
    ):
        return
    if duty.force != "weak" and _MAY.search(ours.keys.text(*source.place[1:])):
        return
    # "You may feel sick" warns, and frees from no duty.
    modal = next((at for at in range(*duty.place[1:]) if _MAY.match(theirs.keys[at])), 0)
    is_harm = any(negators_of(ours).values())
    verbs = [idea for idea in duty.ideas if idea.at > modal][:1]
    if duty.force == "weak" or (
        coverage(verbs, offers_of(source.ideas)) >= thresholds.SURELY_SAID
        and not is_harm
        and theirs.keys[modal + 1] != "still"
    ):
        found = changed("condition", source.place, duty.place, ", which is not as binding")
        # "Imaging is not indicated" is no duty, and may become "You do not need a scan".
        is_needless = "need" in theirs.forms and (
            (is_harm and source.force == "firm") or "unlikely" in ours.forms
        )
        is_mild = is_needless or (source.force == "firm" and _MILD.search(theirs.text))
        yield in_doubt(found) if is_mild or _WEAK.search(ours.text) else found
