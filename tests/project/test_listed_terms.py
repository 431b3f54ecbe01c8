"""Glossaries, dictionaries and labels as teams really write them."""

import pytest

import plainword
from plainword.training.labels import read_labels
from tests.marks import fixed, marked


@pytest.mark.parametrize(
    "header",
    [
        "Say,Don't say",
        "Say,Don’t say",
        "Use,Instead of",
        "Use this,Not this",
        "Write,Do not write",
        "Word to use,Word to avoid",
        "Preferred term,Non-preferred term",
        "Plain English,Rather than",
        "Use,Avoid using",
        "Do,Don't",
        "Replace with,Replace",
        "Good,Bad",
    ],
)
def test_a_header_says_which_column_to_avoid(project, header):
    first, second = header.split(",")
    for text in (f"{header}\nward,unit\n", f"{second},{first}\nunit,ward\n"):
        assert fixed("Go to the unit.", glossary=project("g.csv", text)) == "Go to the ward."


def test_columns_that_look_the_wrong_way_round_get_a_warning(project):
    glossary = project("g.csv", "Ours,Theirs\nitching,pruritus\nnosebleed,epistaxis\n")
    with pytest.warns(plainword.PlainwordWarning, match="other way round"):
        marked("Rest.", glossary=glossary)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ('unit,"ward\nbay,room\n', "2: a quote is left open"),
        ('bay,room\nunit,"ward\nsuite,"rooms, in a set"\n', "3: a quote is left open"),
        ('# see,"notes\nunit,ward\n', "2: a quote is left open"),
        ("bay;+,room\n", "2: .* holds no word"),
        ("discharge (from hospital),going home\n", "2: .* would match no page"),
    ],
)
def test_a_row_that_cannot_be_read_is_refused_with_its_line(project, rows, cause):
    with pytest.raises(plainword.PlainwordError, match=f"g.csv:{cause}"):
        marked("Rest.", glossary=project("g.csv", f"term,plain words\n{rows}"))


def test_a_cell_may_run_over_lines(project):
    glossary = project("g.csv", 'term,plain words\nunit,"ward\nroom" ,\nbay,"room\n')
    assert marked("The unit has a bay.", glossary=glossary) == ["unit", "bay"]


@pytest.mark.parametrize(
    ("term", "marks"),
    [
        ("care pathway (CP)", ["care pathway", "CP"]),
        ("CP (care pathway)", ["care pathway", "CP"]),
        ("care pathway(s)", ["care pathway"]),
        ("care pathway; route", ["care pathway", "route"]),
        ("care pathway / route", ["care pathway", "route"]),
        ("colour/color", ["colour", "color"]),
        ("and/or", ["and/or"]),
    ],
)
def test_a_glossarys_cell_may_hold_several_names(project, term, marks):
    text = "Ask for the care pathway and a route. We use colour and/or color. See the CP."
    glossary = project("g.csv", f'term,plain words\n"{term}",plan\n')
    found = plainword.check(text, settings=plainword.Settings(glossary=glossary))
    assert [f.text for f in found if f.code == "complex-word"] == marks


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("dyspnoea/dyspnea", ["pruritus", "ECG"]),
        ("dyspnoea / pruritus", ["ECG"]),
        ("electrocardiogram (ECG)", ["dyspnoea", "pruritus"]),
        ("dyspnoea (not pruritus)", ["pruritus", "ECG"]),
    ],
)
def test_so_may_a_dictionarys_line(line, left):
    assert marked("Tell us of dyspnoea or pruritus. You need an ECG.", allow=[line]) == left


def test_a_blank_answer_is_passed_over_with_a_word():
    with pytest.warns(plainword.PlainwordWarning, match="l.csv:2: this row and 1 more"):
        found = read_labels("word,label\nbay,\nstent,1\nward,n/a\nbed,0\n", "l.csv")
    assert found.labels == [("stent", True), ("bed", False)]
