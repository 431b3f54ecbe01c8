import subprocess
import sys

import pytest

from tests.lsp.client import PATIENCE_SECONDS, URI

HOVER = {"jsonrpc": "2.0", "id": "x", "method": "textDocument/hover"}


def test_every_malformed_request_is_answered(client):
    assert client.request("shutdown")["error"]["code"] == -32002
    client.initialize()
    for message, code in [
        (HOVER, -32602),
        ({**HOVER, "params": {"position": "here"}}, -32602),
        ({**HOVER, "params": [1]}, -32602),
        ({**HOVER, "method": "unknown", "params": {}}, -32601),
        ({**HOVER, "method": "unknown"}, -32601),
        ({"id": "x", "method": "shutdown"}, -32600),
        (b'{"id": "x", ', -32700),
        (b'"\xff"', -32700),
    ]:
        client.send(message)
        assert client.wait_for(lambda reply: "id" in reply)["error"]["code"] == code, message
    assert len(client.open("Your dyspnoea.")) == 1


def test_nothing_takes_it_down_or_into_the_log(client):
    client.initialize()
    for junk in ([], 3, None, {}, {"jsonrpc": "2.0"}, {"jsonrpc": "2.0", "id": 9, "result": 1}):
        client.send(junk)
    client.notify("textDocument/didOpen", textDocument={"text": "secret"})
    client.notify("$/cancelRequest")
    client.change({"text": "secret"}, uri="untitled:never-opened")
    client.open("secret", uri="http://[odd")
    client.open("secret \0 \ud800 " + "> " * 5000, uri="file:///no%00where/a.md")
    client.open("Rest.")
    beyond = {"start": {"line": 9, "character": 9}, "end": {"line": 0, "character": 99}}
    assert len(client.diagnostics(client.change({"range": beyond, "text": " Dyspnoea"}))) == 1
    client.request("shutdown")
    client.notify("exit")
    assert client.process.stderr.read() == b""
    assert "secret" not in str(client.passed_over)


@pytest.mark.parametrize(("polite", "status"), [(True, 0), (False, 1)])
def test_exit_status(client, polite, status):
    client.initialize()
    if polite:
        client.request("shutdown")
        position = {"line": 0, "character": 0}
        late = client.request("textDocument/hover", textDocument={"uri": URI}, position=position)
        assert late["error"]["code"] == -32600
    client.send({"jsonrpc": "2.0", "method": "exit"})
    assert client.process.wait(PATIENCE_SECONDS) == status


def test_it_ends_when_the_editor_goes_away(client):
    client.initialize().process.stdin.close()
    assert client.process.wait(PATIENCE_SECONDS) == 1


def test_it_ends_when_the_editor_dies_and_the_pipes_stay_open(client):
    editor = subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE)
    client.initialize({"processId": editor.pid}).open("Your dyspnoea.")
    assert client.process.poll() is None
    editor.kill()
    assert client.process.wait(PATIENCE_SECONDS) == 1
    editor.wait()


def test_capabilities_that_we_do_not_know_are_passed_over(client):
    kinds = {"symbolKind": {"valueSet": [1, 999]}}
    literals = {"codeActionKind": {"valueSet": ["quickfix", 7]}}
    client.initialize(
        {"trace": "compact", "clientInfo": {"version": 2}, "future": [1]},
        general={"positionEncodings": ["utf-7", {}, "utf-8"], "markdown": True},
        workspace={"symbol": kinds, "workspaceEdit": {"failureHandling": "retry"}},
        window="all",
        textDocument={
            "documentSymbol": kinds,
            "hover": {"contentFormat": ["asciidoc", "markdown"]},
            "publishDiagnostics": {"tagSupport": True},
            "codeAction": {"codeActionLiteralSupport": literals},
        },
    )
    assert client.encoding == "utf-8"
    [found] = client.open("Take an analgesic.", language="leaflet")
    place = {"textDocument": {"uri": URI}}
    hover = client.request("textDocument/hover", **place, position=found["range"]["start"])
    assert hover["result"]["contents"]["kind"] == "markdown"

    foreign = {**found, "severity": 9, "tags": [9], "message": {"kind": "markdown", "value": "x"}}
    context = {"diagnostics": [foreign], "triggerKind": 9, "only": ["quickfix", "source.new"]}
    actions = client.request(
        "textDocument/codeAction", **place, range=found["range"], context=context
    )
    assert "painkiller" in actions["result"][0]["title"]

    client.notify("$/setTrace", value="compact")
    client.notify("workspace/didChangeWatchedFiles", changes=[{"uri": URI, "type": 9}])
    assert client.request("shutdown")["result"] is None
    assert not [message for message in client.passed_over if "window/" in message["method"]]
