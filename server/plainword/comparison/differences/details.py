"""`detail`: another body part, route, helper or symptom, or another word in a copied sentence."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from plainword import thresholds
from plainword.comparison.details import Detail, details_in
from plainword.comparison.differences.mentions import Mention, Pair
from plainword.comparison.differences.pairing import Pairing
from plainword.comparison.differences.places import Found, Place, changed, in_doubt
from plainword.comparison.ideas import coverage, offers_of, weighty
from plainword.comparison.links import Links
from plainword.comparison.results import Kind
from plainword.comparison.statements import Statement, offers_in
from plainword.language.moods import is_instruction
from plainword.language.negation import is_negated_at, negators_of

_KIND_OF: dict[str, Kind] = {
    "chance": "condition", "quantifier": "condition", "meal": "opposite",
    "trend": "opposite",
}  # fmt: skip
_CHOICES = ("washing", "manner", "motion", "storage", "food", "form", "activity", "route")
_LOOSE_KINDS = ("symptom", "treatment", "diagnosis", "test")
_TO_ITS_OBJECT = 2
_OTHER_CHANCES = {
    "certain": ("unlikely",), "likely": ("certain", "unlikely"),
    "possible": ("certain", "unlikely"), "unlikely": ("certain", "likely"),
}  # fmt: skip


def differences(links: Links) -> Iterator[Found]:
    """Each listed detail that stands where another of its kind did."""
    pairing = Pairing(links, _mentions, _to_agree, _to_differ)
    for pair in pairing.replaced:
        found = pairing.difference(pair, _KIND_OF.get(pair.rewrite.value.kind, "detail"))
        # A rewrite often names again what the sentence is about, or adds where a thing is.
        is_kept = any(m in pairing.best and pairing.best[m].is_linked for m in pair.both)
        is_sure = found.kind == "order" or not is_kept or pair.affinity >= thresholds.SURELY_SAID
        # But not with a detail that is nowhere in the reference.
        is_sure |= (
            pair.rewrite not in pairing.best and pair.affinity >= thresholds.SURELY_SAME_PLACE
        )
        yield found if is_sure else in_doubt(found)
    for mention in pairing.added:
        yield from _unfounded(mention, links)
    is_a_copy = _copied_share(links) >= thresholds.SURELY_SAID
    for statement in links.rewrite:
        links.pause()
        yield from _substitutions(statement, links, is_a_copy=is_a_copy)


def _unfounded(mention: Mention[Detail], links: Links) -> Iterator[Found]:
    """A detail with no counterpart. A risk that is newly played down is serious."""
    detail, partners = mention.value, links.of(mention.statement)
    if detail.kind == "treatment" and _is_newly_advised(mention, links):
        message = f"The rewrite advises {mention.place.quote}, which the reference does not name."
        yield Found("addition", True, message, None, mention.place)
    if detail.is_hidden or not partners or (detail.kind == "chance" and detail.name != "unlikely"):
        return
    ideas = mention.statement.ideas_in(detail.first, detail.stop)
    if coverage(ideas, links.said_near(mention.statement)) < thresholds.SAID:
        found = changed(
            _KIND_OF.get(detail.kind, "detail"), Place.whole(partners[0]), mention.place.clause
        )
        is_plain = not any(
            any(negators_of(p).values()) or any(d.kind == "chance" for d in details_in(p))
            for p in partners
        )
        is_firm = links.is_firm(mention.statement, partners[0])
        yield found if detail.kind == "chance" and is_plain and is_firm else in_doubt(found)


def _is_newly_advised(mention: Mention[Detail], links: Links) -> bool:
    """As in "Take a sleeping pill", where its source names no medicine that this could mean."""
    statement, first, stop = mention.place
    verb = statement.clause_at(first).first
    is_told = statement.keys[verb] in ("take", "use", "give") and first - verb <= _TO_ITS_OBJECT
    ideas = statement.ideas_in(first, stop)
    return (
        is_told
        and not mention.value.is_hidden
        and coverage(ideas, offers_in(links.reference)) < 1
        and not any(
            idea.drug and not any(idea.notion.found_in(p.offers) == 1 for p in links.of(source))
            for source in links.near(statement)
            for idea in source.ideas
        )
    )


def _mentions(statement: Statement) -> list[Mention[Detail]]:
    """In "injected under the skin", the wider word adds nothing."""
    routes = (d for d in details_in(statement) if d.kind == "route" and not d.is_hidden)
    wider = {name for route in routes for name in route.names[1:]}
    return [
        Mention(
            Place(statement, detail.first, detail.stop), detail, f"{detail.kind} {detail.names[-1]}"
        )
        for detail in details_in(statement)
        if detail.name not in wider and (detail.kind != "chance" or _is_a_claim(statement, detail))
    ]


def _is_a_claim(statement: Statement, chance: Detail) -> bool:
    """ "Always carry it" and "you can drive" say what to do, and not how likely a thing is."""
    clause = statement.clause_at(chance.first)
    is_in_a_number = any(
        q.first <= chance.first < q.stop and not q.is_implied for q in statement.quantities
    )
    is_told = clause.role == "condition" or is_instruction(statement, clause)
    return not (
        chance.is_hidden or is_in_a_number or is_told or is_negated_at(statement, chance.first)
    )


def _to_agree(pair: Pair[Detail]) -> float | None:
    one, other = pair.reference.value, pair.rewrite.value
    if one.kind == other.kind == "chance":
        return 0 if pair.is_linked and other.name not in _OTHER_CHANCES[one.name] else None
    return 0 if one.agrees_with(other) else None


def _to_differ(pair: Pair[Detail]) -> float | None:
    one, other = pair.reference.value, pair.rewrite.value
    if one.kind != other.kind or one.is_hidden or other.is_hidden or one.agrees_with(other):
        return None
    if one.kind == "urgency" and (other.name == "now" or one.name == "later"):
        return None
    # "Use a shower" may become "Do not use a bath".
    if (
        one.kind in _CHOICES
        and len({is_negated_at(m.statement, m.place.first) for m in pair.both}) > 1
    ):
        return None
    if one.kind == "chance":
        is_weak = pair.rewrite.place.tokens[0].key in ("will", "all")
        return thresholds.SURELY_SAID if is_weak else thresholds.SAME_PLACE
    # Words that are alike in some other way are no error: "sleepy" for "tired".
    theirs = pair.rewrite.statement.ideas_in(*pair.rewrite.place[1:])
    if (
        one.kind in _LOOSE_KINDS
        and coverage(theirs, pair.reference.statement.offers) >= thresholds.SURELY_SAID
    ):
        return None
    return (
        0
        if len(pair.links.reference) == 1
        else thresholds.HINTED
        if pair.is_firm
        else thresholds.SAME_PLACE
    )


def _copied_share(links: Links) -> float:
    """Of the rewrite's other sentences, the share that are word for word in the reference."""
    texts = {statement.text for statement in links.reference}
    return sum(s.text in texts for s in links.rewrite) / max(len(links.rewrite) - 1, 3)


