from plainword import Settings
from plainword.editing.actions import actions_in
from plainword.editing.documents import OpenDocument
from plainword.editing.hover import help_at
from plainword.project.models import checker_for
from tests.marks import applied, target


def opened(case, **settings):
    text, start, _ = target(case)
    document = OpenDocument("untitled:1", None, "markdown", text)
    document.check(checker_for(Settings(**settings)))
    return document, start


def results(case, **settings):
    """The text after each action that edits it, by the action's title."""
    document, at = opened(case, **settings)
    return {a.title: applied(document.source, a) for a in actions_in(document, at, at) if a.edits}


def test_every_use_is_shaped_for_its_own_sentence():
    case = "# Analgesics\n\nTake an [analgesic]. Two **analgesics** are too many."
    assert results(case, hide_repeats=False)['Replace all 3 uses of "analgesic"'] == (
        "# Painkillers\n\nTake a painkiller. Two **painkillers** are too many."
    )


def test_it_says_how_many_uses_it_left():
    case = "You have [hypertension]. Treat hypertension. The word hypertension is long."
    title = 'Replace 2 of 3 uses of "hypertension", leaving 1 for you'
    assert results(case, hide_repeats=True)[title].count("hypertension") == 1


def test_uses_that_are_switched_off_or_in_another_sense_stay():
    case = (
        "The [occlusion] in the artery is small. The dentist checks the occlusion.\n\n"
        "<!-- plainword: off -->\n\nThe occlusion in the vein is gone."
    )
    result = results(case)['Replace 1 of 2 uses of "occlusion", leaving 1 for you']
    assert result.count("occlusion") == 2


def test_a_term_used_once_has_no_such_action():
    assert [title for title in results("Take an [analgesic].") if "uses of" in title] == []


def test_titles_say_what_goes_and_what_to_beware_of():
    moved = 'Replace "subcutaneous injection" with "injection under the skin"'
    assert moved in results("You need a [subcutaneous] injection.")
    assert 'Replace "oedema" with "swelling" [a little wider]' in results("You have [oedema].")
    titles = results("We check the [occlusion].")
    assert len({title.partition("[sense: ")[2] for title in titles} - {""}) > 1


def test_a_title_shows_no_markup():
    assert results("Take **[2.0]** mg.", style="nhs") == {'Replace it with "2mg"': "Take **2mg**."}


def test_the_reason_is_one_sentence():
    assert help_at(*opened("Your [stool] may be pale.")).paragraphs[-1] == (
        "Why: Readers may take it in its everyday sense, which is not the one meant here."
    )
