"""Build the table of the words that dictionaries define each hard term with."""

import re
from collections.abc import Iterator

from plainword.language.spelled import keys_in
from plainword.storage.table import Table
from plainword.vocabulary.kinds import MEDICAL, PHRASE, WORD
from plainword.vocabulary.tables import Vocabulary
from scripts import datasets
from scripts.build.sources import Sources

# Outside medicine, a word spoken more widely is never marked, and one less widely is seldom met.
RARE_CHANNELS = range(10, 700)
# A defining word spoken less widely would not be in a plain gloss.
FEWEST_CHANNELS = 30

_FIRST_SENTENCE = re.compile(r".*?\.(?= [A-Z]|\Z)|.*")
_ALSO_CALLED = re.compile(r"Also called (.*)")


def build_meanings(sources: Sources, vocabulary: Vocabulary) -> Table[str]:
    """An alphabetical bag of base forms for each term; no sentence of any source is kept."""
    bags: dict[str, set[str]] = {}
    for term, text in _definitions(sources):
        keys = keys_in(term)
        if not keys:
            continue
        name = " ".join(vocabulary.bases(keys))
        kind = (vocabulary.phrase_kind(name) or 0) if keys[1:] else vocabulary.word(name).kind
        rare = len(keys) == 1 and sources.channels(keys[0]) in RARE_CHANNELS and kind & WORD
        if rare or kind & (MEDICAL | PHRASE) or vocabulary.lexicon.get(" ".join(keys)):
            bags.setdefault(vocabulary.name_of(keys), set()).update(
                vocabulary.word(key).base
                for key in keys_in(text)
                if sources.channels(key) >= FEWEST_CHANNELS
                and vocabulary.word(key).word_class != "function"
            )
    return Table.of({term: " ".join(sorted(bag)) for term, bag in bags.items() if bag}, 4)


def _definitions(sources: Sources) -> Iterator[tuple[str, str]]:
    for synset in sources.wordnet.values():
        text = f"{synset.definition}, {', '.join(synset.members)}"
        yield from ((member, text) for member in synset.members)
    for term, definition in sources.nci:
        yield term, _FIRST_SENTENCE.findall(definition)[0]
        yield from ((term, names) for names in _ALSO_CALLED.findall(definition))
    for names in datasets.medlineplus_names(sources.data):
        yield from ((name, ", ".join(names)) for name in names)
    yield from datasets.cdc_thesaurus(sources.data)
