import tomllib

from tests.editors.story import snippets


def test_the_snippet_takes_nothing_from_markdown():
    """In Helix, each key of a language replaces the built-in one whole."""
    markdown = tomllib.loads(snippets("toml"))["language"][0]
    built_in = ["marksman", "markdown-oxide"]
    assert markdown == {"name": "markdown", "language-servers": [*built_in, "plainword"]}
