import pytest

import plainword
from tests.marks import codes_on, marked


@pytest.mark.parametrize(
    "text",
    [
        "You may get nosebleeds (epistaxis).",
        "You may get pruritus (itchy skin).",
        "You may get hives, also called urticaria.",
        "Urticaria, also known as hives, is common.",
        "The medical word for fainting is syncope.",
        "You may faint. This is known as syncope.",
        "Your skin may go red. Doctors call this erythema.",
        "Dysphagia means that it is hard to swallow.",
        "You may have dysphagia, which means trouble swallowing.",
        "A colonoscopy is a test that looks inside your bowel.",
        "Eczema herpeticum is a rare skin infection that spreads fast.",
        "You need a biopsy. This is where we take a small piece of the lump.",
        "You may get myalgia – aching muscles.",
        "Hair loss, or alopecia, is common.",
        "A stent, a small tube that holds it open, goes in.",
        "Deep vein thrombosis (DVT) is a blood clot in a vein.",
        "- **Oedema**: swelling from too much fluid\n- **Pyrexia**: a fever",
        "| Word | Meaning |\n|-|-|\n| Pyrexia | A fever |",
        "Pyrexia\n: a fever",
        "Pyrexia\ta fever",
        "You may get oedema (swelling caused by fluid).",
        "## Pyrexia\n\nThis is a high temperature.",
        "The tube that takes food to your stomach is the oesophagus.",
        "You may need orthodontic treatment, which straightens your teeth.",
        "We test your side or peripheral vision.",
        "Show us any unusual (or atypical) mole.",
        "Benign tumours are not cancer.",
        "Benign lumps are not cancer.",
        "- Jaundice, yellowing of your skin and eyes",
        "A mammogram takes an X-ray of each breast.",
        "We look at your kneecap or patella.",
        "You get an anticoagulant, used to stop your blood from forming clots.",
        "Fluid can build up in your tummy, a problem called ascites.",
        "Benign tumours aren’t cancer and do not spread.",
    ],
)
def test_explained(text):
    assert marked(text) == []


def test_a_glossary_in_plain_text():
    assert marked("Pyrexia: a fever\nMyalgia - muscle pain\nSyncope\nFainting", "plaintext") == []


@pytest.mark.parametrize(
    "case",
    [
        "You may get [myalgia] (see overleaf).",
        "You may get [pyrexia] (hyperthermia).",
        "You have [regurgitation] (mild).",
        "You have [oedema] (in the legs).",
        "You may get [dysaesthesia] (mostly in the evening).",
        "You had [syncope] (twice last week).",
        "[Sepsis] is a risk after an infection.",
        "[Sepsis] is a serious condition.",
        "[Anaemia] is treated with blood.",
        "[Anaemia] is common in people who lose blood.",
        "[Neutropenia] means you must stay at home.",
        "One cause of [anaemia] is a lack of iron in the blood.",
        "You have a condition called [cirrhosis].",
        "[Hypertension]: check your blood pressure.",
        "Signs are fever, [dyspnoea], a cough, or pain when you breathe.",
        "Your operation ([cholecystectomy]) is on Monday.",
        "Stop your medicine ([anticoagulant]) today.",
        "A [colonoscopy] is a test that takes 30 minutes.",
        "## [Dysphagia]\n\nEat soft food and swallow slowly.",
        "- [erythema]\n- a red rash",
        "You may get [myalgia] and oedema. This is where fluid builds up.",
        "The part that we will check first is the [oesophagus].",
        "You may need [orthodontic] treatment, which can hurt your teeth.",
        "We test your near or [peripheral vision].",
        "[Benign tumours] are not common.",
        "[Jaundice] makes your skin itch.",
        "[Hypertension] calls for blood pressure checks.",
        "Signs are fever, [jaundice], yellow skin and sore eyes.",
        "A [mammogram] can hurt the breast more than other X-rays.",
        "Tell us of a rash, itching or [pruritus].",
        "Some people must stay longer, a problem called [ascites].",
        "You are booked for an operation called a [fundoplication].",
        "- [Seroma] - your surgeon will talk to you about it.",
        "Bring the letter from your last visit ([rheumatology]).",
        "[Hepatitis] is caused by a virus.",
    ],
)
def test_not_an_explanation(case):
    assert codes_on(case) == ["complex-word"]


