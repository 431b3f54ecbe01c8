"""The files that say how to check: their faults are marked, and their words are not."""

import pytest

from tests.lsp.client import URI

TEXT = "Your dyspnoea."


def close(client, uri):
    client.notify("textDocument/didClose", textDocument={"uri": uri})


def marks_in(client, file):
    published = client.wait_for(lambda m: m.get("params", {}).get("uri") == file.as_uri())
    return [
        (found["range"]["start"]["line"] + 1, found["range"]["end"]["character"], found["severity"])
        for found in published["params"]["diagnostics"]
    ]


def test_a_mistyped_setting_is_told_once_and_marked_until_it_is_mended(client, project, tmp_path):
    settings = project("plainword.toml", '# Ours\r\nlevle = "strict"\r\n')
    client.initialize()
    for name in ("one.md", "two.md", "three.md"):
        client.open(TEXT, uri=(tmp_path / name).as_uri())
        close(client, (tmp_path / name).as_uri())
    (mark,) = client.open(settings.read_text(), "plaintext", settings.as_uri())
    assert mark["message"].startswith('unknown setting "levle"')
    assert len(client.messages()) == 1
    assert client.messages()[0].startswith('plainword.toml:2: unknown setting "levle"')

    # With nothing open, the mark stays, and goes when the file is mended.
    close(client, settings.as_uri())
    while marks_in(client, settings):
        pass
    assert marks_in(client, settings) == [(2, 16, 1)]
    project("plainword.toml", 'level = "strict"')
    assert marks_in(client, settings) == []

    project("plainword.toml", '# Ours\r\nlevle = "strict"\r\n')
    client.open(TEXT, uri=(tmp_path / "one.md").as_uri())
    assert len(client.messages()) == 2


@pytest.mark.parametrize(
    ("settings", "faulty", "lines", "start"),
    [
        ('\nlevel = "strict', "plainword.toml", [2], "plainword.toml:2: not valid TOML"),
        ('\nglossary = "gone.csv"', "plainword.toml", [2], "plainword.toml:2: gone.csv: "),
        ('glossary = "a/../g.csv"', "g.csv", [2, 3], "g.csv:2: "),
    ],
)
def test_each_fault_is_marked_where_it_can_be_mended(  # noqa: PLR0913, PLR0917
    client, project, settings, faulty, lines, start
):
    project("g.csv", "tummy,belly\ntummy,gut\ntummy,middle\n")
    page = project("a/page.md", TEXT)
    folder = project("plainword.toml", settings).parent
    item = {"uri": page.as_uri(), "languageId": "markdown", "version": 1, "text": TEXT}
    client.initialize().notify("textDocument/didOpen", textDocument=item)
    assert [line for line, *_ in marks_in(client, folder / faulty)] == lines
    (message,) = client.messages()
    assert message.startswith(start)


def test_a_fault_in_the_editors_settings_is_told_once(client):
    client.initialize({"initializationOptions": {"level": "hard"}})
    for _ in range(3):
        client.open(TEXT)
        close(client, URI)
    assert len(client.messages()) == 1


def test_a_dictionary_that_is_not_read_says_so(client, project):
    project(".git/HEAD", "")
    project(".plainword-dictionary.txt", "")
    project("docs/.plainword-dictionary.txt", "dyspnoea")
    assert client.initialize().open(TEXT, uri=project("docs/page.md", TEXT).as_uri())
    assert "this is not read; move its terms" in client.messages()[0]


def test_only_pages_are_marked(client, project):
    project(
        "plainword.toml",
        'glossary = "terms.txt"\n[[overrides]]\npaths = ["a/"]\nglossary = "other.txt"\n# oedema',
    )
    client.initialize()
    for name in ("terms.txt", "other.txt", "labels.CSV", "a.tsv", "pyproject.toml", "b.json"):
        text = "oedema,swelling\n"
        assert client.open(text, "plaintext", project(name, text).as_uri()) == [], name
    for name in ("plainword.toml", ".plainword-dictionary.txt"):
        uri = (project("x", "").parent / name).as_uri()
        assert client.open("# Agreed on dyspnoea", "plaintext", uri) == [], name
    for name in ("letter.txt", "letter.rst", "letter"):
        assert client.open(TEXT, "plaintext", project(name, TEXT).as_uri()), name
