import pytest

import plainword
from tests.marks import applied, target


def suggested(case, **settings):
    return plainword.suggest(*target(case), settings=plainword.Settings(**settings))


def quick_fixes(source):
    return [s for f in plainword.check(source) for s in f.suggestions if s.source == "thesaurus"]


def test_any_word_gets_candidates_in_order_of_confidence():
    suggestions = suggested("They live in a [huge] house.")
    assert plainword.check("They live in a huge house.") == []
    assert {"big", "large"} & {s.text for s in suggestions}
    confidences = [s.confidence for s in suggestions]
    assert confidences == sorted(confidences, reverse=True)
    assert 0 < confidences[-1] < confidences[0] < 1


@pytest.mark.parametrize(
    ("case", "expected"),
    [
        ("It was an [enormous] bill.", "It was a huge bill."),
        ("[Automobiles] may not park here.", "Cars may not park here."),
        ("She has [concealed] the key.", "She has hidden the key."),
        ("She [concealed] the key.", "She hid the key."),
    ],
)
def test_candidates_are_shaped_for_their_sentence(case, expected):
    assert expected in [applied(target(case)[0], s) for s in suggested(case)]


def test_the_lexicon_comes_first():
    first = suggested("Classes [commence] today.")[0]
    assert (first.text, first.source, first.confidence) == ("start", "lexicon", 1)


@pytest.mark.parametrize(
    "case",
    [
        "The lump is [benign].",
        "The test was [negative].",
        "It is an [oral] medicine.",
        "You have [anemia].",
        "You have heart [failure].",
        "You have [multiple] sclerosis.",
        "Take [aspirin].",
        "Take [twelve] of them.",
        "Drink a [liter] of it.",
        "Take it [daily].",
        "You must [never] do that.",
        "It [rarely] happens.",
    ],
)
def test_no_synonym_stands_for_a_medical_term_a_quantity_or_a_negation(case):
    assert [s.text for s in suggested(case) if s.source == "thesaurus"] == []


@pytest.mark.parametrize("ending", [".", ", despite the rain."])
def test_a_sure_synonym_is_a_quick_fix(ending):
    source = "It was an altruistic act" + ending
    assert [applied(source, fix) for fix in quick_fixes(source)] == [
        "It was a selfless act" + ending
    ]


@pytest.mark.parametrize(
    "source",
    [
        "It was an altruistic act, despite the embolism.",
        "It was an altruistic act, despite the warfarin.",
        "It was an altruistic act, despite the 5 mg.",
        "It was an altruistic act, despite the kidneys.",
    ],
)
def test_but_not_in_a_medical_sentence(source):
    assert quick_fixes(source) == []


def test_a_span_that_holds_no_word_has_no_candidates():
    assert plainword.suggest("Run `huge` now.", 5, 9) == []
    assert plainword.suggest("", 0, 0) == []


@pytest.mark.parametrize("span", [(-1, 2), (3, 2), (0, 99)])
def test_a_span_outside_the_text_is_refused(span):
    with pytest.raises(plainword.PlainwordError, match="is not a span"):
        plainword.suggest("a huge task", *span)
