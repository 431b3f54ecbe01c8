import pytest

import plainword
from tests.marks import applied, fixed, marked

EMBOLISM = plainword.check("You have an embolism.")[0].explanation


def explained(source, **settings):
    return fixed(source, kind="explain", **settings)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("You have hypertension.", "You have high blood pressure (hypertension)."),
        ("Hypertension is common.", "High blood pressure (hypertension) is common."),
        ("Take an analgesic.", "Take a painkiller (analgesic)."),
        ("Take two analgesics.", "Take two painkillers (analgesics)."),
        ("You have an embolism.", f"You have an embolism ({EMBOLISM})."),
        ("You have an **embolism**.", f"You have an **embolism** ({EMBOLISM})."),
        ("See [embolism](/a) now.", f"See [embolism](/a) ({EMBOLISM}) now."),
        ('You have an "embolism".', f'You have an "embolism" ({EMBOLISM}).'),
        ("Give a subcutaneous dose.", "Give a subcutaneous (under the skin) dose."),
        ("You may go to the ICU.", "You may go to the intensive care unit (ICU)."),
        ("Write to CQC.", "Write to the Care Quality Commission (CQC)."),
        ("Write to the CQC.", "Write to the Care Quality Commission (CQC)."),
    ],
)
def test_the_term_stays_and_goes_quiet(source, expected):
    assert explained(source) == expected
    assert marked(expected) == []


def test_a_long_form_that_is_jargon_comes_with_its_meaning():
    result = explained("You need an ECG.")
    assert result.startswith("You need an electrocardiogram (ECG, a test ")
    assert marked(result) == []


def test_an_explanation_joins_the_bracket_of_its_own_abbreviation():
    assert explained("You have a pulmonary embolism (PE).").startswith(
        "You have a pulmonary embolism (PE, a block"
    )


def test_every_use_explains_the_first_one_in_running_text():
    source = "# Hypertension\n\nYou have hypertension.\n\nHypertension is common."
    findings = plainword.check(source)
    results = [applied(source, s) for f in findings for s in f.suggestions if s.kind == "explain"]
    assert results == 3 * [source.replace("hypertension.", "high blood pressure (hypertension).")]
    assert marked(results[0]) == []


@pytest.mark.parametrize(
    "source",
    [
        "# Embolism",
        "This is an embolism-related problem.",
        "The embolism's size matters.",
        "The wound may haemorrhage.",
        "Follow the signs to Radiotherapy.",
        "Treatment commences today.",
        "It is not teratogenic.",
        "It isn’t malignant.",
        "Check the upper and diastolic blood pressure.",
        "High pressure in the eye can damage the nerve in people with glaucoma.",
        "She has trisomy 21.",
        "It makes synthetase 1.",
        "You have herpesvirus type 8.",
        "Air goes down the trachea (TRA-ke-ah).",
        "It is in the ICU gene.",
        "You have a massive embolism (ME).",
    ],
)
def test_no_explanation_is_offered_where_it_would_not_read_well(source):
    assert explained(source) is None


def test_an_unclear_abbreviation_has_a_labelled_fix_for_each_reading():
    (finding,) = plainword.check("Use it OD.")
    assert all(reading in finding.message for reading in ("once", "right eye", "overdose"))
    fixes = {fix.sense: (fix.kind, fix.text) for fix in finding.suggestions}
    assert fixes["once a day"] == ("explain", "once a day (OD)")
    assert fixes["right eye"] == ("explain", "right eye (OD)")


def test_an_explanation_agrees_with_its_term():
    assert explained("Stop your beta-blocker.").startswith("Stop your beta-blocker (a medicine ")
    assert explained("Stop both beta-blockers.").startswith("Stop both beta-blockers (medicines ")


def test_an_adjective_is_explained_after_its_noun_where_that_reads_better():
    result = explained("It is worse in hypothyroid patients.")
    assert result.startswith("It is worse in hypothyroid patients (with ")
    assert marked(result) == []


def test_dosing_shorthand_with_one_reading_is_written_out():
    assert fixed("Take one b.i.d. with food.") == "Take one twice a day with food."
    assert fixed("Take one b.i.d.") == "Take one twice a day."
