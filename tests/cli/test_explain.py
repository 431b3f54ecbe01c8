import json

import pytest


def test_a_term_in_the_lexicon(run):
    status, output, _ = run("explain", "myocardial", "infarction")
    assert status == 0
    assert output.startswith('"myocardial infarction" is marked at the standard level.\nMeans: ')
    for part in ("Plainer: heart attack", "in speech", "10 of the model's 10 votes", "lexicon"):
        assert part in output


@pytest.mark.parametrize(
    ("term", "marked", "reason"),
    [
        ("water", False, "0 of the model's 10 votes"),
        ("tummy", False, "an everyday word"),
        ("negative", False, "marked only in that"),
        ("Llandudno", False, "the name of a person, a place"),
        ("metformin", False, "mark-drug-names"),
        ("COPD", True, "an abbreviation"),
        ("NHS", False, "that readers know"),
        ("zyxomyelosis", True, "does not occur"),
        ("erythema", False, "Your dictionary"),
    ],
)
def test_reasons(run, project, term, marked, reason):
    project(".plainword-dictionary.txt", "erythema")
    account = json.loads(run("explain", term, "--output-format", "json")[1])
    assert account["marked"] is marked
    assert reason in " ".join(account["reasons"])


def test_no_word(run):
    assert run("explain", "?!") == (2, "", 'error: "?!" has no word in it to explain\n')
