"""Many changes in one message."""

import re
import sys
from functools import reduce

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lsprotocol import types

from plainword.editing.comparing import Compared, HeldMark
from plainword.editing.selections import Shift, spans_after
from plainword.lsp import splicing
from plainword.lsp.documents import ClientDocument
from plainword.lsp.positions import Positions
from plainword.text.lines import Lines
from tests.lsp.client import URI

TEXTS = st.text("ab é💊\r\n", max_size=25)
POSITIONS = st.builds(types.Position, st.integers(0, 6), st.integers(0, 14))
RANGES = st.none() | st.builds(types.Range, POSITIONS, POSITIONS)
SPANS = st.tuples(st.integers(0, 12), st.integers(0, 4)).map(lambda s: (s[0], sum(s)))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32"])
@given(TEXTS, st.lists(st.tuples(RANGES, TEXTS), max_size=8), st.integers(1, 4))
def test_they_give_what_one_at_a_time_would(encoding, text, changes, size):
    with pytest.MonkeyPatch.context() as patch:
        tiny = splicing._PIECE.pattern.replace("1000", f"{size}").replace("1500", f"{size + 1}")
        patch.setattr(splicing, "_PIECE", re.compile(tiny, re.DOTALL))
        changing = splicing.ChangingText(text, encoding)
        for span, new in changes:
            start, end = Positions(Lines(text), encoding).offsets(span) if span else (0, len(text))
            assert changing.change(span, new) == Shift.of(start, text[start:end], new)
            text = text[:start] + new + text[end:]
            assert changing.text == text


@given(st.lists(SPANS), st.lists(st.tuples(SPANS, st.text("a", max_size=3))))
def test_marks_move_as_they_would_for_one_at_a_time(spans, edits):
    shifts = [Shift(*span, new) for span, new in edits]
    expected = [reduce(lambda span, shift: shift.moved(*span), shifts, span) for span in spans]
    assert spans_after(spans, shifts) == expected


def work_for(count, separator, step):
    """The calls made, and the characters that are cut into lines or searched for wide ones."""
    item = f"Résumé 💊 rest.{separator}"
    document = ClientDocument(types.TextDocumentItem(URI, "markdown", 1, item * count), "utf-32")
    whole = document.select(0, len(document.source))
    document.held = [HeldMark((n * len(item),) * 2, "", "hint", "") for n in range(count)]
    document.compared = Compared(whole, whole, document.held)
    places = [(n, 0) if separator == "\n" else (0, n * len(item)) for n in range(count)][::step]
    changes = [
        types.TextDocumentContentChangePartial(
            types.Range(types.Position(line, at), types.Position(line, at + 1)), "r"
        )
        for line, at in places
    ]
    work = 0

    def tally(frame, event, _):
        nonlocal work
        is_new_text = event == "call" and frame.f_code is Lines.__init__.__code__
        work += len(frame.f_locals["source"]) // 100 if is_new_text else 1

    sys.setprofile(tally)
    try:
        version = types.VersionedTextDocumentIdentifier(2, URI)
        document.apply(types.DidChangeTextDocumentParams(version, changes))
    finally:
        sys.setprofile(None)
    assert document.source == item.lower() * count
    return work


@pytest.mark.parametrize("separator", ["\n", " "])
@pytest.mark.parametrize("step", [1, -1])
def test_work_grows_only_as_they_do(separator, step):
    assert work_for(1600, separator, step) < 4.5 * work_for(400, separator, step)


def test_through_the_server(client):
    client.initialize().open("Your rest.\r\n\r\n" * 2000)
    changes = (
        {
            "range": {"start": {"line": n, "character": 5}, "end": {"line": n, "character": 9}},
            "text": "dyspnoea" if n == 3000 else "sleep",
        }
        for n in range(3998, -1, -2)
    )
    [found] = client.diagnostics(client.change(*changes))
    assert found["range"]["end"] == {"line": 3000, "character": 13}
