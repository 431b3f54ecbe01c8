import pytest

import plainword
from tests.marks import fixed


@pytest.mark.parametrize(
    ("opening", "dialect", "word"),
    [
        ("", "auto", "tumor"),
        ("Check the colour at our centre.", "auto", "tumour"),
        ("Check the color at our center.", "auto", "tumor"),
        ("Check the colour at our centre.", "us", "tumor"),
        ("Check the color at our center.", "uk", "tumour"),
    ],
)
def test_the_setting_or_else_the_document_chooses_the_spelling(opening, dialect, word):
    source = f"{opening} You have a neoplasm."
    assert fixed(source, dialect=dialect) == f"{opening} You have a {word}."


def test_feeling_sick_means_nausea_only_in_britain():
    assert fixed("You may feel nauseated.", dialect="uk") == "You may feel sick."
    assert fixed("You may feel nauseated.", dialect="us") != "You may feel sick."


def test_an_unknown_dialect_is_refused():
    with pytest.raises(ValueError, match="dialect"):
        plainword.Settings(dialect="welsh")
