"""What the corpus's sets cannot show: each rule's span, message and fix."""

import pytest

import plainword
from scripts.build.lists import listed
from tests.marks import fixed, marked


def messages(text, **settings):
    return [f.message for f in plainword.check(text, settings=plainword.Settings(**settings))]


def test_no_style_rule_runs_until_it_is_asked_for():
    text = "The dose will be adjusted. Take 5.0 mg."
    assert marked(text) == []
    assert marked(text, style="nhs") == ["will be adjusted", "5.0 mg"]
    assert marked(text, extend_select=["unsafe-dose"]) == ["5.0 mg"]
    assert marked(text, style="us", ignore=["passive-voice"]) == ["5.0 mg"]
    assert marked(text, style="us", select=["passive-voice"]) == ["will be adjusted"]


@pytest.mark.parametrize("rule", sorted({row[0] for row in listed("phrases")}))
def test_each_listed_phrase_works_in_its_example(rule):
    wrong = []
    for _, kind, pattern, _, fix, example in (r for r in listed("phrases") if r[0] == rule):
        found = plainword.check(example, settings=plainword.Settings(select=[rule]))
        if bool(found) == (kind == "quiet") or (fix and not found[0].suggestions):
            wrong.append(pattern)
    assert wrong == []


@pytest.mark.parametrize(
    ("text", "passives"),
    [
        ("It should not have been given.", ["should not have been given"]),
        ("The stitches are usually\nremoved after a week.", ["are usually\nremoved"]),
        ("How is gout treated?", ["is gout treated"]),
        ("Attached for you is a form. It was begun.", ["Attached for you is", "was begun"]),
        ("Visits are limited, and will be limited in May.", ["will be limited"]),
        ("It is inherited. Be prepared. Nerves are compressed by it.", ["are compressed"]),
        ("Enclosed is your form.", ["Enclosed is"]),
        ("The ward is closed, but will be closed for good in May.", ["will be closed"]),
        ("You are used to it. It is used to treat gout.", ["is used"]),
        ("She was born here and is worried. This is called gout.", []),
    ],
)
def test_passives(text, passives):
    assert marked(text, select=["passive-voice"]) == passives


@pytest.mark.parametrize(
    ("end", "has_actor"),
    [("by a nurse", True), ("daily by nurses", True), ("by 40%", False), ("by post", False)],
)
def test_only_an_actor_after_by_is_to_be_moved(end, has_actor):
    settings = plainword.Settings(select=["passive-voice"])
    (finding,) = plainword.check(f"The dose is changed {end}.", settings=settings)
    assert ('after "by"' in finding.message) == has_actor


@pytest.mark.parametrize(
    ("written", "plain", "nhs", "us"),
    [
        ("5.0 mg", "5 mg", "5mg", "5 mg"),
        ("10.50mg", "10.5mg", "10.5mg", "10.5 mg"),
        ("100.0 mg", "100 mg", "100mg", "100 mg"),
        (".25ml", "0.25ml", "0.25ml", "0.25 mL"),
        ("125µg", "125 micrograms", "125 micrograms", "125 mcg"),
        (
            "one 50 μg tablet",
            "one 50 microgram tablet",
            "one 50 microgram tablet",
            "one 50 mcg tablet",
        ),
        ("10U", "10 units", "10 units", "10 units"),
        ("5 cc", "5 ml", "5ml", "5 mL"),
        ("100000 units", "100,000 units", "100,000 units", "100,000 units"),
        ("propranolol40 mg", "propranolol 40 mg", "propranolol 40mg", "propranolol 40 mg"),
        (">20 mg", "more than 20 mg", "more than 20 mg", "more than 20 mg"),
        ("1.0-2 mg", "1-2 mg", "1-2 mg", "1-2 mg"),
    ],
)
def test_a_dose_is_mended_with_the_styles_habits(written, plain, nhs, us):
    for style, mended in ((None, plain), ("nhs", nhs), ("us", us)):
        text = f"Take {written} at night."
        assert fixed(text, select=["unsafe-dose"], style=style) == f"Take {mended} at night."


@pytest.mark.parametrize("dose", ["1.000 mg", "2.500 units", "2,5 mg", "2 500mg tablets"])
def test_a_dose_with_two_readings_has_no_fix(dose):
    assert fixed(f"Take {dose} at night.", select=["unsafe-dose"]) is None


def test_the_styles_disagree_on_spaces_micrograms_and_plenty():
    text = "Take 10mg, then 20 mg and 50 mcg. Drink plenty of water."
    assert marked(text.partition(". ")[0], style="nhs") == ["20 mg", "50 mcg"]
    assert marked(text, style="us") == ["10mg", "plenty of"]
    assert marked("Drink plenty of water.", style="nhs") == []
    assert fixed("Take 50 mcg.", style="nhs") == "Take 50 micrograms."


