import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.comparison.differing import differences, is_faithful, kinds, serious


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("it twice daily", "it 2 times a day"),
        ("it b.i.d.", "it every 12 hours"),
        ("it q4-6h", "it every four to six hours"),
        ("it on alternate days", "it every other day"),
        ("it twice a day", "it morning and night"),
        ("it on the twenty-first day", "it on the 21st day"),
        ("0.5 g", "500 mg"),
        ("two (2) tablets", "2 tablets"),
        ("2,5 mg", "2.5 milligrams"),
        ("1,000 µg", "1 mg"),
        ("½ tablet", "half a tablet"),
        ("1 1/2 teaspoons", "7.5 mL"),
        ("twenty-five units", "25 IU"),
        ("1 g", "two 500 mg tablets"),
        ("5 mg/kg", "5 mg of it for each kilo"),
        ("80 mg daily in two divided doses", "40 mg twice a day"),
        ("it for 14 days", "it for a fortnight"),
        ("it for 5/7", "it for five days"),
        ("it at 20:30", "it at 8.30 pm"),
        ("it if you are over 38°C", "it if you are above 100.4°F"),
        ("no more than 8 tablets in 24 hours", "up to 8 tablets a day"),
        ("at least 2 tablets", "2 or more tablets"),
    ],
)
def test_one_quantity_written_in_two_ways(one, other):
    assert is_faithful(f"Take {one}. => Take {other}.")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("5 mg", "50 mg"),
        ("5 mg", "5 mL"),
        ("5 mg", "5 mg/kg"),
        ("5 mg", "5"),
        ("0.5 mg", ".05 mg"),
        ("2 puffs", "2 drops"),
        ("twice a week", "every 2 weeks"),
        ("daily", "weekly"),
        ("at least 2 tablets", "up to 2 tablets"),
        ("no more than 6 tablets", "6 tablets"),
        ("8 am", "8 pm"),
        ("Monday", "Friday"),
    ],
)
def test_a_change_is_marked_in_both_texts(one, other):
    assert serious(f"Take it: {one}. => Take it: {other}.") == [("number", one, other)]


@pytest.mark.parametrize(
    "case",
    [
        "Take 2 tablets every 4 hours. => Take 4 tablets every 2 hours.",
        "Take it every 4 to 6 hours. => Take it every 4 hours.",
        "Come on the sixth day. => Come on the ninth day.",
        "Healing took 4 (range, 2 to 7) weeks. => Healing took 4 months.",
        "Rest the leg for 3 weeks. => Rest the leg.",
        "Inject 8 units before lunch. => Inject your insulin before lunch.",
        "It affects 1 in 10 people. => It affects 1% of people.",
        "Do not exceed 6 mg. => Take at least 6 mg.",
    ],
)
def test_narrowed_or_lost(case):
    assert kinds(case) == {"number"}


@pytest.mark.parametrize(
    "case",
    [
        "It affects 10% of people. => It affects 1 in 10 people.",
        "It helped 24.6% of them. => It helped about a quarter of them.",
        "Do not take more than 4 doses. => The most you can take is 4 doses.",
        "COVID-19 spreads easily. => COVID spreads easily.",
        "We saw 80 patients with COVID-19. => We saw 80 COVID-19 patients.",
    ],
)
def test_shares_rounding_and_names(case):
    assert not serious(case)


def test_a_dose_is_never_rounded():
    assert kinds("Take 12.5 mg. => Take about 12 mg.") == {"number"}


def test_a_statistic_may_go():
    (found,) = differences("Headache occurred in 12% of patients. => Some patients got a headache.")
    assert (found.kind, found.serious, found.reference.text) == ("omission", False, "12%")


@given(st.integers(1, 9999), st.integers(1, 9999), st.sampled_from(["mg", "mL", "units", "days"]))
def test_two_figures_differ_exactly_when_they_are_unequal(one, other, unit):
    expected = {"number"} if one != other else set()
    assert kinds(f"Use {one} {unit} of it. => Use {other:,} {unit} of it.") == expected


@pytest.mark.parametrize(
    "case",
    [
        "Give 5 mg at breakfast and 10 mg at night. => Give 10 mg at breakfast and 5 mg at night.",
        "Take it 1 hour before or 2 hours after. => Take it 2 hours before or 1 hour after.",
        "| Effect | 1 mg | 2 mg |\n|-|-|-|\n| Rash | 3% | 8% | => "
        "| Effect | 1 mg | 2 mg |\n|-|-|-|\n| Rash | 8% | 3% |",
    ],
)
def test_two_that_changed_places(case):
    assert kinds(case) == {"order"}
