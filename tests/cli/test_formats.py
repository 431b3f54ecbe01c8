import json

from tests.systems import file_name


def test_full(run, project):
    project("a.md", "💊 Take an analgesic.\n\nAnalgesics help. An analgesic is safe.\n")
    project("b.md", "Rest.")
    assert run("check")[1].splitlines() == [
        'a.md:1:11: complex-word "analgesic" may be hard for readers. Try "painkiller".',
        " 1 | 💊 Take an analgesic.",
        "   |            ^^^^^^^^^",
        "   = means: a medicine that eases pain",
        '   = or try: "pain reliever"',
        '   = or keep it: "painkiller (analgesic)"',
        "   = repeats: 2 more uses (line 3)",
        "",
        "Found 1 thing to look at and 2 repeats in 1 of 2 files.",
    ]


def test_a_long_line_is_cut_around_the_term(run, project):
    project("a.md", "so " * 500 + "dyspnoea" + " so" * 500)
    _, line, underline, *_ = run("check")[1].splitlines()
    assert len(line) <= 100
    assert line[underline.index("^") :].startswith("dyspnoea so")


def test_text_cannot_control_the_terminal(run, project):
    project(file_name("a\x1b[2J.md"), "Rest at home. " * 20 + "\x1b]0;so\x07 dyspnoea")
    output = run("check")[1]
    assert "dyspnoea" in output
    assert "\x1b" not in output


def test_concise_has_every_use_and_nothing_else(run, project):
    project("a.md", "Your erythema\nor erythema")
    _, output, errors = run("check", "--output-format", "concise")
    assert [line.split('"')[0] for line in output.splitlines()] == [
        "a.md:1:6: complex-word ",
        "a.md:2:4: complex-word ",
    ]
    assert errors == "Found 1 thing to look at and 1 repeat in 1 file.\n"


def test_json(run, project):
    def at(offset):
        return {"line": 1, "column": offset + 1, "offset": offset}

    project("leaflet.md", "\ufeffTake an analgesic.")
    (finding,) = json.loads(run("check", "--output-format", "json")[1])
    first, *_ = finding.pop("suggestions")
    assert finding == {
        "path": "leaflet.md",
        "code": "complex-word",
        "text": "analgesic",
        "term": "analgesic",
        "first_use": True,
        "message": '"analgesic" may be hard for readers. Try "painkiller".',
        "start": at(8),
        "end": at(17),
        "explanation": "a medicine that eases pain",
    }
    assert first == {
        "kind": "replace",
        "text": "painkiller",
        "source": "lexicon",
        "confidence": 1.0,
        "edits": [{"start": at(5), "end": at(17), "text": "a painkiller"}],
        "sense": None,
        "wider": False,
    }


def test_json_with_no_findings(run, project):
    project("a.md", "")
    assert run("check", "--output-format", "json") == (0, "[]\n", "")
