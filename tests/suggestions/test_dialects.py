import pytest

import plainword
from tests.marks import fixed


@pytest.mark.parametrize(
    ("opening", "dialect", "word"),
    [
        ("", "auto", "coloring"),
        ("Your favourite centre has a colour.", "auto", "colouring"),
        ("Your favorite center has a color.", "auto", "coloring"),
        ("Your favourite centre has a colour.", "us", "coloring"),
        ("Your favorite center has a color.", "uk", "colouring"),
    ],
)
def test_the_setting_or_else_the_document_chooses_the_spelling(opening, dialect, word):
    source = f"{opening} Note the coloration."
    assert fixed(source, dialect=dialect) == f"{opening} Note the {word}."


def test_each_dialect_gets_its_own_words():
    assert fixed("You may pass flatus.", dialect="uk") == "You may pass wind."
    assert fixed("You may pass flatus.", dialect="us") == "You may pass gas."


def test_an_unknown_dialect_is_refused():
    with pytest.raises(ValueError, match="dialect"):
        plainword.Settings(dialect="welsh")


def test_a_british_page_keeps_its_own_words():
    assert fixed("Your GP will feel your abdomen.") == "Your GP will feel your tummy."
    assert plainword.check("Your GP will see your dependants.") == []
