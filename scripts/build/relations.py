"""Build the tables of WordNet's senses and of the other names of drugs."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from plainword.comparison.stems import stem_of
from plainword.language.classes import FUNCTION_WORDS
from plainword.language.spelled import keys_in
from plainword.project.models import shipped_vocabulary
from plainword.storage.table import Table, pack_tables
from plainword.vocabulary.kinds import DRUG
from plainword.vocabulary.relations import SENSES_IN_A_ROW
from scripts import datasets
from scripts.build.sources import save

MOST_SENSES = 6
LONGEST_PHRASE = 3


def build_relations(data: Path) -> dict[str, Table[Any]]:
    """No sentence of WordNet is kept: a sense becomes an alphabetical bag of stems."""
    wordnet = datasets.wordnet(data)
    keys = {identifier: number for number, identifier in enumerate(wordnet)}
    senses_of: dict[str, list[list[int]]] = {}
    used: set[str] = set()
    # "Nice" is less likely meant than "nice".
    lemmas = sorted(
        datasets.wordnet_senses(data).items(), key=lambda item: not item[0][0].islower()
    )
    for (lemma, _), synsets in lemmas:
        words = keys_in(lemma)
        is_long_name = len(words) > 1 and not lemma.islower()
        if 0 < len(words) <= LONGEST_PHRASE and not is_long_name:
            name = " ".join(map(stem_of, words)) if len(words) > 1 else words[0]
            used.update(synsets[:MOST_SENSES])
            senses_of.setdefault(name, []).append([keys[s] for s in synsets[:MOST_SENSES]])
    used |= {other for s in used for other in (*wordnet[s].hypernyms, *wordnet[s].similar)}
    senses = [
        (
            [keys[other] for other in synset.hypernyms if other in keys],
            [keys[other] for other in synset.similar if other in keys],
            " ".join(sorted(_stems(synset))) if identifier in used else "",
        )
        for identifier, synset in wordnet.items()
    ]
    rows = range(0, len(senses), SENSES_IN_A_ROW)
    return {
        "senses-of": Table.of(senses_of),
        "senses": Table.of(
            {str(row): senses[at : at + SENSES_IN_A_ROW] for row, at in enumerate(rows)}
        ),
        "antonyms": _antonyms(data),
        "drug-names": _drug_names(data, lambda key: shipped_vocabulary().word(key).kind),
    }


def _stems(synset: datasets.Synset) -> set[str]:
    text = " ".join((synset.definition, *synset.members))
    return {stem_of(key) for key in keys_in(text) if key not in FUNCTION_WORDS and key.isalpha()}


def _antonyms(data: Path) -> Table[list[str]]:
    antonyms: dict[str, set[str]] = {}
    for word, _, opposite, _ in datasets.antonyms(data):
        if (word + opposite).isalpha() and stem_of(word) != stem_of(opposite):
            antonyms.setdefault(stem_of(word), set()).add(stem_of(opposite))
    return Table.of({stem: sorted(others) for stem, others in antonyms.items()})


def _drug_names(data: Path, kind_of: Callable[[str], int]) -> Table[str]:
    """From each one-word name of a drug to its usual one, if only one drug has that name."""
    usual: dict[str, set[str]] = {}
    for names in datasets.drug_names(data):
        first, *others = (" ".join(keys_in(name)) for name in names)
        for name in others:
            if name != first and " " not in name and kind_of(name) & DRUG:
                usual.setdefault(name, set()).add(first)
    return Table.of({name: min(firsts) for name, firsts in usual.items() if len(firsts) == 1})


if __name__ == "__main__":
    save("relations", pack_tables("relations", build_relations(datasets.data_folder(__doc__))))
