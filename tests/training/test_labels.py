import pytest

from plainword import PlainwordError, PlainwordWarning
from plainword.training.labels import read_labels


@pytest.mark.parametrize(
    "text",
    [
        "word,label\nrenal,1\nhome,0\n",
        "renal\t1\r\nhome\t0",
        "sep=;\rWord;Label\r\r;\rrenal;Hard\rhome;PLAIN\r",
        'Ward 4 survey, March\n\n"Term", "Complex?"\n"renal", TRUE\n“home”, false\n',
        'id,label,word,notes\n1,1,renal,"asked, twice"\n0,0,home,\n',
        "word,known\nrenal,no\nhome,yes",
        "Word,Do you know this word?\nrenal,No\nhome,Yes",
        "1,renal\n0,home",
        ",word,answer\n,renal,1.0\n,home,0.0",
    ],
)
def test_as_people_save_them(text):
    assert read_labels(text, "labels").labels == [("renal", True), ("home", False)]


def test_a_blank_answer_costs_only_its_row():
    with pytest.warns(PlainwordWarning, match="labels:3: this row had no answer"):
        labelled = read_labels("renal,1\n\nward,\nhome,0", "labels")
    assert labelled.labels == [("renal", True), ("home", False)]


def test_a_label_word_can_itself_be_labelled():
    assert read_labels("hard,0\nword,0\nrenal,1", "labels").labels == [
        ("hard", False),
        ("word", False),
        ("renal", True),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("word,label\nrenal,4\nhome,1", 'labels:2: "4" is not a label'),
        ("renal,1\n\nhome,maybe", 'labels:3: "maybe" is not a label'),
        ("renal,4\nhome,1\nward,0", 'labels:1: "4" is not a label'),
        ("renal,1\n,0", "labels:2: this row has no word"),
        ("word,ann,bo\nrenal,1,0", "labels:2: several columns could be the label"),
        ("renal\nhome", "labels: found no row"),
    ],
)
def test_what_is_unclear_is_refused_with_its_line(text, message):
    with pytest.raises(PlainwordError, match=message):
        read_labels(text, "labels")
