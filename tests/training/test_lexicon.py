from collections import Counter
from pathlib import Path

import pytest

from plainword import PlainwordError
from plainword.project.models import shipped_vocabulary
from plainword.text.words import Words
from plainword.training.inflection import Inflector
from plainword.training.lexicon_builder import build_lexicon
from plainword.training.lexicon_source import Row, read_rows
from plainword.vocabulary.lexicon import Lexicon

MODELS = Path(__file__).parents[2] / "models"
FILES = {
    path.name: list(read_rows(path.read_text("utf-8"), path.name))
    for path in (MODELS / "lexicon").glob("*.tsv")
}
ROWS = [row for rows in FILES.values() for row in rows]
HEADER = "\t".join(Row._fields) + "\n"


@pytest.mark.parametrize("path", sorted(MODELS.glob("*/*.tsv")), ids=lambda path: path.name)
def test_files_are_sorted(path):
    firsts = [line.split("\t")[0].casefold() for line in path.read_text("utf-8").splitlines()[1:]]
    assert firsts == sorted(firsts)


def test_no_row_is_there_twice():
    senses = Counter(
        (spelling.casefold(), row.pos, row.mode == "leave", row.cues, row.unless)
        for row in ROWS
        for spelling in (row.term, *row.spellings)
    )
    assert [sense for sense, count in senses.items() if count > 1] == []


def test_no_term_is_both_always_hard_and_everyday():
    always_hard = {r.term for r in ROWS if r.mode != "leave" and not r.cues and not r.unless}
    assert [row.term for row in FILES["everyday.tsv"] if row.term in always_hard] == []


def test_explanations_are_short():
    assert [row.term for row in ROWS if len(row.explanation.split()) > 15] == []


def test_at_least_80_everyday_words_have_a_medical_sense():
    modes = {(row.term, row.mode == "leave") for row in FILES["senses.tsv"]}
    assert sum((term, False) in modes for term, leave in modes if leave) >= 86


def test_the_built_lexicon_is_up_to_date():
    def built(row):
        form = shipped_vocabulary().lexicon.get(" ".join(Words(row.term).keys))
        entries = form.entries if form else ()
        return {(e.term, e.mode, e.explanation, len(e.plain)) for e in entries}

    stale = [r.term for r in ROWS if (r.term, r.mode, r.explanation, len(r.plain)) not in built(r)]
    assert stale == [], "run scripts/build_models.py"


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("a\tnoun", "2 cells, not 9"),
        ("a\t\tthing\tleave\t\t\t\t\tx", "pos must be"),
        ("a\t\tnoun\treplace\t\twhy\t\t\tx", "plain words go with"),
        ("a\t\tnoun\treplace\tb's\twhy\t\t\tx", "plain words may hold only"),
        ("a\t\tnoun\texplain\t\t\t\t\tx", "every mode but leave needs"),
    ],
)
def test_a_faulty_row_is_named(row, message):
    with pytest.raises(PlainwordError, match=f"file:2: {message}"):
        list(read_rows(HEADER + row, "file"))


def test_plain_words_are_inflected_to_match():
    rows = "embolus\t\tnoun\treplace\ta clot in the vein|clotting\twhy\t\t\tx\n"
    rows += "commence\t\tverb\treplace\tbegin|start\twhy\t\t\tx"
    inflector = Inflector({("begin", "verb"): [["began"], ["begun"], ["beginning"], ["begins"]]})
    lexicon = Lexicon(build_lexicon(read_rows(HEADER + rows, "file"), inflector, {}))
    assert lexicon.get("emboli").entries[0].plain == (("clots in the vein", ""),)
    assert lexicon.get("commenced").entries[0].plain == (
        ("began", "past"),
        ("begun", "participle"),
        ("started", ""),
    )
