"""Measure the comparison: its scores and its differences."""

import csv
import lzma
from collections.abc import Iterator, Sized
from itertools import groupby
from pathlib import Path
from random import Random

import numpy as np

import plainword
from plainword import Difference
from plainword.comparison.blending import blended
from plainword.comparison.links import Links
from plainword.comparison.meanings import meanings_of
from plainword.comparison.methods import Method
from plainword.comparison.passage import read_passage
from plainword.comparison.results import NOT_COMPARED
from plainword.project.indexes import comparer_for
from plainword.project.models import reader_for, shipped_vocabulary
from plainword.project.reading import format_of, read_text
from scripts import ROOT, datasets
from scripts.build.rated_pairs import passages_of
from scripts.build.sources import SEED
from scripts.evaluate.alterations import ALTERATIONS

LEAFLETS = ROOT / "tests/corpus/of-real-pages/leaflets"


def print_scores(data: Path) -> None:
    """Through `plainword.compare`, so `opi` infers each pair's level from its lengths."""
    sets = {level: datasets.cross_level(data, level, "test") for level in datasets.CROSS_LEVELS}
    sets["STS-B"] = datasets.sts(data, "test")
    for method in ("deep", "alignment", "opi"):
        for name, pairs in sets.items():
            scores = [score_of(pair, method) for pair in pairs]
            pearson = np.corrcoef(scores, [pair.score for pair in pairs])[0, 1]
            print(f"{method}, {name} test, Pearson: {100 * pearson:.1f}")


def score_of(pair: datasets.RatedPair, method: str) -> float:
    """The deep score needs only the embeddings, so the slow entailment model is not asked."""
    if method != "deep":
        return plainword.compare(pair.smaller, pair.larger, "plaintext", method=method).score
    links = Links(*passages_of(pair)[::-1], meanings_of(shipped_vocabulary()), lambda: None)
    reader = reader_for(plainword.Settings(deep=True))
    assert reader
    plain = plainword.compare(pair.smaller, pair.larger, "plaintext")
    return 0 if plain.band == NOT_COMPARED else blended(plain.score, links, reader)


def serious_in(rewrite: str, reference: str) -> list[Difference]:
    """Between two plain texts."""
    return [d for d in plainword.compare(rewrite, reference, "plaintext").differences if d.serious]


def share(count: int, of: Sized) -> str:
    """As "3/4 (75.0%)"."""
    return f"{count}/{len(of)} ({count / len(of):.1%})"


def print_plaba(data: Path) -> None:
    """Only a rewrite with no serious difference is altered, so that a catch is the slip's."""
    every = datasets.plaba(data, "test")
    pairs = [pair for pair in every if pair.rewrite]
    quiet = [pair for pair in pairs if not serious_in(pair.rewrite, pair.source)]
    print(
        f"PLABA test sentences with a serious difference: {share(len(pairs) - len(quiet), pairs)}"
    )
    abstracts = [list(group) for _, group in groupby(every, lambda pair: pair.abstract)]
    wholes = [
        bool(serious_in(" ".join(p.rewrite for p in rows), " ".join(p.source for p in rows)))
        for rows in abstracts
    ]
    print(f"The same for whole abstracts: {share(sum(wholes), wholes)}")
    random, pooled = Random(SEED), []
    for name, alter in ALTERATIONS.items():
        altered = ((alter(pair.source, pair.rewrite, random), pair.source) for pair in quiet)
        caught = [bool(serious_in(rewrite, source)) for rewrite, source in altered if rewrite]
        print(f"Caught, {name}: {share(sum(caught), caught)}")
        pooled += caught
    print(f"Caught, all: {share(sum(pooled), pooled)}")


def leaflet_messages(leaflet: str, page: Path) -> Iterator[str]:
    """Those of the serious differences."""
    rewrite = read_passage(leaflet, "markdown", shipped_vocabulary(), "rewrite")
    reference = read_passage(read_text(page), format_of(page), shipped_vocabulary(), "reference")
    comparison = comparer_for(plainword.Settings()).compare(rewrite, [reference], Method())
    return (difference.message for difference in comparison.differences if difference.serious)


def print_leaflets(data: Path) -> None:
    """Errors go in one at a time. One is caught if it brings a new serious difference."""
    rows = datasets.rows(LEAFLETS / "errors.tsv", header=True)
    for name, errors in groupby(rows, lambda row: row[0]):
        page = data / "documents/technical" / name
        leaflet = read_text(LEAFLETS / page.with_suffix(".md").name)
        before = list(leaflet_messages(leaflet, page))
        caught = [
            bool(set(leaflet_messages(leaflet.replace(right, wrong), page)).difference(before))
            for _, _, right, wrong in errors
        ]
        print(
            f"{name}: {sum(caught)}/{len(caught)} errors caught; {len(before)} serious without them"
        )
        for message in before:
            print(f"    {message}")


def print_medec(data: Path) -> None:
    """Each clinical note that has an error, against the same note corrected."""
    with lzma.open(data / "similarity/medec.validation.csv.xz", "rt", encoding="utf-8") as file:
        notes = [row for row in csv.DictReader(file) if row["Error Flag"].startswith("1")]
    caught = [bool(serious_in(note["Text"], note["Corrected Text"])) for note in notes]
    print(f"MEDEC validation errors that are serious: {share(sum(caught), caught)}")


def print_labels(data: Path) -> None:
    """Each approved text for patients, against the label for prescribers."""
    for patient in sorted(data.glob("similarity/labels/*.patient.md")):
        label = patient.with_name(patient.name.replace("patient", "professional"))
        found = plainword.compare(read_text(patient), read_text(label)).differences
        messages = [difference.message for difference in found if difference.serious]
        print(f"{patient.name}: {len(messages)} serious", *messages, sep="\n    ")


if __name__ == "__main__":
    folder = datasets.data_folder(__doc__)
    print_plaba(folder)
    print_medec(folder)
    print_labels(folder)
    print_leaflets(folder)
    print_scores(folder)
