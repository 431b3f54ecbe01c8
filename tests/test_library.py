import dataclasses

import pytest

import plainword
from plainword import Settings


def test_difficulty_runs_from_plain_to_hard():
    values = [plainword.difficulty(term) for term in ("", "Doctor’s", "ascertain", "dyspnoea")]
    assert values == sorted(set(values))
    assert values[0] == 0
    assert values[-1] <= 1


def test_a_phrase_is_at_least_as_hard_as_its_hardest_word():
    assert plainword.difficulty("bad dyspnoea") >= plainword.difficulty("dyspnoea")


def test_results_and_settings_are_frozen():
    (finding,) = plainword.check("Take an analgesic.")
    for value in (finding, finding.suggestions[0], Settings(allow=["a"])):
        assert hash(value) == hash(dataclasses.replace(value))
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(value, dataclasses.fields(value)[0].name, None)


def test_check_reads_no_project_files(project):
    project(".plainword-dictionary.txt", "dyspnoea")
    assert len(plainword.check("Your dyspnoea.")) == 1


def test_mistakes_get_clear_errors():
    with pytest.raises(plainword.PlainwordError, match='unknown language "rst"'):
        plainword.check("", "rst")
    with pytest.raises(plainword.PlainwordError, match=r"none\.md: no such file"):
        plainword.check_file("none.md")
    with pytest.raises(TypeError, match="not bytes"):
        plainword.check(b"text")
    with pytest.raises(ValueError, match="unknown level"):
        Settings(level="hard")
