from tests.lsp.client import URI

TEXT = "Your dyspnoea, stool and tummy."


def test_changes_on_disk_take_effect_with_no_word_from_the_editor(client, project, tmp_path):
    uri = (tmp_path / "sub" / "page.md").as_uri()
    assert len(client.initialize().open(TEXT, uri=uri)) == 2
    project("g.csv", "other,,a word")
    project("plainword.toml", 'level = "relaxed"\nglossary = "g.csv"')
    assert client.next_marks(uri) == ["dyspnoea"]
    project("g.csv", "tummy,belly")
    assert client.next_marks(uri) == ["dyspnoea", "tummy"]
    project(".plainword-dictionary.txt", "dyspnea")
    assert client.next_marks(uri) == ["tummy"]
    (tmp_path / "plainword.toml").unlink()
    assert client.next_marks(uri) == ["stool"]


def test_a_changed_reference_is_compared_again(client, project, tmp_path):
    project("source.md", "Take 5 mg.")
    uri = (tmp_path / "page.md").as_uri()
    text = "<!-- plainword: reference source.md -->\n\nTake 5 mg."
    assert client.initialize().open(text, uri=uri) == []
    project("source.md", "Take 10 mg.")
    assert len(client.next_marks(uri)) == 1


def test_a_faulty_file_keeps_its_last_good_settings_for_new_pages_too(client, project, tmp_path):
    one, two = ((tmp_path / name).as_uri() for name in ("one.md", "two.md"))
    project("plainword.toml", 'level = "relaxed"')
    client.initialize().open(TEXT, uri=one)
    project("plainword.toml", '\n"[a](command:b)" = "strict"')
    assert client.next_marks(one) == ["dyspnoea"]
    assert len(client.open(TEXT, uri=two)) == 1
    project(".plainword-dictionary.txt", "dyspnoea")
    assert client.next_marks(two) == []
    (message,) = client.messages()
    assert 'plainword.toml:2: unknown setting "[a] (command:b)"' in message


def test_each_folder_has_its_own_settings(client, project, tmp_path, user_folder):
    project("a/plainword.toml", 'level = "relaxed"')
    project("b/plainword.toml", "")
    (user_folder / "plainword.toml").write_text('ignore = ["complex-word"]')
    client.initialize()
    uris = [(tmp_path / folder / "page.md").as_uri() for folder in "abc"]
    assert [len(client.open(TEXT, uri=uri)) for uri in [*uris, URI]] == [1, 2, 0, 0]


def test_only_editor_settings_that_are_set_override_the_file(client, project, tmp_path):
    project("plainword.toml", 'level = "relaxed"')
    project("g.csv", "tummy,belly")
    uri = (tmp_path / "sub" / "page.md").as_uri()
    options = {"level": None, "glossary": "g.csv", "path": "/bin/x"}
    client.initialize({"initializationOptions": options, "rootUri": tmp_path.as_uri()})
    assert len(client.open(TEXT, uri=uri)) == 2
    settings = {"plainword": {"level": "standard", "hideRepeats": "yes"}}
    client.notify("workspace/didChangeConfiguration", settings=settings)
    assert client.next_marks(uri) == ["dyspnoea", "stool", "tummy"]
    assert client.messages() == [
        "plainword: in the editor's settings: hide-repeats must be true or false, unquoted"
    ]


def test_an_editor_that_can_be_asked_is_asked_for_each_document(client):
    client.initialize(workspace={"configuration": True})
    item = {"uri": URI, "languageId": "markdown", "version": 1, "text": TEXT}
    client.notify("textDocument/didOpen", textDocument=item)
    asked = client.wait_for(lambda message: message.get("method") == "workspace/configuration")
    assert asked["params"]["items"] == [{"scopeUri": URI, "section": "plainword"}]
    # With no answer, the check goes ahead.
    assert client.next_marks() == ["dyspnoea", "stool"]
    client.send({"jsonrpc": "2.0", "id": asked["id"], "result": [{"level": "relaxed"}]})
    assert client.next_marks() == ["dyspnoea"]
