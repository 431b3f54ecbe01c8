from pathlib import Path

import pytest

import plainword
from plainword.settings import LEVELS
from tests.marks import marked

CORPUS = "Your dialysis is at home. The nurse helps with dialysis.\n\n" * 200
CORPUS += "The kettle boils. " * 60 + "A window opens. " * 8 + "A ladder. Some bread."
LABELS = "word,label\n" + "".join(
    [f"{word},0\n" for word in "dialysis home nurse help your with".split()]
    + [f"{word},1\n" for word in "ladder bread syncope erythema carpet pencil".split()]
)
TRAIN = ("train", "--corpus", "corpus", "--labels", "labels.csv", "--output", "ours.msgpack")
PAGE = "The nurses help with dialysis at home, a kettle, a window, a ladder."


@pytest.fixture(autouse=True)
def inputs(project):
    project("corpus/a.md", CORPUS + "\n\n`" + "ladder " * 900 + "`")
    project("labels.csv", LABELS)


def test_the_model_follows_the_teams_readers_at_three_levels(run):
    status, output, errors = run(*TRAIN)
    assert status == 0
    assert "6 hard and 6 plain, from line 2 on" in output
    assert "standard       1.000   1.000     1.000  1.000" in output
    assert errors.startswith("warning: the corpus is small")
    assert [marked(PAGE, model="ours.msgpack", level=level) for level in LEVELS] == [
        ["ladder"],
        ["window", "ladder"],
        ["kettle", "window", "ladder"],
    ]
    assert run("check", "-", "--model", "ours.msgpack", stdin=b"Your dialysis.")[0] == 0
    assert run("check", "-", stdin=b"Your dialysis.")[0] == 1


def test_the_same_inputs_give_the_same_file(run):
    run(*TRAIN)
    first = Path("ours.msgpack").read_bytes()
    run(*TRAIN)
    assert Path("ours.msgpack").read_bytes() == first


def test_a_model_of_format_1_still_opens():
    settings = plainword.Settings(model=Path(__file__).parent / "format-1.msgpack")
    assert [f.text for f in plainword.check(PAGE, settings=settings)] == ["window", "ladder"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        (
            "labels.csv",
            "home,0\nnurse,0",
            "labels.csv: every word is labelled plain, and one class",
        ),
        ("labels.csv", "home,1\nladder,0", "are no rarer in the corpus"),
        ("labels.csv", "", "found no row with a word and a label"),
        ("corpus/a.md", "123", "the corpus has no words"),
        ("corpus/a.md", b"%PDF-1.4", "this is a PDF"),
    ],
)
def test_refusals_leave_the_old_model(run, project, name, content, message):
    old = project("ours.msgpack", "old")
    project(name, content)
    status, _, errors = run(*TRAIN)
    assert (status, old.read_text()) == (2, "old")
    assert message in errors


def test_an_input_is_never_overwritten(run):
    assert run(*TRAIN[:-1], "labels.csv")[0] == 2
    assert Path("labels.csv").read_text() == LABELS


def test_nor_is_a_document(run, project):
    page = project("keep.md", "Mine.")
    assert (run(*TRAIN[:-1], "keep.md")[0], page.read_text()) == (2, "Mine.")
