import asyncio
import threading

import pytest

from plainword.lsp.background import in_background
from tests.lsp.client import URI
from tests.office import heading, paragraph, word_file

OLD, NEW = "Take 5 mg at night.", "💊 Take 50 mg at night."
TEXT = f"{OLD}\n\n{NEW}\n\nThe end."


def execute(client, name, **argument):
    return client.request(
        "workspace/executeCommand", command=f"plainword.{name}", arguments=[argument]
    )


def passed(client, method):
    return [message["params"] for message in client.passed_over if message.get("method") == method]


def recompared(client):
    return client.wait_for(lambda m: m.get("method") == "$/plainword/recompared")["params"]


def actions(client, where, uri=URI):
    context = {"diagnostics": []}
    return client.request(
        "textDocument/codeAction", textDocument={"uri": uri}, range=where, context=context
    )["result"]


def choose(client, title, part, text=TEXT):
    (command,) = (
        a["command"] for a in actions(client, client.range_of(text, part)) if a["title"] == title
    )
    return client.request(
        "workspace/executeCommand", command=command["command"], arguments=command["arguments"]
    )["result"]


def test_the_code_actions_give_a_score_and_marks_that_last_until_they_are_mended(client):
    client.initialize().open(TEXT)
    choose(client, "Use selection as reference", OLD)
    (difference,) = choose(client, "Compare with reference", NEW)["differences"]
    assert difference["reference"]["range"] == client.range_of(TEXT, "5 mg")
    assert (difference["rewrite"]["uri"], difference["rewrite"]["text"]) == (URI, "50 mg")
    assert "out of 4" in passed(client, "window/showMessage")[-1]["message"]
    (mark,) = passed(client, "textDocument/publishDiagnostics")[-1]["diagnostics"]
    assert (mark["range"], mark["severity"], mark["code"]) == (
        client.range_of(TEXT, "50 mg"),
        2,
        "number",
    )

    for edited in (f"# Title\n\n{TEXT}", f"# Title\n\n{TEXT} Truly."):
        (mark,) = client.diagnostics(client.change({"text": edited}))
        assert mark["range"] == client.range_of(edited, "50 mg")

    version = client.change({"text": (wrong := edited.replace("50", "510"))})
    (held,) = client.diagnostics(version)
    assert held["range"] == client.range_of(wrong, "510 mg")
    (again,) = recompared(client)["differences"]
    assert again["rewrite"]["text"] == "510 mg"
    client.change({"text": edited.replace("50", "5")})
    assert recompared(client)["tally"] == "0 differ, 0 to check, 1 linked"
    assert passed(client, "textDocument/publishDiagnostics")[-1]["diagnostics"] == []


def test_the_reference_can_be_rewritten_in_place(client):
    client.initialize().open(OLD)
    execute(client, "setReference", uri=URI, range=client.range_of(OLD, OLD))
    client.change({"text": NEW})
    (difference,) = execute(client, "compare", uri=URI, range=client.range_of(NEW, NEW))["result"][
        "differences"
    ]
    assert (difference["reference"]["text"], difference["rewrite"]["text"]) == ("5 mg", "50 mg")


def test_a_reference_given_as_text_or_as_a_file(client, project):
    client.initialize().open(NEW)
    uri = project("old one.txt", f"Rest.\r\n\r\n{OLD}").as_uri()
    span = {"start": {"line": 2, "character": 0}, "end": {"line": 3, "character": 0}}
    for reference, line in (({"text": OLD}, 0), ({"uri": uri, "range": span}, 2)):
        (difference,) = execute(client, "compare", uri=URI, reference=reference)["result"][
            "differences"
        ]
        assert difference["reference"]["range"]["start"] == {"line": line, "character": 5}
        assert difference["reference"]["uri"] == reference.get("uri")


def test_a_word_file_as_the_reference(client, project):
    client.initialize().open(NEW)
    reference = {"uri": project("old.docx", word_file(heading("Doses"), paragraph(OLD))).as_uri()}
    result = execute(client, "compare", uri=URI, reference=reference)["result"]
    start = result["differences"][0]["reference"]["start"]
    assert (start["line"], start["heading"]) == (2, "Doses")


def test_each_mistake_says_what_to_do(client, tmp_path):
    client.initialize().open(TEXT)
    for name, argument, message in (
        ("compare", {}, "no reference yet"),
        ("setReference", {"range": client.range_of(TEXT, "\n\n")}, "select a passage"),
        ("compare", {"reference": {"text": " "}}, "reference has no words"),
        ("compare", {"reference": {"uri": (tmp_path / "gone.md").as_uri()}}, "no such file"),
    ):
        assert execute(client, name, uri=URI, **argument)["result"] is None
        assert message in passed(client, "window/showMessage")[-1]["message"]
    assert execute(client, "compare", range=5)["error"]["code"] == -32602
    assert execute(client, "unheard", uri=URI)["error"]["code"] == -32602


def test_a_selection_of_only_signs_has_no_words(client):
    text = "It helps 50% (half)."
    client.initialize().open(text)
    argument = {"uri": URI, "range": client.range_of(text, "% ("), "reference": {"text": "Rest."}}
    assert execute(client, "compare", **argument)["result"] is None
    assert "selection has no words" in passed(client, "window/showMessage")[-1]["message"]


def test_typing_goes_on_during_a_comparison_that_is_then_cancelled(client):
    long = " ".join(f"Take {n} mg if you have pain {n}." for n in range(3000))
    client.initialize().open(long)
    client.open("Rest.", uri="untitled:other")
    params = {
        "command": "plainword.compare",
        "arguments": [{"uri": URI, "reference": {"text": long}}],
    }
    client.send(
        {"jsonrpc": "2.0", "id": "slow", "method": "workspace/executeCommand", "params": params}
    )
    assert (
        len(client.diagnostics(client.change({"text": "An analgesic."}, uri="untitled:other"))) == 1
    )
    client.notify("$/cancelRequest", id="slow")
    assert client.wait_for(lambda message: message.get("id") == "slow")["error"]["code"] == -32800


def test_cancelling_ends_the_work_itself():
    started, ended = threading.Event(), threading.Event()

    def work(pause):
        started.set()
        try:
            while not ended.is_set():
                pause()
        finally:
            ended.set()

    async def cancel():
        task = asyncio.create_task(in_background(work))
        await asyncio.to_thread(started.wait)
        task.cancel()
        has_ended = await asyncio.to_thread(ended.wait, 30)
        ended.set()
        with pytest.raises(asyncio.CancelledError):
            await task
        return has_ended

    assert asyncio.run(cancel())


def test_meaning_change_is_a_warning_with_a_fix(client, project):
    project("source.md", OLD)
    text = f"<!-- plainword: reference source.md -->\n\n{NEW}"
    uri = project("page.md", text).as_uri()
    (mark,) = client.initialize().open(text, uri=uri)
    assert (mark["code"], mark["severity"], mark["range"]) == (
        "meaning-change",
        2,
        client.range_of(text, "50 mg"),
    )
    (edit,) = actions(client, mark["range"], uri)[0]["edit"]["changes"][uri]
    version = client.change({"range": edit["range"], "text": edit["newText"]}, uri=uri)
    assert client.diagnostics(version) == []
    assert "save it" in client.open(text)[0]["message"]
