from pathlib import Path

import pytest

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


@pytest.mark.parametrize("has_workspace", [True, False])
@pytest.mark.parametrize(
    "added",
    ["plainword.toml", "work/plainword.toml", "work/a/.plainword.toml", "work/.git/HEAD", ".git"],
)
def test_a_term_stays_allowed_when_a_plain_folder_becomes_a_project(
    client, project, added, has_workspace
):
    page = project("work/a/page.md", "Your dyspnoea and oedema.")
    folder = page.parents[has_workspace]
    client.initialize({"rootUri": folder.as_uri()} if has_workspace else None)
    client.open(page.read_text(), uri=page.as_uri())
    allow(client, page.as_uri(), "dyspnoea")
    assert client.next_marks(page.as_uri()) == ["oedema"]
    project(added, "")
    assert client.next_marks(page.as_uri()) == ["oedema"]
    allow(client, page.as_uri(), "oedema")
    assert (folder / ".plainword-dictionary.txt").read_text() == "dyspnoea\noedema\n"
    assert plainword.check_file(page) == []


def test_a_folders_first_dictionary_leaves_the_users_own_in_force(client, project, user_folder):
    (user_folder / ".plainword-dictionary.txt").write_text("oedema")
    page = project("page.md", "Your dyspnoea and oedema.")
    allow(client.initialize(), page.as_uri(), "dyspnoea")
    assert plainword.check_file(page) == []


def test_no_dictionary_is_made_for_a_whole_home(client, user_folder):
    page = Path.home() / "page.md"
    allow(client.initialize({"rootUri": page.parent.as_uri()}), page.as_uri(), "dyspnoea")
    assert (user_folder / ".plainword-dictionary.txt").read_text() == "dyspnoea\n"
