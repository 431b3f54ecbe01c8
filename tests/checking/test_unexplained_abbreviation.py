import pytest

import plainword
from tests.marks import codes_on, marked


@pytest.mark.parametrize(
    "case",
    [
        "You have [COPD].",
        "You have [copd].",
        "Ask the [ZQT] team.",
        "We check your [eGFR].",
        "Go to [A&E].",
        "You had a [PET] and an x-ray.",
        "You had two [UTIs].",
        "Take one [b.i.d.] with food.",
        "Take one tablet [bid].",
        "Use it [prn].",
        "TAKE ONE TABLET [PO].",
        "Inject 10 [U] at night.",
        "Inject [10U] at night.",
        "Take 400 [IU] a day.",
        "Take it [PO] BID (twice daily).",
        "You need an [MRCP] (see page 2).",
    ],
)
def test_marked(case):
    assert codes_on(case) == ["unexplained-abbreviation"]


@pytest.mark.parametrize(
    "text",
    [
        "Your GP or the NHS can test your DNA for HIV.",
        "Take 5 mg, 10 mL or 2 tsp at 8 a.m. or 9 PM ET.",
        "DO NOT take ALL of them. STOP if you feel ILL.",
        "DO NOT LET YOUR PET OR CAT LICK IT.",
        "Put in a bid. Take 5 mg on Monday.",
        "Stage IV or type II, dated DD/MM/YYYY, in the U.S.",
        "Make a U-turn.",
        "Take it BID (twice daily).",
        "Take it twice a day (b.i.d.).",
        "Ask the ZQT. The zone quality team (ZQT) is here.",
        "You need an ECG (a test of your heart).",
        "BMI stands for body mass index.",
        "Go to A&E.\n\n*[A&E]: Accident and Emergency",
        'Go to <abbr title="intensive care unit">ICU</abbr>. The ICU is here.',
    ],
)
def test_quiet(text):
    assert marked(text, select=["unexplained-abbreviation"]) == []


def test_an_ambiguous_one_lists_its_readings_and_has_a_fix_for_each():
    (finding,) = plainword.check("Take one tablet OD.")
    assert '"once a day" or "right eye"' in finding.message
    assert [fix.sense for fix in finding.suggestions] == ["once a day", "right eye", "overdose"]


def test_allowed_in_any_form():
    assert marked("A UTI, two UTIs, b.i.d. or A&E.", allow=["uti", "BID", "A&E"]) == []
