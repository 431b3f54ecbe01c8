"""No finding depends on where a paragraph's lines wrap."""

import json
import random
import re
import textwrap

import pytest

import plainword
from tests.corpus.sets import CASES
from tests.marks import marked

SETTINGS = plainword.Settings(level="strict", max_sentence_length=12)
# Each puts a capital, a sign or a number where a line that starts with it could mislead.
TRAPS = [
    "Dysphagia means that a person with Parkinson disease finds it hard to swallow.",
    "We treat myocardial infarction at the Royal Brompton Hospital every Monday and Friday.",
    "Ask the Macmillan Cancer Support team about lymphoedema (swelling from Lymph fluid).",
    "Look out for these signs: Dyspnoea, oedema and a cough (see step 2) or ring Dr Okafor.",
    "We offer pre- and post-operative checks from 9 a.m. to 5 p.m. (Eastern time).",
    "Read the part called Warnings and Precautions: it covers hepatic impairment.",
    "Take 5 ML of the syrup, or vitamin D, prior to the test on 3 March.",
    "Stenosis in Type 2 diabetes is treated with an ACE inhibitor or a long-acting beta blocker.",
]
# In Markdown, a line that starts with one of these starts a list, so no tool wraps before one.
BEFORE_A_MARKER = re.compile(r" (?=[-+*] |\d+[.)] )")


def sentences():
    cases = json.loads((CASES / "more-reading.json").read_text("utf-8"))
    texts = (case["input"].strip() for case in cases)
    return [text for text in texts if re.fullmatch(r"[A-Z][^\n<>{}|*`\[]+\.", text)]


def wrapped(text, width, language, indent=""):
    if language == "markdown":
        text = BEFORE_A_MARKER.sub("\0", text)
    lines = textwrap.wrap(
        text, width, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
    )
    return "\n".join(lines).replace("\0", " ")


def findings(text, language):
    """Each with its place counted in words."""
    return [
        (
            len(text[: f.start.offset].split()),
            f.code,
            f.text.split(),
            re.sub(r"line \d+", "", f.message),
        )
        for f in plainword.check(text, language, settings=SETTINGS)
    ]


@pytest.mark.parametrize("language", ["markdown", "plaintext"])
@pytest.mark.parametrize("seed", range(4))
def test_a_paragraph_gives_the_same_findings_at_any_width(language, seed):
    chance, pool = random.Random(seed), sentences()
    for _ in range(15):
        chosen = chance.sample(pool, chance.randint(1, 3)) + chance.sample(TRAPS, 1)
        chance.shuffle(chosen)
        marker = chance.choice(["", "", "- "])
        text = marker + " ".join(chosen)
        expected = findings(text, language)
        for width in chance.sample(range(24, 121), 8):
            rewrapped = wrapped(text, width, language, " " * len(marker))
            assert findings(rewrapped, language) == expected, rewrapped


@pytest.mark.parametrize("language", ["markdown", "plaintext"])
@pytest.mark.parametrize("text", TRAPS)
def test_a_capital_or_a_sign_at_the_start_of_a_line_changes_nothing(text, language):
    expected = findings(text, language)
    for width in range(24, len(text)):
        rewrapped = wrapped(text, width, language)
        assert findings(rewrapped, language) == expected, rewrapped


def test_a_line_that_its_writer_ended_still_parts_two_terms():
    source = "Tell us about:\nAny severe hypotension in the last six months\nHigh blood pressure"
    assert marked(source, "plaintext") == ["hypotension"]
    assert marked("Tachycardia\nHypertension\nAnaemia", "plaintext") == [
        "Tachycardia",
        "Hypertension",
        "Anaemia",
    ]
