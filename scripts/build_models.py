"""Rebuild every shipped model from the data folder. The same data gives the same bytes."""

from typing import Any

import datasets
from classifiers import build_default, build_pomona
from plainword.storage.atomic import write_atomically
from plainword.storage.table import Table, pack_tables
from plainword.vocabulary.forms import WordForms
from plainword.vocabulary.tables import Vocabulary
from sources import MODELS, Sources
from word_forms import build_word_forms
from word_kinds import build_kinds
from word_meanings import build_meanings
from written_lists import compile_written


def save(name: str, content: bytes) -> None:
    """Write one shipped file."""
    write_atomically(MODELS / "plainword_models" / f"{name}.msgpack", content)
    print(f"{name}.msgpack: {len(content):,} bytes")


def build_vocabulary(sources: Sources) -> Vocabulary:
    """Build and save what is known of words, whichever classifier judges them."""
    written = compile_written(sources)
    derived: dict[str, Table[Any]] = {"forms": build_word_forms(sources), "meanings": Table.of({})}
    derived["kinds"], derived["letter-groups"] = build_kinds(sources, WordForms(derived["forms"]))
    derived["meanings"] = build_meanings(sources, Vocabulary(written | derived))
    save("lexicon", pack_tables("lexicon", written))
    save("words", pack_tables("words", derived))
    return Vocabulary(written | derived)


if __name__ == "__main__":
    data = Sources(datasets.data_folder(__doc__))
    vocabulary = build_vocabulary(data)
    save("pomona", build_pomona(data, vocabulary).to_bytes())
    save("default", build_default(data, vocabulary).to_bytes())
