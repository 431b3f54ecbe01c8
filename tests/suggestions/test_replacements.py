import pytest

import plainword
from plainword.suggestions.articles import article_for
from tests.marks import fixed


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("Take an analgesic.", "Take a painkiller."),
        ("An analgesic helps.", "A painkiller helps."),
        ("Take a strong analgesic.", "Take a strong painkiller."),
        ("Analgesics may help.", "Painkillers may help."),
        ("The analgesic’s box is blue.", "The painkiller’s box is blue."),
        ("Which type of analgesic is it?", "Which type of painkiller is it?"),
        ("You may have tachycardia.", "You may have a fast heart rate."),
        ("Your tachycardia is back.", "Your fast heart rate is back."),
        ("- tachycardia", "- fast heart rate"),
        ("She utilised the lift.", "She used the lift."),
        ("Treatment commences today.", "Treatment starts today."),
        ("You have renal problems.", "You have kidney problems."),
        ("Take an analgesic medicine.", "Take a pain-relieving medicine."),
        ("We scan your chest and abdomen.", "We scan your chest and belly."),
        ("Discontinue the tablets.", "Stop the tablets."),
        ("The tablets were discontinued.", "The tablets were stopped."),
        ("Thereafter, take one a day.", "After that, take one a day."),
        ("The lump is benign.", "The lump is not cancer."),
        ("A fever may precede the rash.", "A fever may come before the rash."),
        ("Smoke can exacerbate your cough.", "Smoke can worsen your cough."),
    ],
)
def test_grammar(source, expected):
    assert fixed(source) == expected


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("It is not for pediatric patients.", "It is not for children and teenagers."),
        ("It is not for paediatric patients.", "It is not for children and teenagers."),
        ("Ring if you have respiratory difficulty.", "Ring if you have trouble breathing."),
        ("It is contraindicated in pregnancy.", "It must not be used in pregnancy."),
        ("You need a subcutaneous injection.", "You need an injection under the skin."),
        ("Subcutaneous injections can sting.", "Injections under the skin can sting."),
        ("We treat refractory coughs.", "We treat coughs that resist treatment."),
        ("She had transient pruritus.", "She had short-lived itching."),
    ],
)
def test_whole_phrases(source, expected):
    assert fixed(source) == expected


def test_a_verb_goes_round_a_short_object_only():
    def texts(source):
        return [fix.text for fix in plainword.check(source)[0].suggestions if fix.kind == "replace"]

    assert texts("Smoke can exacerbate your cough.") == ["worsen", "make your cough worse"]
    assert texts("It can exacerbate pain in the back.") == ["worsen"]
    assert texts("Pain is exacerbated by cold.") == ["worsened", "made worse"]


def test_wider_words_say_so_and_the_term_can_stay_beside_them():
    (finding,) = plainword.check("You may get oedema.")
    assert finding.message.endswith('Try "swelling", which is a little wider.')
    fixes = [(fix.text, fix.wider) for fix in finding.suggestions]
    assert (fixes[0], fixes[-1]) == (("swelling", True), ("swelling (oedema)", False))


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("Hypertension is common.", "High blood pressure is common."),
        ("# Myocardial Infarction", "# Heart Attack"),
        ("# Living With Hypertension", "# Living With High Blood Pressure"),
        ("TAKE AN ANALGESIC.", "TAKE A PAINKILLER."),
    ],
)
def test_capitals(source, expected):
    assert fixed(source) == expected


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("Take an **analgesic** now.", "Take a **painkiller** now."),
        ("Take an [analgesic](/a).", "Take a [painkiller](/a)."),
        ('Take an "analgesic".', 'Take a "painkiller".'),
        ("<p>Take an <b>analgesic</b></p>", "<p>Take a <b>painkiller</b></p>"),
        ("Take an\r\nanalgesic.\r\n", "Take a\r\npainkiller.\r\n"),
        ("> He had a myocardial\r\n> infarction.", "> He had a heart\r\n> attack."),
        ("Do not eat prior\nto the test.", "Do not eat before\nthe test."),
        ("He had a **myocardial** infarction.", "He had a **heart attack**."),
        ("He had a myocardial [infarction](/a).", "He had a [heart attack](/a)."),
        ("Your hyper&shy;**ten**sion is back.", "Your high blood pressure is back."),
        ("💊 an analgesic 👩‍⚕️", "💊 a painkiller 👩‍⚕️"),
        ("---\ntitle: 'Your analgesic'\n---", "---\ntitle: 'Your painkiller'\n---"),
    ],
)
def test_markup_and_line_ends_are_kept(source, expected):
    assert fixed(source) == expected


@pytest.mark.parametrize(
    "source",
    [
        "You take an anticoagulant.",
        "Clean the subcutaneous needle guard.",
        "You need a deep or subcutaneous injection.",
        "You need a subcutaneous injection or drip.",
        "Use it OD.",
        "You have white coat hypertension.",
        "It can lead to rebound hypertension.",
        "The wound may haemorrhage.",
        "You have junctional tachycardia.",
        "This is a hypertension-related problem.",
        "The effect is analgesic.",
        "It is subcutaneously injected.",
        "Dysphagia patients need soft food.",
        "Follow the signs to Radiotherapy.",
        "You have hypertension in the eye.",
        "It was a myocardial infarction (MI).",
        "You have an arrhythmia (ah-RITH-me-ah).",
        "See [[hypertension]].",
        "## Hypertension\n\nSee [above](#hypertension).",
        "Is the problem renal?",
        "Read our Renal Guide today.",
        "The word hypertension is on the form.",
        "Take an [analgesic].\n\n[analgesic]: /a",
        "He had a **myocardial** *infarction*.",
        "<img alt=hypertension>",
    ],
)
def test_no_swap_is_offered_where_it_could_go_wrong(source):
    assert fixed(source) is None


def test_lines_with_no_bullets_are_entries_of_their_own():
    findings = plainword.check("Side effects\nPruritus\nMyalgia", "plaintext")
    assert [f.suggestions[0].text for f in findings] == ["Itching", "Muscle pain"]


def test_a_prefix_takes_the_help_away_since_it_changes_the_meaning():
    (finding,) = plainword.check("The rash is non-petechial.")
    assert (finding.text, finding.explanation, finding.suggestions) == ("non-petechial", None, ())


def test_a_noun_and_a_verb_get_their_own_words():
    assert fixed("Thanks for your endeavours.") == "Thanks for your efforts."
    assert fixed("We will endeavour to ring.") == "We will try to ring."


def test_an_article_and_its_noun_are_one_edit():
    (edit,) = plainword.check("Take an analgesic.")[0].suggestions[0].edits
    assert (edit.start.offset, edit.end.offset, edit.text) == (5, 17, "a painkiller")


def test_articles_go_by_sound():
    words = ["itch", "hour", "X-ray", "ulcer", "urge", "usual dose", "urine test", "heart attack"]
    assert [article_for(word) for word in words] == ["an"] * 5 + ["a"] * 3
