import pytest

import plainword
from plainword.checking.allowing import allowing_edit, name_to_allow
from plainword.checking.lookup import sighting_at
from plainword.formats.parsing import parse
from plainword.project.models import checker_for

COMMENT = "<!-- plainword: allow stent -->"


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("Biopsies", "biopsy"),
        ("Oedema", "oedema"),
        ("NSAIDs", "NSAID"),
        ("b.i.d.", "b.i.d"),
        ("myocardial\n*infarction*", "myocardial infarction"),
    ],
)
def test_the_name_is_the_base_form_as_the_writer_spells_it(written, name):
    text = f"Ask about {written} today."
    (finding,) = plainword.check(text)
    survey, _ = checker_for(plainword.Settings()).survey(text, "markdown")
    at = finding.start.offset
    assert name_to_allow(finding, sighting_at(survey, at, at)) == name
    assert plainword.check(text, settings=plainword.Settings(allow=[name])) == []


@pytest.mark.parametrize(
    ("language", "before", "after"),
    [
        ("markdown", "A stent.", f"{COMMENT}\n\nA stent."),
        ("markdown", "# Stent\r\nRest.", f"# Stent\r\n\r\n{COMMENT}\r\n\r\nRest."),
        ("markdown", "Stent\n===\n\nRest.", f"Stent\n===\n\n{COMMENT}\n\nRest."),
        ("markdown", "---\ntitle: Stent\n---", f"---\ntitle: Stent\n---\n\n{COMMENT}"),
        (
            "markdown",
            "<!-- plainword: allow a -->\nStent",
            "<!-- plainword: allow a, stent -->\nStent",
        ),
        ("mdx", "A stent.", "{/* plainword: allow stent */}\n\nA stent."),
        ("plaintext", "A stent.", f"{COMMENT}\n\nA stent."),
    ],
)
def test_the_comment(language, before, after):
    edit = allowing_edit(parse(before, language), "stent")
    assert before[: edit.start.offset] + edit.text + before[edit.end.offset :] == after
    assert plainword.check(before, language)
    assert plainword.check(after, language) == []
