"""The ideas of a sentence: each is a content word, a drug or a quantity."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from plainword import thresholds
from plainword.comparison.likeness import Likeness, Notion, Offers
from plainword.comparison.meanings import Facts, Paraphrase, longest_phrase
from plainword.comparison.stems import stem_of
from plainword.language.quantities.quantity import Quantity
from plainword.language.tokens import Token
from plainword.vocabulary.keys import fold


class Idea(NamedTuple):
    """`at` and `stop` are indexes of its sentence's tokens."""

    at: int
    stop: int
    stem: str
    weight: float
    notion: Notion
    drug: frozenset[str] = frozenset()
    """Its ingredients, if it is a drug."""
    is_quantity: bool = False


def ideas_of(tokens: Sequence[Token], quantities: list[Quantity], likeness: Likeness) -> list[Idea]:
    """In order."""
    meanings = likeness.meanings
    keys = [token.key for token in tokens]
    facts = list(map(meanings.facts, keys))
    ideas = [_quantity_idea(q, likeness) for q in quantities if not q.is_implied]
    ideas += _drug_ideas(keys, facts, likeness)
    taken = {at for idea in ideas for at in range(idea.at, idea.stop)}
    groups = _groups(keys, facts, likeness)
    stop = 0
    paraphrases: tuple[Paraphrase, ...] = ()
    for at, (key, known) in enumerate(zip(keys, facts, strict=True)):
        if at in taken or not known.concepts:
            continue
        if at >= stop:
            stop, paraphrases = at + 1, ()
            if known.starts_term:
                stop, paraphrases = longest_phrase(keys, at, meanings.paraphrases)
            if (
                known.weight
                and not paraphrases
                and key == fold(tokens[at].written.replace(".", ""))
            ):
                paraphrases = meanings.readings(tokens[at].written)
        # "at once" has no word of its own to carry its meaning.
        is_bare_phrase = at in groups and at - 1 in groups and not facts[at - 1].weight
        if weight := known.weight or thresholds.LIGHT * is_bare_phrase:
            word = likeness.notion(key, groups.get(at, ()), paraphrases)
            ideas.append(Idea(at, at + 1, known.stem, weight, word))
    return sorted(ideas, key=lambda idea: idea.at)


def offers_of(ideas: Iterable[Idea]) -> Offers:
    """All that some ideas say."""
    offers = 0
    for idea in ideas:
        offers |= idea.notion.offers
    return offers


def coverage(ideas: Iterable[Idea], offers: Offers) -> float:
    """How much of some ideas is said, from 0 to 1. Of no ideas, nothing is."""
    found = total = 0.0
    for idea in ideas:
        found += idea.weight * idea.notion.found_in(offers)
        total += idea.weight
    return found / total if total else 0


def weighty(ideas: Iterable[Idea]) -> list[Idea]:
    """Those that are not light."""
    return [idea for idea in ideas if idea.weight > thresholds.LIGHT]


def _groups(keys: list[str], facts: list[Facts], likeness: Likeness) -> dict[int, tuple[int, ...]]:
    """For each token in a listed phrase of several words, that phrase's groups of equivalents."""
    stems = list(map(stem_of, keys))
    groups: dict[int, tuple[int, ...]] = {}
    for at, known in enumerate(facts):
        if known.starts_equivalent:
            stop, found = longest_phrase(stems, at, likeness.meanings.relations.equivalents)
            for index in range(at, stop) if stop > at + 1 else ():
                groups[index] = groups.get(index, ()) + found
    return groups


def _quantity_idea(quantity: Quantity, likeness: Likeness) -> Idea:
    concept, figure = quantity.concept, f"#{quantity.face:g}"
    concepts = {
        concept: 1,
        figure: thresholds.SAME_FIGURE,
        f"#{quantity.dimension}": thresholds.SAME_KIND,
    }
    word = likeness.thing((concept, figure), concepts)
    return Idea(quantity.first, quantity.stop, concept, 1, word, is_quantity=True)


def _drug_ideas(keys: list[str], facts: list[Facts], likeness: Likeness) -> Iterator[Idea]:
    stop = 0
    for at, known in enumerate(facts):
        if at < stop or not known.starts_drug:
            continue
        stop, ingredients = likeness.meanings.drug_at(keys, at)
        if not ingredients:
            continue
        # WordNet knows some brands that the list lacks.
        senses = known.concepts.items() if stop == at + 1 else ()
        concepts = {
            **{sense: strength for sense, strength in senses if strength >= thresholds.EQUIVALENT},
            "#drug": thresholds.SAME_KIND,
            **{name.split()[0]: thresholds.SAME_ROOT for name in ingredients},
            **dict.fromkeys(ingredients, 1.0),
        }
        word = likeness.thing((ingredients, keys[at]), concepts)
        word.offers |= likeness.notion("medicine").own
        yield Idea(at, stop, "+".join(sorted(ingredients)), 1, word, frozenset(ingredients))
