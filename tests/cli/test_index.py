import bz2
import gzip
import json
import lzma
from math import log2
from pathlib import Path

import msgpack
import pytest

import plainword
from plainword.comparison import opi
from plainword.comparison.index import Index
from plainword.project import corpus
from plainword.training import index_builder

RELEASED = Path(__file__).with_name("index-1.msgpack")
"""Built from `PARAGRAPHS`, with positions."""
PARAGRAPHS = [
    "Zorb helps the quill.",
    "A zorb, a quill and a tarn.",
    "Zorb " + "and so on " * 8 + "tarn.",
    "The tarn is deep.",
    "Moss grows.",
]


def opened(path):
    with Path(path).open("rb") as file:
        return Index(file, str(path))


@pytest.fixture
def build(run):
    def build(*arguments):
        status, _, errors = run("index", *arguments, "--output", "own.msgpack")
        assert status == 0, errors
        return opened("own.msgpack")

    return build


def test_every_form_of_a_corpus_gives_its_paragraphs(build, project):
    lines = "\n".join(PARAGRAPHS)
    article = json.dumps({"id": "1", "title": "Ferret", "text": f"Ferret\n\n{lines}"})
    project("c/wrapped.txt", "\r\n\r\n".join(PARAGRAPHS).replace(", a", ",\r\na").encode("utf-16"))
    project("c/lines.txt.gz", gzip.compress(lines.encode()))
    project("c/page.md.xz", lzma.compress("\n\n".join([*PARAGRAPHS, "    ferret"]).encode()))
    project("c/AA/wiki_00.bz2", bz2.compress(f'<doc id="1">\nFerret\n\n{lines}\n</doc>\n'.encode()))
    project("c/AA/wiki_01", article)
    project("c/photo.png", b"\x89PNG ferret")
    index = build("c")
    assert index.summary.paragraphs == 5 * len(PARAGRAPHS)
    assert [index.count(stem) for stem in ("zorb", "help", "ferret", "the")] == [15, 5, 0, 0]
    assert len(index.holding({"zorb", "quill"})) == 10


def test_shards_and_processes_do_not_change_the_file(build, project, monkeypatch):
    project("c.txt", "\n\n".join(PARAGRAPHS * 20))
    build("c.txt", "--positions", "--jobs", "1")
    whole = Path("own.msgpack").read_bytes()
    monkeypatch.setattr(corpus, "_PIECE", 200)
    monkeypatch.setattr(index_builder, "SHARD_SIZE", 300)
    build("c.txt", "--positions", "--jobs", "2")
    assert Path("own.msgpack").read_bytes() == whole
    assert msgpack.unpackb(whole)["version"] == 1


def test_windows_are_exact_only_with_positions(build, project):
    project("c.txt", "\n\n".join(PARAGRAPHS))
    assert build("c.txt").count_within({"zorb", "tarn"}, 10) == 2
    exact = build("c.txt", "--positions")
    assert [exact.count_within({"zorb", "tarn"}, window) for window in (5, 6, 25, 26)] == [
        0,
        1,
        1,
        2,
    ]


def test_the_published_sums_on_a_released_index():
    def raw(short, long, measure="t2tsim"):
        return opi.raw_score(frozenset(short), frozenset(long), opened(RELEASED), measure)

    assert raw({"zorb"}, {"zorb", "moss"}) == (4, True)
    assert raw({"moss"}, {"zorb", "tarn"}) == (0, True)
    # Two of the three paragraphs with "zorb" have "quill" near it.
    assert raw({"quill"}, {"zorb"}) == (4, True)
    # "zorb" and "tarn" share two of their three paragraphs, but only one within the window.
    assert raw({"tarn"}, {"zorb"}) == (pytest.approx((4 + 2 + 2 + 1) * 2 / 3), False)
    assert raw({"tarn"}, {"zorb"}, "pmi").value == pytest.approx(9 * log2(1 * 5 / (3 * 3)))


def test_the_setting_and_the_flag_select_it(run, project):
    project("new.md", "quill")
    project("old.md", "zorb")
    command = (
        "compare",
        "new.md",
        "--reference",
        "old.md",
        "--method",
        "opi",
        "--output-format",
        "json",
    )
    assert json.loads(run(*command)[1])["score"] == 0
    assert json.loads(run(*command, "--index", str(RELEASED))[1])["notes"] == []
    project("plainword.toml", f"index = '{RELEASED}'")
    assert json.loads(run(*command)[1])["score"] == 4


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[:-9],
        lambda data: data.replace(b"zorb", b"zork"),
        lambda _: b"",
        lambda _: msgpack.packb({"plainword": "model", "version": 1}),
    ],
)
def test_a_damaged_index(project, damage):
    settings = plainword.Settings(index=project("own.msgpack", damage(RELEASED.read_bytes())))
    with pytest.raises(plainword.PlainwordError, match=r"own.msgpack: damaged.*`plainword index`"):
        plainword.compare("a", "b", settings=settings)


def test_a_newer_index(project):
    newer = project("own.msgpack", RELEASED.read_bytes().replace(b"version\x01", b"version\x02"))
    with pytest.raises(plainword.PlainwordError, match="upgrade plainword"):
        plainword.compare("a", "b", settings=plainword.Settings(index=newer))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("c.txt", "...", "has no words"),
        ("c.txt.gz", gzip.compress(b"Some words. " * 99)[:-20], "damaged"),
        ("c.jsonl", '{"text": "Fine."}\n[1]\n', "JSON object"),
        ("c.xml", "<mediawiki>", "WikiExtractor"),
    ],
)
def test_a_failed_build_leaves_the_old_index_and_nothing_else(run, project, name, content, message):
    project(name, content)
    old = project("own.msgpack", "old")
    status, _, errors = run("index", name, "--output", "own.msgpack")
    assert (status, message in errors, old.read_text()) == (2, True, "old")
    assert {path.name for path in old.parent.iterdir()} == {name, old.name}


def test_an_interrupted_build_does_too(run, project, monkeypatch):
    def half_written(*_):
        yield b"half"
        raise KeyboardInterrupt

    project("c.txt", "Some words.")
    old = project("own.msgpack", "old")
    monkeypatch.setattr(index_builder, "pack_index", half_written)
    assert run("index", "c.txt", "--output", "own.msgpack")[0] == 130
    assert (old.read_text(), len(list(old.parent.iterdir()))) == ("old", 2)


def test_the_output_cannot_replace_a_document(run, project):
    project("c.txt", "Some words.")
    assert "one of the inputs" in run("index", ".", "--output", "c.txt")[2]
