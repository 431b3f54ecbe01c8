import json

import pytest
import yaml

import plainword
from tests.marks import fixed, marked

CONTENT = {
    "id": "pruritus",
    "intro": 'Café "news" 😀\n\nYou may get **dyspnoea**.\n\n- or oedema',
    "faq": [{"question": "Is it epistaxis?", "answer": "<p>It may be\tsyncope.</p>"}],
}
FIELDS = ["intro", "faq.answer"]
FORMS = [
    ("json", json.dumps(CONTENT)),
    ("json", json.dumps(CONTENT, indent="\t", ensure_ascii=False).replace("\n", "\r\n")),
    *(
        ("yaml", yaml.safe_dump(CONTENT, sort_keys=False, default_style=style, allow_unicode=True))
        for style in (None, '"', "'", "|", ">")
    ),
    ("markdown", f"---\n{yaml.safe_dump(CONTENT, sort_keys=False)}---\nRest."),
    ("markdown", f"{json.dumps(CONTENT, indent=2)}\nRest."),
    (
        "markdown",
        '+++\nid = "pruritus"\nintro = ["dyspnoea", \'oedema\']\n'
        '[[faq]]\nanswer = """\nsyncope"""\n+++\nRest.',
    ),
]


@pytest.mark.parametrize(("language", "text"), FORMS)
def test_named_fields_are_checked_however_they_are_written(language, text):
    assert marked(text, language, fields=FIELDS) == ["dyspnoea", "oedema", "syncope"]


def test_a_fix_leaves_the_file_valid():
    mended = fixed(json.dumps({"body": "Café\nTake an analgesic."}), "json", fields=["body"])
    assert json.loads(mended) == {"body": "Café\nTake a painkiller."}
    assert fixed("body: [an analgesic, b]", "yaml", fields=["body"]) is None


def test_front_matter_is_read_once_and_in_order():
    text = "---\nlede: Oedema\ntitle: Dyspnoea\n---\nPruritus"
    assert marked(text) == ["Dyspnoea", "Pruritus"]
    assert marked(text, fields=["*"]) == ["Oedema", "Dyspnoea", "Pruritus"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [('{"a": 1,\n"body": "x', "line 2 is not valid JSON"), ("[" * 5000, "nest")],
)
def test_a_broken_file_gets_its_cause(text, cause):
    with pytest.raises(plainword.PlainwordError, match=cause):
        marked(text, "json", fields=["body"])


def test_a_file_with_none_of_the_fields_says_so():
    with pytest.warns(plainword.PlainwordWarning, match="none of the fields body"):
        assert marked('{"text": "Dyspnoea"}', "json", fields=["body"]) == []
