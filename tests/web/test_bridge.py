"""`plainword/browser/`, with no browser."""

import json
import random
import runpy
from contextlib import nullcontext

import pyroaring
import pytest

import plainword
from plainword.browser.requests import Responder
from scripts.web.programs import WEB
from tests.office import paragraph, run, word_file
from tests.web.writer import LEAFLET

CHOICES = {"allow": [], "style": "nhs"}
FILES = {
    "leaflet.docx": LEAFLET,
    "struck.docx": word_file(
        paragraph("Any ", run("dyspnoea", "<w:strike/>"), " or oedema at 10"),
        paragraph("A count of 10", run("9", '<w:vertAlign w:val="superscript"/>'), " is benign."),
    ),
    "wrapped.txt": "Oedema\n\nDo not drive prior\nto it. See [oedema](/erythema).\n\nrest\nDVT",
    "page.html": """<nav>Myalgia</nav><main><h1>Care</h1><!-- plainword: allow oedema -->
        <p>An <abbr title="deep vein thrombosis">DVT</abbr> or oedema <img alt="erythema"> 😀
        prior <code>x</code> to   dyspnoea. <span lang="es">Tiene un edema grave.</span></p>
        <!-- plainword: off --><p>Pruritus</p><!-- plainword: on -->
        <ol start=3><li>Syncope<ul><li>is felt</ul><li><table><tr><td rowspan=2>Emesis<td>a
        <tr><td>being sick</table></ol></main>""",
}


@pytest.fixture
def ask(tmp_path):
    responder = Responder(str(tmp_path / "team"))

    def ask_(request, data=b"", **given):
        answer = json.loads(
            responder.answer(request, json.dumps({"choices": CHOICES} | given), data)
        )
        return answer.get("result", answer)

    ask_("settle")
    return ask_


def units(node):
    """A node with one UTF-16 unit at each of ProseMirror's positions."""
    if "text" in node:
        return node["text"].encode("utf-16-le")
    edge = " ".encode("utf-16-le")
    return edge + b"".join(map(units, node["content"])) + edge if "content" in node else edge


@pytest.mark.parametrize("name", FILES)
def test_an_opened_file_has_the_findings_of_the_file_itself(ask, project, name):
    path = project(name, FILES[name])
    doc = ask("open", path.read_bytes(), name=name, mostCharacters=1000)
    checked, text = ask("check", doc=doc), units(doc)[2:]
    seen = [
        (m["code"], text[2 * m["from"] : 2 * m["to"]].decode("utf-16")) for m in checked["marks"]
    ]
    with pytest.warns() if name == "page.html" else nullcontext():
        findings = plainword.check_file(path, settings=plainword.Settings(style="nhs"))
    assert len(seen) > 1
    assert seen == [(f.code, f.text.replace("\n", " ")) for f in findings]
    assert bool(checked["foreign"]) == (name == "page.html")


@pytest.mark.parametrize(
    ("name", "content", "notice"),
    [
        ("a.md", "# Rest", "Markdown needs the installed program"),
        ("a.html", FILES["page.html"], "menus and footers"),
        ("a.html", FILES["page.html"], "switches off the checks"),
    ],
)
def test_what_was_not_read_is_said(ask, name, content, notice):
    doc = ask("open", content.encode(), name=name, mostCharacters=1000)
    assert notice in " ".join(doc["attrs"]["unread"])


def test_a_file_with_no_text_is_refused(ask):
    assert ask("open", b"\n", name="a.txt", mostCharacters=9) == {
        "error": "a.txt: it has no text to check"
    }


def test_the_stand_in_for_pyroaring_agrees_with_it():
    stand_in, chance = runpy.run_path(str(WEB / "python/pyroaring.py"))["BitMap"], random.Random(1)

    def answers(kind, lists):
        one, other, third = map(kind, lists)
        shared = list(kind.intersection(one, other, third).to_array())
        return len(one), shared, one.intersect(other), one.intersection_cardinality(other)

    for _ in range(200):
        lists = [chance.choices(range(30), k=chance.choice((0, 2, 40))) for _ in range(3)]
        assert answers(stand_in, lists) == answers(pyroaring.BitMap, lists)
