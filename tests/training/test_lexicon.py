import pytest

from plainword import PlainwordError
from plainword.storage.table import Table
from plainword.training.lexicon_builder import build_lexicon
from plainword.training.lexicon_source import Row, read_rows
from plainword.vocabulary.inflection import Inflector
from plainword.vocabulary.lexicon import Lexicon, Plain

HEADER = "\t".join(Row._fields) + "\n"


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("a\tnoun", "2 cells, not 11"),
        ("a\t\tthing\tleave\t\t\t\t\t\t\tx", "pos must be"),
        ("a\t\tnoun\treplace\t\twhy\t\t\t\t\tx", "plain words go with"),
        ("a\t\tnoun\treplace\tb's\twhy\t\t\t\t\tx", "plain words may hold only"),
        ("a\t\tnoun\treplace\t* b\twhy\t\t\t\t\tx", "plain words may hold only"),
        ("a\t\tnoun\texplain\t\t\t\t\t\t\tx", "every mode but leave needs"),
        ("a\t\tnoun\texplain\t\tb | c\t\t\t\t\tx", "an explanation may hold only"),
        ("a\t\tverb\texplain\t\twhy\twhys\t\t\t\tx", "only a noun has a plural"),
    ],
)
def test_a_faulty_row_is_named(row, message):
    with pytest.raises(PlainwordError, match=f"file:2: {message}"):
        list(read_rows(HEADER + row, "file"))


def built(*rows):
    text = "".join("\t".join([*row, *[""] * 10][:10]) + "\tx\n" for row in rows)
    verbs = {
        "verb begin": [["began"], ["begun"], ["beginning"], ["begins"]],
        "verb ease": [["eased"], ["eased"], ["easing"], ["eases"]],
    }
    read = [(row, "medical") for row in read_rows(HEADER + text, "file")]
    lexicon = Lexicon(build_lexicon(read, Inflector(Table.of(verbs))))
    return lambda form: lexicon.get(form).entries[0]


def test_plain_words_are_inflected_to_match():
    entry = built(
        ("embolus", "", "noun", "replace", "a clot in the vein|~clotting / clots", "why"),
        ("commence", "", "verb", "replace", "begin|uk:* start", "why"),
    )
    assert entry("emboli").plain == (Plain("clots in the vein"), Plain("clots", is_wider=True))
    assert entry("commenced").plain == (
        Plain("began", "past"),
        Plain("begun", "participle"),
        Plain("started", dialect="uk", place="behind"),
    )


@pytest.mark.parametrize(
    ("singular", "plural"),
    [("a drug that eases pain", "drugs that ease pain"), ("an arm or a leg", "")],
)
def test_an_explanation_agrees_with_a_plural_or_is_left_out(singular, plural):
    assert built(("limb", "", "noun", "explain", "", singular))("limbs").bracketed == plural
