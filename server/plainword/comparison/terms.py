"""The terms of a sentence: its content words, drugs and quantities, each with its meaning."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from plainword.comparison.meanings import Concepts, Meaning, Meanings, add_offers, longest_phrase
from plainword.comparison.quantities.quantity import Quantity
from plainword.comparison.stems import STOP_WORDS, stem_of
from plainword.comparison.tokens import Token
from plainword.vocabulary.kinds import DRUG

LIGHT = 0.3
"""The weight of a word that a faithful rewrite may well add or drop."""

_LIGHT_WORDS = frozenset(
    """able administer administration advise agent allow also although always though whereas whilst steer stay another anyone anything apply
    appropriate associate available become case cause certain come consider currently develop dose
    drug due eg either ensure especially etc even ever every experience far feel find follow get
    give go happen however ie important include indicate individual instruct keep know least let
    like lot make many mean medication medicine much need never note notice observe occur often one
    particularly patient people per person place please possible present product provide put really
    receive recommend remember report require result say show someone something state still subject
    sure take therapy therefore thing thus time treatment try type unless upon us use usually via
    way well whether within without yet avoid deny contraindicate combine concomitant concurrent moreover furthermore additionally overall""".split()
)
_SAME_DIMENSION = 0.6
_SAME_SENSE = 0.9
_SHORTEST_UNLISTED_DRUG = 6


class Term(NamedTuple):
    """`at` and `stop` are indexes of its sentence's tokens."""

    at: int
    stop: int
    stem: str
    weight: float
    meaning: Meaning
    drug: frozenset[str] = frozenset()
    """Its ingredients, if it is a drug."""
    is_quantity: bool = False


def terms_of(tokens: Sequence[Token], quantities: list[Quantity], meanings: Meanings) -> list[Term]:
    """In order."""
    keys = [token.key for token in tokens]
    stated = [quantity for quantity in quantities if not quantity.is_implied]
    terms = [*map(_quantity_term, stated), *_drug_terms(tokens, meanings)]
    taken = {at for term in terms for at in range(term.at, term.stop)}
    groups = _groups(keys, meanings)
    stop, others = 0, ()  # type: tuple[int, tuple[tuple[str, bool], ...]]
    for at, token in enumerate(tokens):
        if at in taken or not token.is_word:
            continue
        if at >= stop:
            stop, others = meanings.paraphrases(keys, at)
            others = others or meanings.readings(token.written)
        is_function = token.key in STOP_WORDS
        if is_function and not (groups[at] and keys[at - 1] in STOP_WORDS and token.key != "be"):
            continue
        is_light = is_function or meanings.vocabulary.forms.base(token.key) in _LIGHT_WORDS
        meaning = meanings.of(token.key, groups[at], others)
        terms.append(Term(at, at + 1, meanings.stem(token.key), LIGHT if is_light else 1, meaning))
    return sorted(terms, key=lambda term: term.at)


def offers_of(terms: Iterable[Term]) -> Concepts:
    """All that some terms say."""
    offers: dict[str, float] = {}
    for term in terms:
        add_offers(offers, term.meaning.offers)
    return offers


def coverage(terms: Iterable[Term], offers: Concepts) -> float:
    """How much of some terms is said, from 0 to 1. Of no terms, nothing is."""
    found = total = 0.0
    for term in terms:
        found += term.weight * term.meaning.found_in(offers)
        total += term.weight
    return found / total if total else 0


def _groups(keys: list[str], meanings: Meanings) -> list[tuple[str, ...]]:
    """For each token, the groups of equivalents of the longer phrases that it is in."""
    stems = list(map(stem_of, keys))
    groups: list[tuple[str, ...]] = [()] * len(keys)
    for at in range(len(keys) - 1):
        stop, found = longest_phrase(stems, at, meanings.vocabulary.relations.equivalents.get)
        for index in range(at, stop) if stop > at + 1 else ():
            groups[index] += tuple(f"={group}" for group in found)
    return groups


def _quantity_term(quantity: Quantity) -> Term:
    concepts = {
        quantity.concept: 1,
        f"#{quantity.face:g}": 0.85,
        f"#{quantity.dimension}": _SAME_DIMENSION,
    }
    meaning = Meaning(concepts, (), concepts)
    return Term(quantity.first, quantity.stop, quantity.concept, 1, meaning, is_quantity=True)


def _drug_terms(tokens: Sequence[Token], meanings: Meanings) -> Iterable[Term]:
    vocabulary = meanings.vocabulary
    keys = [token.key for token in tokens]
    stop = 0
    for at, key in enumerate(keys):
        if at < stop or not tokens[at].is_word or key in STOP_WORDS:
            continue
        stop, ingredients = longest_phrase(keys, at, vocabulary.relations.ingredients)
        if (
            not ingredients
            and len(key) >= _SHORTEST_UNLISTED_DRUG
            and vocabulary.kinds.of(key) & DRUG
        ):
            ingredients = (vocabulary.forms.spelling(key),)
        if ingredients:
            concepts = {"#drug": _SAME_DIMENSION, stem_of(key): 1, **dict.fromkeys(ingredients, 1)}
            # WordNet knows some brands that the list lacks.
            senses = meanings.of(key).own if stop == at + 1 else {}
            concepts |= {c: s for c, s in senses.items() if c[0] == "@" and s > _SAME_SENSE}
            offers = {**meanings.of("medicine").own, **concepts}
            meaning = Meaning(concepts, (), offers)
            yield Term(at, stop, "+".join(sorted(ingredients)), 1, meaning, frozenset(ingredients))
