import gc

import pytest
from hypothesis import given, settings

import plainword
from plainword.comparison import opi
from plainword.comparison.passage import MOST_WORDS
from tests.fragments import documents


def score(rewrite, reference, **options):
    return plainword.compare(rewrite, reference, **options).score


@pytest.mark.parametrize("method", ["alignment", "opi"])
@pytest.mark.parametrize(
    "text", ["heart", "the", "Xqzzy blorptang", "Take **5 mg** of it at night."]
)
def test_a_text_matches_itself_even_if_the_index_lacks_its_words(text, method):
    assert score(text, text.replace("*", "").upper(), method=method) == 4


def test_scores_fall_with_the_likeness():
    reference = "The nurse cleaned the wound and put on a new dressing."
    rewrites = [
        "The nurse washed the wound and put a fresh bandage on.",
        "The nurse looked at the wound.",
        "Trains to the coast leave hourly.",
    ]
    close, related, unrelated = (score(rewrite, reference) for rewrite in rewrites)
    assert close > related > 1.5
    assert unrelated < 1
    assert score(reference, rewrites[1]) == related


def test_the_lexicon_knows_what_jargon_says():
    assert score("heart attack", "myocardial infarction") == 4
    assert score("heart", "myocardial infarction") < 4


def test_the_index_knows_what_goes_together():
    assert score("insulin", "pancreas") > score("insulin", "violin") + 1


def test_the_band_and_the_caution():
    summary = plainword.compare("Rest today.", "Rest today.").summary()
    assert "4.00 out of 4: very close" in summary
    assert summary.startswith("0 differ, 0 to check, 1 linked. Found no serious differences.")
    assert "A person must still check the meaning" in summary


def test_opi_ignores_verbs_and_says_that_it_had_no_positions():
    found = plainword.compare("Crush the tablet.", "Do not chew the tablet.", method="opi")
    assert (found.score, found.method) == (4, "opi")
    assert "no word positions" in found.notes[0]


@pytest.mark.parametrize("measure", ["t2tsim", "pmi"])
@pytest.mark.parametrize("normalisation", ["linear", "clustered"])
def test_the_variants_of_opi(measure, normalisation):
    options = {"method": "opi", "measure": measure, "normalisation": normalisation}
    assert (
        4
        > score("cardiac", "a heart surgeon", **options)
        > score("violin", "a heart surgeon", **options)
    )


@pytest.mark.parametrize(
    ("raw", "linear", "clustered"), [(-1, 0, 0), (1.5, 0.6, 0.5), (6, 2.4, 3.25), (99, 4, 4)]
)
def test_normalisation(raw, linear, clustered):
    scale = opi.Scale(10, (1, 2, 3, 5, 9))
    assert opi.normalised(opi.Raw(raw, False), scale, "linear") == pytest.approx(linear)
    assert opi.normalised(opi.Raw(raw, False), scale, "clustered") == pytest.approx(clustered)


def test_the_level_comes_from_the_lengths():
    levels = [opi.level_of(*lengths) for lengths in ((1, 3), (1, 9), (4, 20), (20, 80))]
    assert levels == ["phrase2word", "word2sense", "sentence2phrase", "paragraph2sentence"]


@pytest.mark.parametrize(
    ("rewrite", "options", "message"),
    [
        ("", {}, "the rewrite has no words"),
        ("`code` <!-- note -->", {}, "the rewrite has no words"),
        ("word " * 301, {"method": "opi"}, "up to a paragraph"),
        ("word " * (MOST_WORDS + 1), {}, "limit of 30,000 words"),
        ("a," * 700_000, {}, "limit of 30,000 words"),
        ("Rest.", {"method": "opo"}, 'did you mean "opi"'),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input(rewrite, options, message):
    with pytest.raises(plainword.PlainwordError, match=message):
        plainword.compare(rewrite, "Rest.", **options)
    assert gc.isenabled()


@settings(max_examples=150)
@given(documents, documents)
def test_any_two_documents(one, other):
    rewrite, reference = f"Take 5 mg, not {one}", f"If so, avoid 2 {other}"
    found = plainword.compare(rewrite, reference)
    assert 0 <= found.score <= 4
    for difference in found.differences:
        for text, place in ((rewrite, difference.rewrite), (reference, difference.reference)):
            assert not place or place.text == text[place.start.offset : place.end.offset]
    assert not any(d.serious for d in plainword.compare(rewrite, rewrite).differences)
