import pytest

from plainword import Settings
from plainword.checking.readability import Readability, readability_of
from plainword.language.counts import Counts
from plainword.project.models import checker_for, shipped_vocabulary


def counts(text):
    return readability_of(checker_for(Settings()).survey(text, "markdown")[0]).counts


def test_worked_examples():
    # 0.39 * 20 + 11.8 * 1.5 - 15.59, and 1.043 * 5 + 3.1291
    worked = Readability(Counts(words=600, sentences=30, syllables=900, long_words=25))
    assert (worked.flesch_kincaid, worked.smog) == (9.9, 8.3)
    assert not worked.is_short_for_smog
    assert Readability(Counts()).flesch_kincaid is Readability(Counts()).smog is None


def test_only_prose_counts():
    plain = counts("Take 2.5 tablets after your check-up. Ring the hospital.")
    assert plain == Counts(words=9, sentences=2, syllables=14, long_words=1)
    assert plain == counts(
        "---\ntitle: Information\n---\n# Medication\n\n"
        "Take 2.5 **tablets** after [your](other.md) check-up. ![Illustration](a.png)\n\n"
        "- Ring the hospital.\n\n```\ncomplicated\n```\n\n| Quantity |\n| - |\n| 5 |\n\n"
        "<!-- plainword: off -->\n\nBibliography."
    )


@pytest.mark.parametrize(
    ("number", "words"),
    [
        (1, "take takes asked the eye tongue 250"),
        (2, "table doses treated being safely diet patient"),
        (3, "hospital area radio usual happier"),
        (4, "medication bacteria material"),
    ],
)
def test_syllables(number, words):
    assert {
        word: shipped_vocabulary().written_word(word).syllables for word in words.split()
    } == dict.fromkeys(words.split(), number)
