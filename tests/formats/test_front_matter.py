import pytest

from tests.marks import marked, prose


@pytest.mark.parametrize(
    ("yaml", "expected"),
    [
        ("title: one # no\nlayout: no\nSummary: two\n  three", "one | two three"),
        (
            'title: \'one\'\'s\'\n"description": "two\\nthree \\"caf\\u00e9\\""',
            "one's | two three café",
        ),
        ("description: >-\n  one\n\n  two\ntags: [no]", "one two"),
        ("description:\n  one\n  two", "one two"),
        ("title:\nlayout: no", ""),
        ("summary:\n  image: no", ""),
        ("menu:\n  title: no\nsubtitle: no", ""),
        ("title: one <b>two</b> {{ no }} &amp; three", "one two three"),
        ("# no\n\ntitle: &anchor one", "one"),
    ],
)
def test_yaml(yaml, expected):
    assert prose(f"---\n{yaml}\n---\n") == expected


@pytest.mark.parametrize(
    ("toml", "expected"),
    [
        ("title = \"one\" # no\nslug = 'no'\nsummary='two'", "one | two"),
        ('description = """\none \\\n  two "three"\n"""', "one two three"),
        ('notes = """\ntitle = "no"\n"""\ntitle = "one"', "one"),
        ('title = "one"\n[menu]\ntitle = "no"', "one"),
    ],
)
def test_toml(toml, expected):
    assert prose(f"+++\n{toml}\n+++\n") == expected


def test_json():
    assert prose('{\n  "slug": "no",\n  "title": "one"\n}\n\ntwo') == "one | two"


def test_only_the_top_of_a_page_is_front_matter():
    assert prose("One\n\n---\nkey: two\n---\n") == "One | key two"
    assert prose("---\nOne two\n\n---\n") == "One two"
    assert prose("---\nkey: one") == "key one"


def test_after_a_byte_order_mark_and_with_windows_line_ends():
    source = "\ufeff---\r\nslug: erythema\r\ntitle: Your dyspnoea\r\n--- \r\nCall us."
    assert marked(source) == ["dyspnoea"]
