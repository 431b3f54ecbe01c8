"""The lists in `models/lists/` are in order, are built, and do what their examples show."""

import pytest

from plainword.language.moods import is_instruction
from plainword.language.negation import negators_of
from plainword.language.sentence import Sentence
from plainword.language.tokens import tokens_of
from plainword.language.words import Words
from plainword.project.models import shipped_vocabulary
from scripts.build.lists import BUILT_LISTS, PLAIN_TABLES, compile_lists, listed


def words(text):
    return Words(text, shipped_vocabulary())


def sentence(text):
    return Sentence(list(tokens_of(words(text), 0, len(text))))


def negates(cue, value, example):
    read = sentence(example)
    negators = {read.keys[at] for found in negators_of(read).values() for at in found}
    return not negators if value == "figure of speech" else cue.split()[0] in negators


def bounds(_cue, value, example):
    return [q.bound for q in sentence(example).quantities if q.bound] == [value]


def opens_a_clause(cue, value, example):
    return (value, cue) in [(clause.role, clause.opener) for clause in sentence(example).clauses]


def states_a_duty(_cue, _value, example):
    read = sentence(example)
    return is_instruction(read, read.clauses[0])


SHOWS = {
    "bound after": bounds,
    "bound before": bounds,
    "bound earlier": bounds,
    "clause opener": opens_a_clause,
    "comparative": bounds,
    "duty": states_a_duty,
    "negation": negates,
    "shortened": lambda _cue, _value, example: words(example).sentences.starts == [0],
}


@pytest.mark.parametrize("category", sorted({row[0] for row in listed("cues")}))
def test_each_cue_works_in_its_example(category):
    rows = [row[1:] for row in listed("cues") if row[0] == category]
    assert [row for row in rows if row[0] not in row[2].lower() or not SHOWS[category](*row)] == []


@pytest.mark.parametrize("name", ["classes", "style-classes", "cues", *PLAIN_TABLES])
def test_rows_are_sorted_and_unique(name):
    lines = ["\t".join(row) for row in listed(name)]
    assert lines == sorted(set(lines), key=str.casefold)


def test_each_class_is_sorted():
    classes = listed("classes") + listed("style-classes")
    members = {name: words.split("|") for name, _, words in classes}
    assert [name for name, words in members.items() if words != sorted(set(words))] == []


def test_the_built_file_is_up_to_date():
    assert BUILT_LISTS.read_bytes() == compile_lists(), "run python -m scripts.build.lists"
