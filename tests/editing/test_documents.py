from plainword import Settings
from plainword.detection.detector import Detector
from plainword.editing.actions import actions_in
from plainword.editing.documents import OpenDocument
from plainword.editing.hover import help_at
from plainword.editing.selections import Shift
from plainword.project.models import checker_for


def opened(text):
    document = OpenDocument("untitled:a", None, "markdown", text)
    document.check(checker_for(Settings()))
    return document


def test_help_and_actions_need_only_offsets():
    document = opened("Take an analgesic.")
    assert help_at(document, 10).title == "analgesic"
    assert actions_in(document, 10, 10)[0].title == 'Replace "analgesic" with "painkiller"'


def test_an_edit_analyses_only_the_block_that_changed(monkeypatch):
    document = opened("".join(f"Step {number} has dyspnoea.\n\n" for number in range(50)))
    analysed = []
    uses = Detector.uses
    monkeypatch.setattr(
        Detector,
        "uses",
        lambda self, words, *rest: analysed.append(words.text) or uses(self, words, *rest),
    )
    at = document.source.index("Step 1")
    document.take_edits(
        [Shift(at, at, "Now\n")], document.source.replace("Step 1", "Now\nStep 1", 1)
    )
    document.check(document.checker)

    assert analysed == ["Now\nStep 1 has dyspnoea."]
    assert document.findings[-1].start.line == 100
