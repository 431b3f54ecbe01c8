import pytest

import plainword

THRICE = "Your dyspnoea is bad. The dyspnoea is worse. Rest if dyspnoea or pruritus starts."


def messages(text, language="markdown", **limits):
    settings = plainword.Settings(ignore=["complex-word"], **limits)
    return [finding.message for finding in plainword.check(text, language, settings=settings)]


@pytest.mark.parametrize(
    ("top", "counts"),
    [
        ("# Going home\n\n", "4 of 16"),
        ("# About dyspnoea\n\n", "2 of 16"),
        ("---\ndescription: Help\ntitle: Dyspnoea\n---\n# Hello\n\n", "2 of 17"),
        ("About dyspnoea\n\n", "2 of 16"),
        ("", "2 of 14"),
        ("# Hello\n<!-- plainword: off -->\nSyncope here.\n<!-- plainword: on -->\n", "4 of 15"),
    ],
)
def test_the_term_that_a_page_is_about_counts_once(top, counts):
    (message,) = messages(top + THRICE, max_complex_share=0)
    assert f"({counts})" in message


def test_a_page_at_its_budget_passes():
    assert messages("Your dyspnoea is bad.", max_complex_share=25) == []
    assert messages("Your dyspnoea is bad.", max_complex_share=24.9)
    assert messages("Your dyspnoea is bad.", max_complex_share=0, allow=["dyspnoea"]) == []


def test_the_reading_grade():
    hard = "Your family understands the important information immediately."
    (message,) = messages(hard, max_reading_grade=8)
    assert "rough guide" in message
    assert messages(f"# {hard}\n\nSit up and rest.", max_reading_grade=8) == []


def test_a_page_without_prose_is_within_any_budget():
    assert messages("```\ncode\n```", max_reading_grade=0, max_complex_share=0) == []
