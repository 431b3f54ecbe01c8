"""The words that a thesaurus must not touch, or must not offer."""

import re

from plainword.language.spelled import keys_in
from plainword.vocabulary.kinds import DRUG, MEDICAL
from plainword.vocabulary.tables import Vocabulary
from scripts import datasets
from scripts.build.sources import MODELS, Sources
from scripts.build.synonyms import Head
from scripts.build.word_kinds import MEDICAL_ROOTS, Roots

# Health text favours some common words ("reduce", "severely") that are no medical terms.
COMMON_CHANNELS = 300
USUAL_SENSES = 2

_QUANTITY_ROOTS = {"unit of measurement", "definite quantity", "time unit", "containerful"}
_COUNTING_ADJECTIVES = {"cardinal", "ordinal", "periodic", "fractional"}
_A_NUMBER = re.compile(r"\b(?:\d+|two|three|four|five|six|seven|ten|twelve|fourteen|twice|every)\b")
_A_SLUR = re.compile(
    r"(?:offensive|obscene|disparaging|insulting) (?:term|name|word)|vulgar|derogatory|pejorative"
    r"|\bslang\b|\bslur\b"
)


def listed(reason: str) -> set[str]:
    """The words of `lists/barred.tsv` that are there for one reason."""
    table = datasets.rows(MODELS / "lists/barred.tsv", header=True)
    return {word for word, why in table if why == reason}


def medical_words(
    sources: Sources, vocabulary: Vocabulary, heads: dict[Head, list[str]]
) -> set[str]:
    """The one-word terms of the term lists, and what WordNet or health text calls medical."""
    names = (name for names in datasets.medlineplus_names(sources.data) for name in names)
    terms = (keys_in(term) for term in (*names, *(t for t, _ in sources.nci)) if not term.isupper())
    words = {vocabulary.word(keys[0]).base for keys in terms if len(keys) == 1}
    roots = Roots(sources)
    for (word, word_class), synsets in heads.items():
        kind = vocabulary.word(word).kind
        is_term = (
            vocabulary.word(word).word_class == "noun" or sources.channels(word) < COMMON_CHANNELS
        )
        is_usual = word_class == vocabulary.word(word).word_class == "noun"
        is_medical_thing = is_usual and roots.above(synsets[0]) & (MEDICAL_ROOTS | {"drug"})
        if kind & DRUG or (kind & MEDICAL and is_term) or is_medical_thing:
            words.add(word)
    return words


def quantities(sources: Sources, heads: dict[Head, list[str]]) -> set[str]:
    """Numbers, units, and words for how often or how long."""
    roots = Roots(sources)
    words = listed("quantity")
    for (word, word_class), (usual, *_) in heads.items():
        synset = sources.wordnet[usual]
        similar = {sources.wordnet[other].members[0] for other in synset.similar if other}
        is_period = synset.lexfile == "noun.time" or word_class == "adverb"
        if (
            not roots.above(usual).isdisjoint(_QUANTITY_ROOTS)
            or not similar.isdisjoint(_COUNTING_ADJECTIVES)
            or (is_period and _A_NUMBER.search(synset.definition))
        ):
            words.add(word)
    return words


def unwelcome_words(sources: Sources, heads: dict[Head, list[str]]) -> set[str]:
    """Words that could offend a reader."""
    return listed("unwelcome") | {
        word
        for (word, _), synsets in heads.items()
        if any(_A_SLUR.search(sources.wordnet[s].definition) for s in synsets[:USUAL_SENSES])
    }
