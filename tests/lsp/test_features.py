import pytest

from tests.lsp.client import URI


def actions(client, where, **context):
    return client.request(
        "textDocument/codeAction",
        textDocument={"uri": URI},
        range=where,
        context={"diagnostics": [], **context},
    )["result"]


def hover(client, position):
    return client.request("textDocument/hover", textDocument={"uri": URI}, position=position)[
        "result"
    ]


def test_a_first_use_is_information_and_a_repeat_a_hint(client):
    found = client.initialize().open("Your erythema and erythema. <!-- plainword: of -->")
    assert [(d["source"], d["code"], d["severity"]) for d in found] == [
        ("plainword", "complex-word", 3),
        ("plainword", "complex-word", 4),
        ("plainword", "unknown-directive", 2),
    ]


@pytest.mark.parametrize(("encoding", "character"), [("utf-8", 17), ("utf-16", 14), ("utf-32", 13)])
def test_positions_in_each_encoding(client, encoding, character):
    client.initialize(general={"positionEncodings": [encoding]})
    text = "💊 a café dyspnoea"
    client.open(text)
    before = client.range(text, 9, 9)
    (found,) = client.diagnostics(client.change({"range": before, "text": "bad "}))
    assert found["range"] == {
        "start": {"line": 0, "character": character},
        "end": {"line": 0, "character": character + 8},
    }


def test_language_ids(client):
    client.initialize()
    text = "`dyspnoea` {erythema}"
    counts = {"markdown": 1, "mdx": 0, "plaintext": 2, "text": 2}
    assert {language: len(client.open(text, language)) for language in counts} == counts


def test_html_has_exact_spans(client):
    text = "<!DOCTYPE html><nav>Myalgia</nav><p>Your&nbsp;<b>erythema</b>."
    (found,) = client.initialize().open(text, "html")
    assert found["range"] == client.range_of(text, "erythema")


def test_quick_fix(client):
    text = "💊 Take an **analgesic**."
    client.initialize().open(text)
    first = actions(client, client.range(text, 14, 14))[0]
    assert first["title"] == 'Replace "analgesic" with "painkiller"'
    assert first["edit"]["changes"][URI] == [
        {"range": client.range_of(text, "an"), "newText": "a"},
        {"range": client.range_of(text, "analgesic"), "newText": "painkiller"},
    ]
    assert actions(client, client.range(text, 0, 3)) == []
    assert actions(client, client.range(text, 14, 14), only=["source.fixAll"]) == []


def test_a_fix_is_for_the_latest_version_and_names_it(client):
    client.initialize(workspace={"workspaceEdit": {"documentChanges": True}}).open("Rest.")
    version = client.change({"text": "Your analgesic."})
    (change,) = actions(client, client.range("Your analgesic.", 6, 6))[0]["edit"]["documentChanges"]
    assert change["textDocument"] == {"uri": URI, "version": version}


@pytest.mark.parametrize(
    ("kind", "title"), [("markdown", "**analgesic**"), ("plaintext", "analgesic")]
)
def test_hover(client, kind, title):
    text = "Take an analgesic."
    client.initialize(textDocument={"hover": {"contentFormat": [kind]}}).open(text)
    shown = hover(client, client.position(text, 10))
    assert shown["range"] == client.range_of(text, "analgesic")
    assert shown["contents"]["kind"] == kind
    assert shown["contents"]["value"].startswith(f"{title}\n\nMeans: a medicine that eases pain.")
    assert "painkiller" in shown["contents"]["value"]
    why = "Why: It is a medical term that many readers will not know."
    assert shown["contents"]["value"].endswith(f"\n\n{why}")
    assert hover(client, client.position(text, 1)) is None


def test_no_older_result_brings_a_mark_back(client):
    text = "Rest at home.\n\n" * 300 + "Call us about dyspnoea"
    client.initialize().open(text)
    for cut in range(1, 9):
        last = client.range(text, len(text) - cut, len(text) - cut + 1)
        version = client.change({"range": last, "text": ""})
    assert client.diagnostics(version) == []
    client.passed_over.clear()
    client.request("shutdown")
    assert client.passed_over == []


def test_closing_clears_the_marks(client):
    client.initialize().open("Your dyspnoea.")
    client.notify("textDocument/didClose", textDocument={"uri": URI})
    assert client.diagnostics(None) == []


