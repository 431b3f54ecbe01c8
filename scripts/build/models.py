"""Rebuild every shipped model from the data folder. The same data gives the same bytes."""

from typing import Any

from plainword.detection.judge import Judge
from plainword.storage.table import Table, pack_tables
from plainword.vocabulary.forms import WordForms
from plainword.vocabulary.inflection import Inflector
from plainword.vocabulary.tables import Vocabulary
from scripts import datasets
from scripts.build.classifiers import build_default, build_pomona
from scripts.build.sources import Sources, save
from scripts.build.thesaurus import build_thesaurus
from scripts.build.word_dialects import build_spelled_in
from scripts.build.word_forms import build_inflections, build_word_forms
from scripts.build.word_kinds import build_kinds
from scripts.build.word_meanings import build_meanings
from scripts.build.written_lists import compile_written


def build_vocabulary(sources: Sources) -> Vocabulary:
    """Build and save what is known of words, whichever classifier judges them."""
    derived: dict[str, Table[Any]] = {"forms": build_word_forms(sources), "meanings": Table.of({})}
    forms = WordForms(derived["forms"])
    derived["inflections"] = build_inflections(sources.data)
    derived["spelled-in"] = build_spelled_in(sources, forms)
    derived["kinds"], derived["letter-groups"] = build_kinds(sources, forms)
    written = compile_written(Inflector(derived["inflections"]))
    tables_of = {"lexicon": written, "words": derived}.__getitem__
    derived["meanings"] = build_meanings(sources, Vocabulary(tables_of))
    save("lexicon", pack_tables("lexicon", written))
    save("words", pack_tables("words", derived))
    return Vocabulary(tables_of)


if __name__ == "__main__":
    data = Sources(datasets.data_folder(__doc__))
    vocabulary = build_vocabulary(data)
    default = build_default(data, vocabulary)
    save("default", default.to_bytes())
    save("thesaurus", build_thesaurus(data, vocabulary, Judge(default, vocabulary.forms)))
    save("pomona", build_pomona(data, vocabulary).to_bytes())
