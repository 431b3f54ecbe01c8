import plainword
from tests.lsp.client import URI


def allow(client, uri, term):
    argument = {"uri": uri, "term": term}
    return client.request(
        "workspace/executeCommand", command="plainword.allowTerm", arguments=[argument]
    )


def test_the_offered_command_clears_every_open_page_and_the_command_line(client, project):
    project(".git/HEAD", "")
    one, two = project("a/one.md", "Your Oedema."), project("two.md", "Your oedemas and stool.")
    client.initialize().open(two.read_text(), uri=two.as_uri())
    (mark,) = client.open(one.read_text(), uri=one.as_uri())
    offered = client.request(
        "textDocument/codeAction",
        textDocument={"uri": one.as_uri()},
        range=mark["range"],
        context={"diagnostics": []},
    )["result"]
    action = next(action for action in offered if "command" in action)
    assert action["title"] == 'Allow this term in the project: "oedema"'
    client.request("workspace/executeCommand", **action["command"])
    assert client.next_marks(two.as_uri()) == ["stool"]
    assert client.next_marks(one.as_uri()) == []
    assert (two.parent / ".plainword-dictionary.txt").read_text() == "oedema\n"
    assert plainword.check_file(one) == []


def test_outside_a_project_it_goes_to_the_users_own_dictionary(client, user_folder):
    user_folder.rmdir()
    client.initialize().open("Your dyspnoea.")
    allow(client, URI, "dyspnoea")
    assert client.next_marks() == []
    assert (user_folder / ".plainword-dictionary.txt").read_text() == "dyspnoea\n"


def test_mistakes(client):
    client.initialize()
    assert allow(client, URI, 3)["error"]["code"] == -32602
    assert allow(client, URI, "a # b")["result"] is None
    assert "one word or phrase" in client.messages()[0]
