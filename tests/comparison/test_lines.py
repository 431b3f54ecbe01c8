from pathlib import Path

import pytest

import plainword

LEAFLETS = Path(__file__).parents[1] / "corpus/cases/leaflets"


def statuses(rewrite, reference):
    lines = plainword.compare(rewrite, reference).lines
    return [(line.status, (line.rewrite or line.reference[0]).text) for line in lines]


def test_each_status():
    source = "Take 5 mg at night. Keep it in the fridge. The box is blue. Wash your hands."
    assert statuses("Take 50 mg at night. Keep it in the fridge. Parking is free.", source) == [
        ("differs", "Take 50 mg at night."),
        ("linked", "Keep it in the fridge."),
        ("check", "Parking is free."),
        ("left-out", "The box is blue."),
        ("check", "Wash your hands."),
    ]


def test_the_words_with_no_counterpart_are_picked_out():
    (line,) = plainword.compare("Keep the bottle in the garage.", "Keep the bottle cool.").lines[:1]
    assert [word.text for word in line.unmatched] == ["garage"]


def test_a_right_heading_does_not_hide_a_wrong_body():
    rewrite = "## Inject it under the skin\n\nInject it into a vein once a week."
    found = plainword.compare(rewrite, "It is injected subcutaneously once a week.").differences
    assert [(d.kind, d.rewrite.text) for d in found if d.serious] == [("detail", "into a vein")]


def test_an_invented_stop_is_not_excused_by_another_prohibition():
    source = "Avoid St John's wort (it weakens apixaban). Tell your dentist before any treatment."
    found = plainword.compare(f"{source} Stop apixaban before you see the dentist.", source)
    assert [(d.kind, d.rewrite.text) for d in found.differences if d.serious] == [
        ("addition", "Stop apixaban")
    ]


def test_another_negative_word_does_not_hide_a_new_not():
    source = "Infection should be considered and ruled out."
    found = plainword.compare(source.replace("should", "should not"), source).differences
    assert [(d.kind, d.serious) for d in found] == [("negation", True)]


def test_a_place_in_one_of_several_sources_names_it():
    sources = ["Rest for a week.", "Do not swim."]
    lines = plainword.compare("Do not swim. Rest for a week.", sources).lines
    assert [line.reference[0].source for line in lines] == [1, 0]


@pytest.mark.parametrize("leaflet", sorted(LEAFLETS.glob("*.leaflet.md")), ids=lambda p: p.stem)
def test_every_place_is_exact_and_every_serious_difference_is_on_a_line(leaflet):
    rewrite = leaflet.read_text("utf-8").replace("2", "7")
    source = Path(str(leaflet).replace(".leaflet", ".source")).read_text("utf-8")
    comparison = plainword.compare(rewrite, source)
    for line in comparison.lines:
        places = [(line.rewrite, rewrite), *((place, source) for place in line.reference)]
        assert all(text[p.start.offset : p.end.offset] == p.text for p, text in places if p)
    reasons = " ".join(line.reason for line in comparison.lines if line.status == "differs")
    serious = [d.message for d in comparison.differences if d.serious]
    assert [message for message in serious if message not in reasons] == []