def test_the_projects_files_apply_and_a_fault_in_them_is_shown_once(client, project, tmp_path):
    uri = (tmp_path / "not saved yet.md").as_uri()
    text = "Your dyspnoea or erythema."
    assert len(client.initialize().open(text, uri=uri)) == 2
    project(".plainword-dictionary.txt", "dyspnoea")
    assert len(client.diagnostics(client.change({"text": text}, uri=uri))) == 1
    project("plainword.toml", "levle = 1")
    for _ in range(2):
        assert len(client.diagnostics(client.change({"text": text}, uri=uri))) == 1
    (shown,) = client.messages()
    assert shown.startswith('plainword.toml:1: unknown setting "levle"')


def hover_text(client, text, offset):
    client.initialize().open(text)
    return hover(client, client.position(text, offset))["contents"]["value"]


def test_hover_hints_at_the_parts_of_a_term_with_no_entry(client):
    text = "You need a duodenectomy."
    shown = hover_text(client, text, 12)
    assert "-ectomy: removal by surgery" in shown
    assert "thesaurus" not in shown
    assert all(a["title"].startswith("Allow") for a in actions(client, client.range(text, 12, 12)))


def test_hover_calls_synonyms_less_certain(client):
    shown = hover_text(client, "It was a gargantuan task.", 12)
    synonyms = shown.split("Less certain, from a thesaurus: ")[1].split(".")[0].split(", ")
    assert {"huge", "giant", "big"} & set(synonyms)
    assert len(synonyms) <= 3


def test_a_glossary_stays_text_in_a_hover(client, project, tmp_path):
    project("plainword.toml", 'glossary = "g.csv"')
    project("g.csv", "tummy,,see ![it](a.png) <b>here</b>")
    uri = (tmp_path / "page.md").as_uri()
    client.initialize(textDocument={"hover": {"contentFormat": ["markdown"]}})
    client.open("tummy", uri=uri)
    start = {"line": 0, "character": 0}
    shown = client.request("textDocument/hover", textDocument={"uri": uri}, position=start)
    assert r"see \!\[it\](a.png) \<b\>here\</b\>" in shown["result"]["contents"]["value"]


def test_any_text_survives_in_a_diagnostic_and_its_action_names_it(client, project, tmp_path):
    project("plainword.toml", 'glossary = "g.csv"')
    project("g.csv", 'tummy,,"a ""\\"" } naïve 💊"')
    uri, text = f'{tmp_path.as_uri()}/"\\é\ud800.md', "💊 \ud800 Rest your\r\n tummy."
    (shown,) = client.initialize().open(text, uri=uri)
    assert 'a "\\" } naïve 💊' in shown["message"]
    asked = {"textDocument": {"uri": uri}, "range": shown["range"], "context": {"diagnostics": []}}
    assert client.request("textDocument/codeAction", **asked)["result"][0]["diagnostics"] == [shown]


def test_a_later_use_offers_to_explain_the_first(client):
    text = "You have hypertension.\n\nTreat hypertension."
    client.initialize().open(text)
    assert [action["title"] for action in actions(client, client.range(text, 32, 32))] == [
        'Replace "hypertension" with "high blood pressure"',
        'Replace all 2 uses of "hypertension"',
        'Explain it at its first use, on line 1: "high blood pressure (hypertension)"',
        'Allow this term in your own dictionary: "hypertension"',
        'Allow in this document: "hypertension"',
    ]


def test_a_client_that_knows_only_commands_gets_only_commands(client):
    text = "Your analgesic."
    client.initialize(textDocument={"codeAction": {}}).open(text)
    offered = actions(client, client.range(text, 6, 6))
    assert [action["command"] for action in offered] == ["plainword.allowTerm"]


def test_past_the_limit_warnings_and_first_uses_come_first(client):
    text = "Your erythema.\n\n" * 1200 + "Your dyspnoea. <!-- plainword: of -->"
    *shown, note = client.initialize().open(text)
    assert len(shown) == 999
    assert [d["severity"] for d in shown[:4]] == [2, 3, 3, 4]
    assert "203 left out" in note["message"]


def test_the_summary(client):
    client.initialize().open("# Dyspnoea\n\nThe cat sat on the mat with dyspnoea.")
    command = {"command": "plainword.summarize", "arguments": [{"uri": URI}]}
    summary = client.request("workspace/executeCommand", **command)["result"]
    assert summary.pop("grade") < 4
    # As in the report, the topic counts once.
    assert summary == {"complexWords": 1, "isShort": True, "level": "standard"}
