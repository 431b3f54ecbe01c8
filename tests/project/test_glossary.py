import pytest

import plainword
from plainword import PlainwordError, Settings
from tests.marks import fixed, marked

CLEAN = 'term,plain words,explanation\ncare pathway,care plan,"the steps, in order, of your care"\n'
PAGE = "Read your care pathway."


def help_from(glossary, source=PAGE):
    findings = plainword.check(source, settings=Settings(glossary=glossary))
    return [(f.text, f.explanation, [(s.text, s.source) for s in f.suggestions]) for f in findings]


def test_an_entry_is_marked_with_its_own_help(project):
    assert help_from(project("g.csv", CLEAN)) == [
        (
            "care pathway",
            "the steps, in order, of your care",
            [("care plan", "glossary"), ("care plan (care pathway)", "glossary")],
        )
    ]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r"),
        CLEAN.encode("utf-16"),
        CLEAN.partition("\n")[2],
        "Our house style,,\n,,\n" + CLEAN + ",,\n\n",
        "Term;Plain words;Explanation\nCare Pathway;Care plan;The steps, in order, of your care.",
        "Meaning\tJargon\tUse instead\tNotes\n"
        "the steps, in order, of your care\t care pathway \tcare plan\tagreed in May",
    ],
)
def test_a_sheet_as_people_save_it(project, content):
    assert help_from(project("g.csv", content)) == help_from(project("clean.csv", CLEAN))


def test_it_wins_over_our_lexicon_in_every_form(project):
    glossary = project("g.csv", "analgesic,pain tablet\ntummy,stomach")
    assert fixed("Take an analgesic.", glossary=glossary) == "Take a pain tablet."
    assert fixed("Analgesics help.", glossary=glossary) == "Pain tablets help."
    assert marked("Your tummy may hurt.", glossary=glossary, level="relaxed") == ["tummy"]


def test_a_form_with_no_replacement_still_has_a_meaning(project):
    glossary = project("g.csv", "erythema,redness,\nwibble,,.")
    found = help_from(glossary, "Some erythemas fade. A wibble does not.")
    assert [each[:2] for each in found] == [("erythemas", "redness"), ("wibble", ".")]


def test_a_term_that_looks_like_an_address(project):
    assert marked("Go to Gov.Uk now.", glossary=project("g.csv", "Gov.Uk,our site")) == ["Gov.Uk"]


def test_its_words_have_no_signs(project):
    glossary = project("g.csv", "tummy,~gut / belly\nattend,be at")
    assert fixed("Your tummy.", glossary=glossary) == "Your &#126;gut / belly."
    assert fixed("You must attend the clinic.", glossary=glossary) == "You must be at the clinic."


def test_its_words_stay_text(project):
    glossary = project("g.csv", "tummy,<b>belly</b> | gut*")
    assert fixed("Your tummy.", glossary=glossary) == "Your &#60;b&#62;belly&#60;/b&#62;."


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (",belly,", "this row has no term"),
        ("живот,belly,", '"живот" holds no word in Latin letters'),
        ("tummy,,", '"tummy" has neither'),
        ("tummy,Tummy,", '"tummy" is given as its own'),
        ("tummy,belly,where food goes, mostly", "this row has more cells"),
        ("Care Pathway,route,", '"Care Pathway" has other words on line 2'),
    ],
)
def test_a_faulty_row_is_reported_with_its_line(project, row, message):
    with pytest.raises(PlainwordError, match=rf"g\.csv:4: {message}"):
        help_from(project("g.csv", f"{CLEAN}\n{row}\n"))


def test_its_path_is_relative_to_the_settings_file_and_a_change_is_noticed(project):
    project("docs/plainword.toml", 'glossary = "style/g.csv"')
    page = project("docs/page.md", PAGE)
    with pytest.raises(PlainwordError, match=r"g\.csv"):
        plainword.check_file(page)
    for plain in ("care plan", "plan"):
        project("docs/style/g.csv", f"care pathway,{plain}")
        assert plainword.check_file(page)[0].suggestions[0].text == plain
