"""The shipped lexicon is consistent with itself and with the checker."""

import re
from collections import Counter, defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import plainword
from plainword.language.spelled import keys_in
from plainword.project.models import shipped_vocabulary
from plainword.training.entry_forms import plain_of
from plainword.training.lexicon_source import read_rows

MODELS = Path(__file__).parents[2] / "models"
FILES = {
    path.name: list(read_rows(path.read_text("utf-8"), path.name))
    for path in (MODELS / "lexicon").glob("*.tsv")
}
ROWS = [row for rows in FILES.values() for row in rows]
MARKED = [row for row in ROWS if row.mode != "leave"]
# The model finds "breastbone" a little harder than "sternum", since it is rarer.
NOISE = 0.06
OPPOSITE_PARTS = [
    ("hyper", "hypo"), ("tachy", "brady"), ("micro", "macro"), ("pre", "post"), ("ante", "post"),
    ("intra", "extra"), ("endo", "exo"), ("ab", "ad"), ("supra", "infra"), ("uni", "bi"),
    ("penia", "cytosis"), ("constrict", "dilat"), ("superior", "inferior"), ("poly", "olig"),
    ("anterior", "posterior"), ("negative", "positive"), ("agonist", "antagonist"),
]  # fmt: skip


def plain_words(row):
    return [text for plain in row.plain for text in plain_of(plain, row.pos).text.split(" / ")]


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
    assert [row.term for row in ROWS if len(row.explanation.split()) > 12] == []


def test_no_explanation_is_a_dictionary_formula():
    formula = re.compile("to do with|^relat(ing|ed) to|each is")
    assert [row.term for row in ROWS if formula.search(row.explanation + row.plural)] == []


def test_each_of_several_senses_has_a_label():
    senses = Counter((row.term, row.pos) for row in MARKED)
    assert [row.term for row in MARKED if senses[row.term, row.pos] > 1 and not row.sense] == []


def test_at_least_80_everyday_words_have_a_medical_sense():
    modes = {(row.term, row.mode == "leave") for row in FILES["senses.tsv"]}
    assert sum((term, False) in modes for term, leave in modes if leave) >= 86


def test_the_built_lexicon_is_up_to_date():
    def built(row):
        form = shipped_vocabulary().lexicon.get(" ".join(keys_in(row.term)))
        entries = form.entries if form else ()
        return {(e.term, e.mode, e.explanation, e.sense, len(e.plain)) for e in entries}

    def written(row):
        # A verb's base form is never passive.
        plain = [
            p for p in row.plain if (row.pos, plain_of(p, row.pos).place) != ("verb", "after be")
        ]
        return row.term, row.mode, row.explanation, row.sense, len(plain)

    stale = [row.term for row in ROWS if written(row) not in built(row)]
    assert stale == [], "run scripts/build/lexicon.py"


def test_the_lexicon_is_as_large_as_the_manual_says():
    general = {row.term for name in ("official.tsv", "academic.tsv") for row in FILES[name]}
    assert len(general) >= 1000
    assert len({row.term for row in MARKED} - general) >= 9000


def test_no_replacement_leads_back_to_its_term():
    leads_to = defaultdict(set)
    for row in MARKED:
        leads_to[row.term].update(
            plain.removeprefix("a ").removeprefix("an ") for plain in plain_words(row)
        )
    assert len(list(TopologicalSorter(leads_to).static_order())) > len(leads_to)


def test_no_replacement_is_harder_than_its_term():
    everyday = {row.term for row in FILES["everyday.tsv"]}

    def hardest(words):
        keys = (
            key for key in keys_in(words) if shipped_vocabulary().word(key).base not in everyday
        )
        return max(map(plainword.difficulty, keys), default=0)

    harder = [
        (row.term, plain)
        for row in MARKED
        for plain in plain_words(row)
        # A phrase or a second sense can be hard although its words are easy.
        if not row.cues and " " not in row.term and hardest(plain) > hardest(row.term) + NOISE
    ]
    assert harder == []


@pytest.mark.parametrize("name", FILES)
def test_our_own_words_pass_our_check(name):
    texts = {t for row in FILES[name] for t in (row.explanation, row.plural, *plain_words(row))}
    assert [(f.text, text) for text in sorted(texts) for f in plainword.check(text)] == []


def test_opposites_never_share_their_words():
    words = defaultdict(set)
    for row in MARKED:
        words[row.term].update((row.explanation, *plain_words(row)))
    pairs = [
        (term, opposite)
        for term in words
        for opposite in (
            *(term.replace(one, other, 1) for one, other in OPPOSITE_PARTS),
            *(prefix + term for prefix in ("a", "an", "in", "non", "non-", "un")),
        )
        if opposite != term and opposite in words
    ]
    assert len(pairs) > 100
    assert [(term, opposite) for term, opposite in pairs if words[term] & words[opposite]] == []


def test_no_explanation_reads_as_the_opposite_of_its_term():
    page = "\n\n".join(f"So {row.term} ({row.explanation})." for row in MARKED if not row.cues)
    only = plainword.Settings(select=["wrong-explanation"])
    assert [finding.message for finding in plainword.check(page, settings=only)] == []