def test_denominators_are_compared_down_a_list_but_bands_are_left():
    risks = "- bleeding: 1 in 20\n- a clot: 1 in 250\n"
    assert marked(risks, select=["hard-number"]) == ["1 in 250"]
    bands = "- Common: up to 1 in 10 people\n- Rare: up to 1 in 1,000 people\n"
    assert marked(bands, select=["hard-number"]) == []


@pytest.mark.parametrize(
    ("text", "mended"),
    [
        ("Diabetics need a foot check.", "People with diabetes need a foot check."),
        ("It helps most asthmatics.", "It helps most people with asthma."),
        ("Type 2 diabetics need a check.", None),
        ("Check diabetics' feet.", None),
        ("It is for the elderly and infirm.", None),
    ],
)
def test_a_label_is_replaced_only_where_the_sentence_still_reads(text, mended):
    assert fixed(text, select=["inclusive-language"]) == mended


def test_names_and_quotations_keep_their_words():
    text = "Ring Alcoholics Anonymous or the Home for the Elderly. “I am an addict,” he said."
    assert marked(text, select=["inclusive-language"]) == []


def test_the_nhs_style_marks_contractions_and_capitals():
    assert fixed("Don’t drive.", style="nhs") == "Do not drive."
    assert fixed("Why don't you rest?", style="nhs") is None
    assert marked("## Don't\n\nDO NOT DRIVE. Ask an NHS GP.", style="nhs") == ["DO NOT DRIVE"]
    assert marked("Don't drive. DO NOT DRIVE.", style="us") == []


def test_a_team_adds_phrases_and_exceptions():
    phrases = [
        {"rule": "inclusive-language", "mark": ["service user*"], "say": 'We say "patient".'},
        {"rule": "inclusive-language", "mark": ["the [frail] $"], "fix": "unwell"},
        {"rule": "passive-voice", "quiet": ["is licensed"]},
    ]
    text = "Service users and the frail can ask. It is licensed. It is sold. See the frail bone."
    settings = {"style": "us", "ignore": ["smog-grade"], "phrases": phrases}
    assert marked(text, **settings) == ["Service users", "frail", "is sold"]
    assert messages(text, **settings)[0].endswith('We say "patient".')


@pytest.mark.parametrize(
    "table",
    [
        {"mark": ["a"]},
        {"rule": "hard-number"},
        {"rule": "hard-number", "mark": ["[a] [b]"]},
        {"rule": "hard-number", "mark": ["@nothing"]},
        {"rule": "hard-number", "mark": ["a?"]},
        {"rule": "hard-number", "mark": "a"},
    ],
)
def test_a_faulty_table_of_phrases_is_refused(table):
    with pytest.raises(plainword.PlainwordError, match=r"phrase|mark"):
        plainword.check("Rest.", settings=plainword.Settings(style="us", phrases=[table]))


def test_limits_on_paragraphs_lists_and_smog():
    assert marked("Rest. Eat. Drink. Sleep.", style="nhs") == ["Rest"]
    assert marked("Rest. Eat. Drink. Sleep.", style="nhs", max_paragraph_length=4) == []
    seven = "".join(f"- tip {n}\n" for n in range(7))
    assert (marked(seven, style="nhs"), marked(seven, style="us")) == (["tip 0"], [])
    assert marked(seven, "plaintext", max_list_length=6) == ["tip 0"]
    assert marked("- a\n  - b\n  - c\n- d\n\nText.\n\n- e\n", max_list_length=2) == []
    assert marked(seven.replace("tip", "[tip").replace("\n", "](/a)\n"), style="nhs") == []
    (message,) = messages("Everybody remembers important family holidays.", max_smog_grade=8)
    assert "(SMOG); the limit is 8" in message


@pytest.mark.parametrize(
    ("item", "is_marked"),
    [
        ("- [ ] pack bag {}", False),
        ("- ☐ pack bag {}", False),
        ("- Pulse on day {}: 72", False),
        ("- Sickness: eat small meals", True),
        ("- Take tablet {} at 8:30", True),
    ],
)
def test_boxes_to_tick_and_readings_make_no_long_list(item, is_marked):
    text = "\n".join(map(item.format, range(8)))
    assert bool(marked(text, select=["long-list"], max_list_length=6)) == is_marked


def test_a_line_break_is_no_item_of_a_list():
    text = "Bring:<br>\nYour card<br>\nYour tablets<br>\nA coat"
    assert marked(text, max_list_length=3) == []
    (message,) = messages(text, max_list_length=2)
    assert "has 3 items" in message


def test_a_limit_rule_that_is_added_by_name_has_a_limit():
    assert marked("Rest. " * 6, extend_select=["long-paragraph"]) == ["Rest"]


def test_off_silences_them_too():
    assert marked("<!-- plainword: off -->\n\nIt is taken. Take 5.0 mg.", style="nhs") == []
