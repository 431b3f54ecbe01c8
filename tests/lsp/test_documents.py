from lsprotocol import types

from plainword import Settings
from plainword.detection.detector import Detector
from plainword.lsp.documents import OpenDocument
from plainword.project.models import checker_for


def test_an_edit_analyses_only_the_block_that_changed(monkeypatch):
    text = "".join(f"Step {number} has dyspnoea.\n\n" for number in range(50))
    document = OpenDocument(types.TextDocumentItem("untitled:a", "markdown", 1, text), "utf-16")
    checker = checker_for(Settings())
    document.check(checker)

    analysed = []
    terms = Detector.terms
    monkeypatch.setattr(
        Detector,
        "terms",
        lambda self, words, *rest: analysed.append(words.text) or terms(self, words, *rest),
    )
    at = types.Position(line=2, character=0)
    change = types.TextDocumentContentChangePartial(types.Range(at, at), "Now\n")
    version = types.VersionedTextDocumentIdentifier(2, "untitled:a")
    document.apply(types.DidChangeTextDocumentParams(version, [change]))
    document.check(checker)

    # The others are the same block with each of its fixes tried.
    assert analysed[0] == "Now\nStep 1 has dyspnoea."
    assert all(text.startswith("Now\nStep 1 has") for text in analysed)
    assert document.findings[-1].start.line == 100
