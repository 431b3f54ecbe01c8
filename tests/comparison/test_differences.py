import pytest

import plainword
from tests.comparison.differing import differences, is_faithful, kinds, serious

FAULTS = {
    "negation": [
        "Do not chew the capsule. => Chew the capsule.",
        "Rinse the wound. => Don’t rinse the wound.",
        "Swimming is contraindicated. => You can go swimming.",
        "Take it with milk, not juice. => Take it with juice, not milk.",
        "Do not drive. Rest at home. => Drive. Do not rest at home.",
        "It is unsafe to fly. => It is safe to fly.",
        "The child is afebrile. => The child has a fever.",
        "Soft cheese is unsuitable for transplant patients. => Soft cheese is suitable for you.",
        "Never skip a dose. => Skip a dose.",
        "Do not drive or swim. => You can:\n\n- drive\n- swim",
    ],
    "opposite": [
        "Use the drops before bed. => Use the drops after bed.",
        "We will operate on the left knee. => We will operate on the right knee.",
        "It can cause hypoglycaemia. => It can cause high blood sugar.",
        "You need a reduced dose. => You need a bigger dose.",
        "The dose was reduced. => We put the dose up.",
        "Turn the pump off at night. => Turn the pump on at night.",
    ],
    "medicine": [
        "Take hydroxyzine at night. => Take hydralazine at night.",
        "Keep taking Eliquis. => Keep taking warfarin.",
        "Inject insulin glargine. => Inject insulin lispro.",
    ],
    "condition": [
        "Use the spray if you wheeze. => Use the spray.",
        "Should the tube leak, clamp it. => Clamp the tube.",
        "Take it on waking, unless you feel sick. => Take it when you wake.",
        "If the patch falls off, apply a new one to a different site. "
        "=> Put a new patch on a different place.",
        "Take one tablet as needed. => Take one tablet.",
        "Patients with gout should drink more. => You should drink more.",
        "Take it if you feel sick. => Take it unless you feel sick.",
        "You must wear the splint. => You may wear the splint.",
        "You must not fast. => You do not need to fast.",
    ],
    "omission": [
        "It treats gout. Take 100 mg at night. => It treats gout.",
        "Never share your pen. Keep it in its case. => Keep your pen in its case.",
        "Do not drive or drink alcohol. => Do not drive.",
        "Rest well. Ring the ward if the wound bleeds. => Rest well.",
        "Call us if you have a rash, a fever or a stiff neck. => Call us if you have a rash.",
        "Call your doctor at once if you faint. => Call your doctor if you faint.",
    ],
    "addition": ["Shake the bottle. => Shake the bottle. Give 10 mL every hour."],
}


@pytest.mark.parametrize(("kind", "case"), [(k, c) for k, cases in FAULTS.items() for c in cases])
def test_a_fault_is_serious_and_of_its_kind_alone(kind, case):
    assert kinds(case) == {kind}


@pytest.mark.parametrize(
    "case",
    [
        "Avoid heavy lifting. => Do not lift heavy things.",
        "Benign skin growths may occur. => You may get non-cancerous skin growths.",
        "She denies nausea. => She has no nausea.",
        "Do not stop the tablets. => Keep taking the tablets.",
        "Do not stop unless your doctor agrees. => Stop only if your doctor agrees.",
        "Do not forget to wash your hands. => Wash your hands.",
        "Take it with food to avoid sickness. => Take it with food so you do not get sick.",
        "Wash your hands before you eat. => Eat after you wash your hands.",
        "It may cause hypotension. => It may cause low blood pressure.",
        "Take paracetamol. => Take Tylenol (acetaminophen).",
        "Take it with or without food. => You can take it with or without food.",
        "Take 5 mg at night. Do not drive. => Do not drive, and take 5 mg at night.",
        "Take 5 mg at night and do not drive. => Don't drive. At night, take 5 mg.",
        "Do not drive, swim or cycle. => Do not:\n\n- drive\n- swim\n- cycle",
        "Do not drive or swim. => ## Don't\n\n* drive\n* swim",
        "Adults take up to 4 g. => | Who | Maximum |\n|-|-|\n| Adults | 4 g |",
        "Do not take 5 mg. => DO **NOT** TAKE&nbsp;5\nMG. <!-- 50 mg --> `50 mg`",
    ],
)
def test_a_faithful_rewrite(case):
    assert is_faithful(case)


def test_a_place_is_in_the_source_with_its_markup_and_line_ends():
    (found,) = differences("# Dose\r\n\r\nTake **5** mg. => # Dose\n\n💊 Take 6 mg.")
    assert (found.reference.text, found.reference.start.line) == ("5** mg", 3)
    assert (found.rewrite.start.column, found.message.count("*")) == (8, 0)


def test_a_place_keeps_an_accent_that_is_saved_apart_from_its_letter():
    (found,) = differences("Take 5 mg. Visit the cafe\u0301 => Take 5 mg.")
    assert found.reference.text == "Visit the cafe\u0301"


def test_what_is_not_serious_comes_last_and_is_grouped():
    found = differences(
        "The clinic opened in spring. It has a garden. Bring a coat, a book and a torch. Take 5 mg."
        " => Bring a coat. Take 6 mg. Parking costs nothing."
    )
    assert [(d.kind, d.serious, (d.reference or d.rewrite).text) for d in found] == [
        ("number", True, "5 mg"),
        ("omission", False, "The clinic opened in spring. It has a garden."),
        ("omission", False, "a book and a torch"),
        ("addition", False, "Parking costs nothing."),
    ]


LABEL = """Zolvex lowers uric acid by blocking an enzyme in the liver.
In trials, 412 subjects were given 300 mg, and 61% reached the target.
The usual dose is 100 mg once daily. The maximum is 400 mg daily.
Plasma levels peak after 90 minutes. It is excreted by the kidneys.
Alcohol should be avoided. Discontinue treatment if a rash develops.
Patients should seek urgent medical attention for facial swelling.
Dizziness was reported by 3% of subjects. The tablets contain lactose."""
LEAFLET = """Get medical help at once if your face swells.

Take 100 mg once a day, and never more than 400 mg a day. Do not drink alcohol.

Stop taking it if you get a rash. It may make you dizzy."""


def test_a_leaflet_may_drop_most_of_its_source():
    assert serious(f"{LABEL}=>{LEAFLET}") == []


@pytest.mark.parametrize(
    ("right", "wrong", "kind"),
    [
        ("100 mg", "300 mg", "number"),
        ("Do not drink", "Drink", "negation"),
        (" if you get a rash", "", "condition"),
        ("Get medical help at once if your face swells.", "", "omission"),
    ],
)
def test_one_slip_in_that_leaflet(right, wrong, kind):
    assert kinds(f"{LABEL}=>{LEAFLET.replace(right, wrong)}") == {kind}


@pytest.mark.parametrize("text", ["Take 5 mg non", "-free Take 5 mg"])
def test_a_negative_word_with_nothing_to_deny(text):
    assert "negation" not in {d.kind for d in plainword.compare("Take 5 mg", text).differences}
