import pytest

from plainword.project.models import shipped_vocabulary


@pytest.mark.parametrize(
    ("word", "parts"),
    [
        ("nephrectomy", ["nephr-", "-ectomy"]),
        ("gastroenteritis", ["gastr-", "enter-", "-itis"]),
        ("zygapectomy", ["-ectomy"]),
        ("cardigan", []),
        ("gastronomy", []),
        ("hepat" * 30 + "oma", []),
    ],
)
def test_only_certain_parts_are_given(word, parts):
    assert [part.written for part in shipped_vocabulary().word_parts.of(word)] == parts
