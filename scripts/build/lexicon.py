"""Compile the lexicon and the word lists after an edit. It needs no data, and takes seconds."""

from plainword.storage.table import pack_tables, unpack_tables
from plainword.vocabulary.inflection import Inflector
from scripts.build.sources import BUILT, save
from scripts.build.written_lists import compile_written

if __name__ == "__main__":
    words = BUILT / "words.msgpack"
    with words.open("rb") as file:
        derived = unpack_tables(file, str(words), kind="words")
    save("lexicon", pack_tables("lexicon", compile_written(Inflector(derived["inflections"]))))
