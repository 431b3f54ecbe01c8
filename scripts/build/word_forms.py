"""Build the tables of word classes, base forms and inflections."""

from itertools import chain
from pathlib import Path

from plainword.storage.table import Table
from plainword.vocabulary.inflection import regular_verb_forms, with_s
from plainword.vocabulary.parts import INFLECTIONS, stems
from plainword.vocabulary.spelling import american_guesses
from plainword.vocabulary.words import WORD_CLASSES, Stored
from scripts import datasets
from scripts.build.sources import MODELS, Sources

OPEN_CLASSES = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
LETTERS = {name: letter for letter, name in WORD_CLASSES.items()}
CLASS_OF_TAG = {
    **{name.upper(): word_class for name, word_class in OPEN_CLASSES.items()},
    **dict.fromkeys(("ADP", "AUX", "CCONJ", "DET", "NUM", "PART", "PRON", "SCONJ"), "function"),
}
# LemmInflect has no rows for these, and TUBELEX lists only their lemmas.
AUXILIARIES = "am are been being could did does had has is might should was were would".split()
# Rarer lemmas have unreliable tags.
FEWEST_CHANNELS = 50
# "Means" and "building" are words of their own unless their base form is far more usual.
OWN_WORD_ADVANTAGE = 8
SHORTEST_RESPELLED = 5

Readings = dict[str, tuple[str, str]]


def build_word_forms(sources: Sources) -> dict[str, Stored]:
    """Give each form its classes, the likeliest first, and its base form in American spelling."""
    table = _listed_forms(sources)
    _add_regular_forms(table, sources)
    vocabulary = set(sources.vocabulary)
    listed = datasets.rows(MODELS / "lists/spellings.tsv", header=True)
    american = {row[0]: row[1] for row in listed}
    for word in sources.vocabulary:
        guesses = (guess for guess in american_guesses(word) if guess in vocabulary)
        if same := next((g for g in guesses if _is_same_word(word, g, sources)), None):
            american.setdefault(word, same)
    for word in sorted(table.keys() | american.keys()):
        word_class, base = table.get(word) or table.get(american[word], ("", word))
        if base in american:
            base = table.get(american[base], ("", american[base]))[1]
        table[word] = word_class, base
    possible = _possible_classes(sources)
    rows = {}
    for word, (usual, base) in table.items():
        others = sorted(LETTERS[other] for other in possible.get(word, set()) - {usual})
        classes = LETTERS.get(usual, "-") + "".join(others)
        rows[word] = Stored(classes, "" if base == word else base)
    return {word: row for word, row in rows.items() if word.islower()}


def _possible_classes(sources: Sources) -> dict[str, set[str]]:
    possible: dict[str, set[str]] = {}
    for (lemma, short_class), cells in sources.inflections.items():
        for form in chain([lemma], *cells) if short_class in OPEN_CLASSES else ():
            possible.setdefault(form, set()).add(OPEN_CLASSES[short_class])
    return possible


def build_inflections(data: Path) -> Table[list[list[str]]]:
    """The plurals and verb forms that the regular rules would get wrong."""
    irregular = {}
    for (lemma, word_class), cells in datasets.inflections(data).items():
        if word_class == "noun" and cells not in ([[with_s(lemma)]], [[lemma]]):
            irregular[f"noun {lemma}"] = cells
        elif word_class == "verb" and cells[0]:
            # A participle is left out where it is the same as the past.
            forms = [cell or cells[0] for cell in cells]
            if forms != regular_verb_forms(lemma):
                irregular[f"verb {lemma}"] = forms
    return Table.of(irregular)


def _listed_forms(sources: Sources) -> Readings:
    lemmas = datasets.spoken_lemmas(sources.data)
    readings: dict[str, list[tuple[int, bool, str, str]]] = {}
    for (lemma, short_class), cells in sources.inflections.items():
        if (word_class := OPEN_CLASSES.get(short_class)) and lemma.isalpha():
            tag, channels = lemmas.get(lemma, ("", 0))
            usual = CLASS_OF_TAG.get(tag) == word_class
            for form in {lemma, *(form for cell in cells for form in cell)}:
                weight = (channels + 1) * (OWN_WORD_ADVANTAGE if form == lemma else 1)
                readings.setdefault(form, []).append((weight, usual, word_class, lemma))
    table = {form: max(candidates)[2:] for form, candidates in readings.items()}
    for lemma, (tag, channels) in lemmas.items():
        word_class = CLASS_OF_TAG.get(tag)
        if not word_class or channels < FEWEST_CHANNELS or not lemma.isalpha():
            continue
        if word_class == "function" or lemma not in table:
            table[lemma] = (word_class, lemma)
    return table | {word: ("function", word) for word in AUXILIARIES}


def _add_regular_forms(table: Readings, sources: Sources) -> None:
    """Add WordNet's words and their regular inflections, where LemmInflect lacks them."""
    classes = {
        word: {OPEN_CLASSES[synset.lexfile.partition(".")[0]] for synset in synsets}
        for word, synsets in sources.senses.items()
    }
    for word in sources.vocabulary:
        if word in classes:
            table.setdefault(word, (min(classes[word]), word))
        needed = "noun" if word.endswith("s") else "verb"
        for stem in stems(word, INFLECTIONS):
            if needed in classes.get(stem, ()):
                table.setdefault(word, (needed, stem))


def _is_same_word(british: str, american: str, sources: Sources) -> bool:
    """Tell "colour" and "color" from "scoured" and "scored", which WordNet lists apart."""
    if len(british) < SHORTEST_RESPELLED:
        return False
    for word in (british, *stems(british, INFLECTIONS)):
        if synsets := sources.senses.get(word):
            members = {member for synset in synsets for member in synset.members}
            return not members.isdisjoint(american_guesses(word))
    return american in sources.senses or american in sources.health or british.endswith(INFLECTIONS)
