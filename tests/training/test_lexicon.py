import pytest

from plainword import PlainwordError
from plainword.storage.table import Table
from plainword.training.lexicon_builder import build_lexicon
from plainword.training.lexicon_source import Row, read_rows
from plainword.vocabulary.inflection import Inflector
from plainword.vocabulary.lexicon import Lexicon

HEADER = "\t".join(Row._fields) + "\n"


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("a\tnoun", "2 cells, not 10"),
        ("a\t\tthing\tleave\t\t\t\t\t\tx", "pos must be"),
        ("a\t\tnoun\treplace\t\twhy\t\t\t\tx", "plain words go with"),
        ("a\t\tnoun\treplace\tb's\twhy\t\t\t\tx", "plain words may hold only"),
        ("a\t\tnoun\texplain\t\t\t\t\t\tx", "every mode but leave needs"),
        ("a\t\tnoun\texplain\t\tb | c\t\t\t\tx", "an explanation may hold only"),
        ("a\t\tverb\texplain\t\twhy\twhys\t\t\tx", "only a noun has a plural"),
    ],
)
def test_a_faulty_row_is_named(row, message):
    with pytest.raises(PlainwordError, match=f"file:2: {message}"):
        list(read_rows(HEADER + row, "file"))


def test_plain_words_are_inflected_to_match():
    text = "embolus\t\tnoun\treplace\ta clot in the vein|clotting\twhy\t\t\t\tx\n"
    text += "commence\t\tverb\treplace\tbegin|uk:start\twhy\t\t\t\tx"
    rows = [(row, "medical") for row in read_rows(HEADER + text, "file")]
    irregular = Table.of({"verb begin": [["began"], ["begun"], ["beginning"], ["begins"]]})
    lexicon = Lexicon(build_lexicon(rows, Inflector(irregular), {}))
    assert lexicon.get("emboli").entries[0].plain == (("clots in the vein", "", ""),)
    assert lexicon.get("commenced").entries[0].plain == (
        ("began", "past", ""),
        ("begun", "participle", ""),
        ("started", "", "uk"),
    )
