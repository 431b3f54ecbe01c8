"""`medicine`: one drug named in place of another."""

from collections.abc import Iterable, Iterator

from plainword import thresholds
from plainword.comparison.differences.mentions import Mention, Pair
from plainword.comparison.differences.pairing import Pairing
from plainword.comparison.differences.places import Found, Place, in_doubt
from plainword.comparison.ideas import Idea
from plainword.comparison.links import Links
from plainword.comparison.statements import Statement
from plainword.language.moods import instructs
from plainword.lists import class_of_words
from plainword.vocabulary.kinds import DRUG

_SHORTEST_LIST = 4
_APPROVING = frozenset(("safe", "fine", "best"))
_FOR_EXAMPLE = class_of_words("for-example") | {"("}


def differences(links: Links) -> Iterator[Found]:
    """A brand is the same as its ingredient, and a British name as its American one."""
    named = _ingredients(links.reference)

    def to_differ(pair: Pair[Idea]) -> float | None:
        if _is_an_example(pair.rewrite) and not _is_an_example(pair.reference):
            return None
        # A mixture may be named by all of its ingredients.
        for mixture, part in (pair.both, pair.both[::-1]):
            if part.value.drug < mixture.value.drug <= _ingredients([part.statement]):
                return None
        if named.isdisjoint(pair.rewrite.value.drug):
            return thresholds.HINTED if _is_unsaid(pair.rewrite, links) else None
        # A list may be cut short or put in another order, and a page names its subject anywhere.
        listed = _ingredients([pair.reference.statement])
        is_of_a_list = pair.rewrite.value.drug <= listed and len(listed) >= _SHORTEST_LIST
        if is_of_a_list or (pair.rewrite.value.weight < 1 and not pair.is_firm):
            return None
        return thresholds.SAME_PLACE if pair.is_firm else thresholds.PARTLY_SAID

    pairing = Pairing(links, _mentions, _to_agree, to_differ)
    for pair in pairing.replaced:
        found = pairing.difference(pair, "medicine")
        # Of two drugs that interact, a rewrite may name one and call the other "it".
        kept = pairing.best.get(pair.reference)
        is_near = kept and abs(kept.rewrite.statement.number - pair.rewrite.statement.number) <= 1
        is_named = pair.rewrite.value.drug <= _ingredients([pair.reference.statement])
        is_vague = (is_named and pair.rewrite in pairing.best) and (
            is_near or "it" in pair.reference.statement.forms
        )
        yield in_doubt(found) if found.kind != "order" and is_vague else found
    for mention in pairing.added:
        if named.isdisjoint(mention.value.drug) and _is_unsaid(mention, links):
            message = f"The rewrite names {mention.place.quote}, which the reference does not."
            is_serious = (
                instructs(mention.statement) or not _APPROVING.isdisjoint(mention.statement.forms)
            ) and not _is_an_example(mention)
            partner = next(map(Place.whole, links.of(mention.statement)), None)
            yield Found("addition", is_serious, message, partner, mention.place)


def _mentions(statement: Statement) -> list[Mention[Idea]]:
    return [Mention(Place(statement, i.at, i.stop), i, i.stem) for i in statement.ideas if i.drug]


def _to_agree(pair: Pair[Idea]) -> float | None:
    one, other = pair.reference.value, pair.rewrite.value
    if len(one.drug) > 1 or len(other.drug) > 1:
        return 0 if one.drug == other.drug else None
    # "insulin" may stand for "insulin glargine".
    shorter, longer = sorted((one.stem, other.stem), key=len)
    is_synonym = one.notion.found_in(other.notion.own) > thresholds.SURELY_SAID
    return 0 if is_synonym or longer.startswith(f"{shorter} ") else None


def _is_unsaid(mention: Mention[Idea], links: Links) -> bool:
    """The reference may have "ASA" for it, or spell it in a way that no list has."""
    name = mention.statement.meanings.facts(mention.place.tokens[-1].key).base
    others = (idea for s in links.reference for idea in s.ideas)
    readings = {
        key
        for idea in others
        for paraphrase, _ in idea.notion.paraphrases
        for key in paraphrase.keys
    }
    forms = readings.union(*(s.forms for s in links.reference))
    unknown = (
        key
        for key in forms
        if len(key) == len(name) and not mention.statement.meanings.vocabulary.word(key).kind & DRUG
    )
    is_misspelt = any(sum(map(str.__ne__, key, name)) == 1 for key in unknown)
    return name not in forms and name[:-1] not in forms and not is_misspelt


def _is_an_example(mention: Mention[Idea]) -> bool:
    """As in "a statin, such as simvastatin"."""
    statement, first, _ = mention.place
    return not _FOR_EXAMPLE.isdisjoint(statement.keys.among(0, first))


def _ingredients(statements: Iterable[Statement]) -> set[str]:
    return {name for statement in statements for idea in statement.ideas for name in idea.drug}
