import pytest

import plainword
from plainword import Settings, difficulty
from plainword.detection.judge import PLAIN, RELAXED, Judge
from plainword.detection.model import Model
from plainword.project.models import checker_for, shipped_vocabulary
from plainword.settings import LEVELS
from plainword.storage.table import Table
from tests.marks import codes_on, marked


@pytest.mark.parametrize(
    "case",
    [
        "You may get [steatorrhoea].",
        "You may get [pseudohypoaldosteronaemia].",
        "We will [expedite] your claim.",
        "It is [non-purulent].",
        "It is a [keloid]-like scar.",
        "You have [hepato-splenomegaly].",
    ],
)
def test_jargon(case):
    assert codes_on(case) == ["complex-word"]


@pytest.mark.parametrize(
    "text",
    [
        "A runny nose, a sore tummy and itchy toenails.",
        "Burp the baby and change the nappies.",
        "You cannot re-use a half-eaten, unwashed yoghurt.",
        "Some blotchiness and wobbliness is usual.",
        "Put it on the bathmat or the windowledge.",
        "Take 5mg or 2.5 ml (see 3b).",
    ],
)
def test_everyday_words(text):
    assert marked(text) == []


@pytest.mark.parametrize(
    ("word", "relative"),
    [
        ("haemorrhage", "hemorrhage"),
        ("oesophagus", "esophagus"),
        ("favourites", "favorite"),
        ("pyjamas", "pajamas"),
        ("sneezed", "sneeze"),
        ("vertebrae", "vertebra"),
    ],
)
def test_spellings_and_inflections_are_equally_hard(word, relative):
    assert difficulty(word) == difficulty(relative)


def test_only_a_transparent_compound_is_as_easy_as_its_parts():
    assert difficulty("toothache") <= max(difficulty("tooth"), difficulty("ache")) + 0.08
    assert difficulty("carpal") > max(difficulty("car"), difficulty("pal")) + 0.08


@pytest.mark.parametrize(
    ("medical", "everyday"),
    [
        ("Is there blood in your [stool]?", "Rest your feet on a [stool]."),
        ("Your swab was [negative].", "Do not be [negative] about yourself."),
        ("The scan shows a [mass].", "He comes to [Mass] each week."),
        ("We sent a urine [culture] to the lab.", "Tell us about your [culture] and faith."),
        ("Try to [void] every two hours.", "The contract is then [void]."),
    ],
)
def test_senses(medical, everyday):
    assert (codes_on(medical), codes_on(everyday)) == (["complex-word"], [])


def test_a_cue_for_the_everyday_sense_wins():
    assert marked("Sit on the stool for your blood test.") == []


def test_a_cue_in_another_sentence_does_not_count():
    assert codes_on("We did a blood test. Try not to be [negative].") == []


@pytest.mark.parametrize(
    "phrase",
    [
        "myocardial infarction",
        "nil by mouth",
        "multiple sclerosis",
        "ischaemic heart disease",
        "Sjögren’s syndrome",
        "bilateral pneumothorax",
        "hiatus hernias",
        "JAK inhibitors",
    ],
)
def test_a_phrase_is_one_finding(phrase):
    assert marked(f"It says {phrase} here.") == [phrase]


def test_a_phrase_names_the_meaning_of_its_parts_and_offers_no_swap():
    (finding,) = plainword.check("You have junctional tachycardia.")
    assert [part.split(":")[0] for part in finding.explanation.split("; ")] == finding.text.split()
    assert finding.suggestions == ()


def test_a_phrase_is_quiet_once_its_hard_words_are_all_allowed():
    text = "Pediatric patients in one treatment arm had hepatic impairment."
    assert marked(text, allow=["pediatric", "hepatic"]) == ["treatment arm", "hepatic impairment"]
    assert marked(text, allow=["pediatric", "hepatic", "impairment"]) == ["treatment arm"]


def test_familiar_organs_are_marked_only_at_strict():
    text = "The prostate is a gland."
    assert (marked(text), marked("Ask about your prostate.", level="strict")) == ([], ["prostate"])


def test_allowing_a_word_or_a_phrase():
    text = "You have a hiatus hernia, not just a hernia."
    assert marked(text, allow=["hiatus hernia"]) == ["hernia"]
    assert marked("You have junctional tachycardia.", allow=["junctional", "tachycardia"]) == []
    assert marked("Visit the dyspnoea clinic about dyspnoea.", allow=["Dyspnoea Clinic"]) == [
        "dyspnoea"
    ]


def test_repeats_in_other_forms():
    findings = plainword.check("A haemorrhage, two Hemorrhages; a keloid, keloids.")
    assert [finding.first_use for finding in findings] == [True, False, True, False]
    assert marked("A keloid, keloids.", hide_repeats=True) == ["keloid"]


def test_each_level_includes_the_one_before():
    text = "A brief, modest and arduous regimen may mitigate refractory pruritus or COPD."
    relaxed, standard, strict = (set(marked(text, level=level)) for level in LEVELS)
    assert set() < relaxed < standard < strict


def test_relaxed_passes_listed_terms_that_many_readers_have_met():
    text = "Your dyspnoea is chronic."
    assert marked(text) == ["dyspnoea", "chronic"]
    assert marked(text, level="relaxed") == ["dyspnoea"]


def test_the_default_model_has_ten_thresholds_a_level_and_pomona_one_level():
    default, pomona = (checker_for(Settings(model=m)).judge.model for m in ("default", "pomona"))
    assert {level: len(ten) for level, ten in default.thresholds.items()} == dict.fromkeys(
        LEVELS, 10
    )
    assert list(pomona.thresholds) == ["standard"]


def test_pomona_goes_by_its_vote_alone():
    text = "Prior to this your tummy had dyspnoea."
    assert marked(text, model="pomona") == marked(text, model="pomona", level="relaxed")
    assert marked(text, model="pomona") == ["tummy", "dyspnoea"]


def test_the_majority_decides_and_a_tie_is_not_complex():
    table = Table.of({"tie": (5,), "six": (4,)})
    model = Model("word counts", table, 10, [], {"standard": range(1, 11)})
    judge = Judge(model, shipped_vocabulary())
    assert (judge.level("tie"), judge.level("six")) == (PLAIN, RELAXED)
