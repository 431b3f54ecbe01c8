"""Build the table of word classes and base forms."""

from pathlib import Path

import datasets
from plainword.storage.table import Table
from plainword.vocabulary.forms import WordForms

OPEN_CLASSES = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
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


def build_word_forms(data: Path) -> WordForms:
    """Give each form its likeliest reading, judged by how widely each lemma is spoken."""
    lemmas = datasets.spoken_lemmas(data)
    readings: dict[str, list[tuple[int, bool, str, str]]] = {}
    for (lemma, short_class), cells in datasets.inflections(data).items():
        if word_class := OPEN_CLASSES.get(short_class):
            tag, channels = lemmas.get(lemma, ("", 0))
            usual = CLASS_OF_TAG.get(tag) == word_class
            for form in {lemma, *(form for cell in cells for form in cell)}:
                weight = (channels + 1) * (OWN_WORD_ADVANTAGE if form == lemma else 1)
                readings.setdefault(form, []).append((weight, usual, word_class, lemma))
    table = {}
    for form, candidates in readings.items():
        _, _, word_class, lemma = max(candidates)
        table[form] = (word_class, "" if lemma == form else lemma)
    for lemma, (tag, channels) in lemmas.items():
        word_class = CLASS_OF_TAG.get(tag)
        if not word_class or channels < FEWEST_CHANNELS:
            continue
        if word_class == "function" or lemma not in table:
            table[lemma] = (word_class, "")
    table |= dict.fromkeys(AUXILIARIES, ("function", ""))
    return WordForms(Table.of({k: v for k, v in table.items() if k.isalpha() and k.islower()}))