def test_an_explanation_covers_the_title_and_every_later_use():
    text = (
        "---\ntitle: Pruritus\n---\n# Pruritus\n\nItching (pruritus) is common.\n\nPruritus goes."
    )
    assert marked(text) == []


def test_an_explanation_in_the_next_sentence_is_in_time():
    assert marked("You have anaemia now. Anaemia means too few red blood cells.") == []


def test_a_late_explanation_is_pointed_out():
    (finding,) = plainword.check("Pruritus is common.\n\nItching (pruritus) goes.\n\nSo pruritus.")
    assert finding.start.line == 1
    assert "not only on line 3" in finding.message


@pytest.mark.parametrize(
    "case",
    [
        "You have [hypotension] (high blood pressure).",
        "You have low blood sugar ([hyperglycaemia]).",
        "[Bradycardia] means a fast heartbeat.",
        "The lump is [malignant] (not cancer).",
        "You have [hypermagnesaemia] (low magnesium).",
        "You are [afebrile] (have a fever).",
        "You are [febrile] (free of fever).",
        "You have [hepatomegaly] (a small liver).",
        "Take it [bd] (once a day).",
        "| Word | Meaning |\n|-|-|\n| [Hypotension] | High blood pressure |",
        "Take it [tds] (twice a day).",
        "You may be [immobile] (moving) for a day.",
        "He has [bradycardia] (a fast heart rate).",
    ],
)
def test_the_opposite_is_wrong_at_every_level(case):
    assert "wrong-explanation" in codes_on(case, level="relaxed")


def test_a_wrong_explanation_explains_nothing_and_cannot_be_allowed():
    text = "Hypotension (high blood pressure) is rare. Ask us about [hypotension]."
    assert codes_on(text) == ["complex-word"]
    (finding,) = plainword.check(text, settings=plainword.Settings(allow=["hypotension"]))
    assert (finding.code, finding.suggestions) == ("wrong-explanation", ())


@pytest.mark.parametrize(
    "text",
    [
        "Take an antihypertensive (a medicine to lower blood pressure).",
        "You have hypothyroidism (your thyroid does not make enough hormone).",
        "A lump can be not cancerous, or malignant.",
        "Many babies have weak muscle tone (hypotonia).",
        "Unlike low blood pressure, hypertension has few signs.",
        "Hypertension is not low blood pressure.",
        "The lump is benign (not cancer).",
        "It is cancer-free (benign).",
        "The lump is not benign (it is cancer).",
        "The lump is benign (cancer was ruled out).",
        "You have osteoporosis (low bone density).",
        "Hypovolemic shock happens when you lose a lot of blood.",
        "Interstitial lung disease is the name for a large group of illnesses that scar the lungs.",
        "You may be immobile (unable to move about) for a day.",
        "The tissue is anoxic (without oxygen).",
        "It causes muscle stiffness (myotonia).",
        "She has flexion contractures (inability to straighten her joints).",
        "Some children have fewer teeth than usual (hypodontia).",
        "He has a hunched upper back that curves to the side (kyphoscoliosis).",
        "You may see enlarged blood vessels on your skin (telangiectasia).",
        "We use a tube with a tiny camera, called a colonoscope.",
        "We check your muscle tone (weakness or stiffness).",
        "Hemolytic anemia is caused by a high rate of red blood cell loss.",
        "Take it QDS (two tablets four times a day).",
        "## Hypertension\n\nLow blood pressure can be a side effect.",
        "Tell us about:\nHypotension\nHigh blood pressure",
    ],
)
def test_a_right_explanation_is_never_called_wrong(text):
    assert marked(text, select=["wrong-explanation"]) == []
