import pytest

from tests.marks import codes_on, marked


@pytest.mark.parametrize(
    "text",
    [
        "Ask for Dr Adebayo-Szczepanski or Mrs Stent.",
        "Nkechinyere will call you.",
        "Come to 14 Gwendoline Crescent, Ystradgynlais, SA9 1AB.",
        "Write to PO Box 12, Poughkeepsie, NY 12601.",
        "Call the Department of Nephrology at Addenbrooke’s Hospital.",
        "Go to the Renal Unit.",
        "You can ask for a Bereavement Support Payment.",
        "Signed: Ana Kowalczyk, MD",
        "# A Letter From Aberystwyth",
        "Dr Ana Rao MBBS FRCP, ext. 22, Ref: AB/CD/1234",
        "Log in to myChartPlus.",
        "Okafor ME, van der Vrees MS, Riumal-Herz JB. Sleep and the heart. 2019.",
        "See the study by Wirzberg OD, et al.",
    ],
)
def test_names_are_quiet(text):
    assert marked(text) == []


@pytest.mark.parametrize(
    "case",
    [
        "[Steatorrhoea] can last a week.",
        "## Going Home From Hospital After [Thoracotomy]",
        "CALL US IF YOU GET [HAEMATURIA].",
        "The form says [Cholecystitis].",
        "It is caused by [Staphylococcus].",
        "Ask the doctor. [Pruritus] is common.",
        "Signs: [Pseudohypoaldosteronaemia]",
    ],
)
def test_a_capital_does_not_hide_jargon(case):
    assert codes_on(case) == ["complex-word"]


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("Metformin TDS, Ramipril BD, Aspirin OD", ["TDS", "BD", "OD"]),
        ("Zorvelax OD, Quenitrol BD, Brantavil TDS", ["OD", "BD", "TDS"]),
        ("Chest XR, Knee XR, Doppler USS", ["XR", "XR", "USS"]),
        ("Okafor ME, Murray MS, Clark JB. Dyspnoea in CKD.", ["Dyspnoea", "CKD"]),
    ],
)
def test_only_the_initials_of_authors_are_quiet(text, terms):
    assert [term for term in marked(text) if term in terms] == terms


@pytest.mark.parametrize(
    "drug", ["ELIQUIS", "apixaban", "Calpol", "co-codamol", "metoprolol tartrate", "zorvelimumab"]
)
def test_drug_names_are_marked_only_on_request(drug):
    assert marked(f"Take {drug} with food.") == []
    assert marked(f"Take {drug} with food.", mark_drug_names=True) == [drug]


@pytest.mark.parametrize(
    "term", ["NSAIDs", "gliptins", "bisphosphonates", "creatinine", "bilirubin"]
)
def test_classes_of_drug_and_the_bodys_substances_are_jargon(term):
    assert marked(f"Ask us about {term}.") == [term]