def _substitutions(statement: Statement, links: Links, *, is_a_copy: bool) -> Iterator[Found]:
    """Where a text copies its source, a new clinical word is no paraphrase: "lupus" for "gout"."""
    if not is_a_copy and not links.unsaid(statement):
        return
    source = (
        _source_by_place(statement, links) if is_a_copy else next(iter(links.of(statement)), None)
    )
    if not source or source.text == statement.text:
        return
    matcher = SequenceMatcher(None, source.keys.all, statement.keys.all, autojunk=False)
    if not is_a_copy and matcher.ratio() < thresholds.SURELY_SAID:
        return
    for change, *ends in matcher.get_opcodes():
        old, new = weighty(source.ideas_in(*ends[:2])), weighty(statement.ideas_in(*ends[2:]))
        said = coverage(old, statement.offers)
        if change == "replace" and old and new and max(coverage(new, source.offers), said) < 1:
            places = Place.trimmed(source, *ends[:2]), Place.trimmed(statement, *ends[2:])
            found = changed("detail", *places)
            is_plainer = not any(i.notion.paraphrases for i in new) and any(
                i.notion.paraphrases and i.notion.found_in(offers_of(new)) >= thresholds.SAID
                for i in old
            )
            yield found if is_a_copy and not is_plainer else in_doubt(found)
        elif change == "delete" and is_a_copy and said < 1 and any(idea.drug for idea in old):
            place = Place.trimmed(source, *ends[:2])
            message = f"The rewrite lacks this medicine: {place.quote}."
            yield Found("omission", True, message, place, Place.whole(statement))


def _source_by_place(statement: Statement, links: Links) -> Statement | None:
    """The reference's sentence after the one that the sentence before is a copy of."""
    partners = links.of(statement)
    before = links.of(links.rewrite[statement.number - 1])[:1] if statement.number else []
    number = before[0].number + 1 if before else 0
    by_place = [
        s
        for s in links.reference[number : number + 1]
        if all(p.text != s.text for p in links.of(s))
    ]
    if partners and partners[0].text == statement.text:
        return None
    return next(iter([*by_place, *partners]), None)
