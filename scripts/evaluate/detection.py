"""Measure the shipped models on public benchmarks and on real pages."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

import plainword
from plainword import Settings
from plainword.project.models import checker_for, shipped_vocabulary
from plainword.project.reading import format_of, read_text
from plainword.settings import LEVELS
from plainword.training.thresholds import (
    Labels,
    Objective,
    Values,
    deciding_threshold,
    fit_bagged,
    g_score,
    macro_f1,
    outcomes_of,
)
from plainword.vocabulary.keys import fold
from plainword.vocabulary.kinds import MEDICAL, NAME
from scripts import datasets
from scripts.build.classifiers import marked_share
from scripts.build.sources import SEED

Labelled = Sequence[tuple[str, bool]]
Examples = tuple[Values, Labels]


def ease(labelled: Labelled) -> Examples:
    """The library's `difficulty`, turned round so that thresholds mark what is below them."""
    scores = {term: 1 - plainword.difficulty(term) for term in {term for term, _ in labelled}}
    return np.array([scores[term] for term, _ in labelled]), np.array([x for _, x in labelled])


def without_names(items: Labelled) -> Labelled:
    """Put a plain "x" for each capitalised word that plainword lists as a name or does not know."""
    vocabulary = shipped_vocabulary()

    def drop_name(word: re.Match[str]) -> str:
        kind = vocabulary.word(fold(word[0])).kind
        return "x" if not kind or kind & (NAME | MEDICAL) == NAME else word[0]

    return [(re.sub(r"\b[A-Z]\w*", drop_name, term), label) for term, label in items]


def held_out_score(train: Examples, test: Examples, objective: Objective) -> float:
    """Bag thresholds on `train` for an objective, and score their vote on `test`."""
    threshold = deciding_threshold(fit_bagged(*train, objective, SEED))
    return float(objective(outcomes_of(np.array([threshold]), *test))[0])


def pomona_g(test: Labelled) -> float:
    """G of the shipped `pomona`, by whether `check` marks each word on its own."""
    settings = Settings(model="pomona")
    words = {word for word, _ in test}
    marked = {word: bool(plainword.check(word, "plaintext", settings=settings)) for word in words}
    values = np.array([float(not marked[word]) for word, _ in test])
    return float(g_score(outcomes_of(np.array([0.5]), values, np.array([x for _, x in test])))[0])


def jebs_scores(data: Path) -> tuple[float, float]:
    """Precision and recall over words, where a word is right if it is inside an expert's term."""
    settings = Settings(mark_drug_names=True, select=["complex-word", "unexplained-abbreviation"])
    right = marked = expected = 0
    for abstract, terms in datasets.jebs(data):
        gold = [
            match.span()
            for term in terms
            for match in re.finditer(rf"(?<!\w){re.escape(term)}(?!\w)", abstract, re.IGNORECASE)
        ]
        findings = plainword.check(abstract, "plaintext", settings=settings)
        found = [(finding.start.offset, finding.end.offset) for finding in findings]
        for word in re.finditer(r"[^\W\d_]\w*", abstract):
            in_gold, in_found = (
                any(start < word.end() and word.start() < end for start, end in spans)
                for spans in (gold, found)
            )
            right += in_gold and in_found
            marked += in_found
            expected += in_gold
    return right / marked, right / expected


def first_use_rate(folder: Path) -> float:
    """First uses of `complex-word` in 1,000 words, split on white space."""
    first_uses = words = 0
    for path in sorted(folder.iterdir()):
        text = read_text(path)
        findings = plainword.check(text, format_of(path))
        first_uses += sum(f.first_use and f.code == "complex-word" for f in findings)
        words += len(text.split())
    return 1000 * first_uses / words


def main(data: Path) -> None:
    """Print every figure."""
    test = datasets.semeval(data, "testing_annotated")
    print(f"SemEval-2016 test G, pomona: {pomona_g(test):.3f}")
    g = held_out_score(ease(datasets.semeval_votes(data)), ease(test), g_score)
    print(f"SemEval-2016 test G, default with thresholds trained for G: {g:.3f}")

    scored = datasets.complex_scores(data, "test")
    r = np.corrcoef([plainword.difficulty(word) for word, _ in scored], [s for _, s in scored])[
        0, 1
    ]
    print(f"CompLex single-word test, Pearson: {r:.3f}")

    for genre in ("News", "WikiNews", "Wikipedia"):
        train, held_out = (
            ease(without_names(datasets.cwi(data, genre, split))) for split in ("Train", "Test")
        )
        print(f"CWI 2018 {genre} test macro-F1: {held_out_score(train, held_out, macro_f1):.3f}")

    print("JEBS words: precision {:.3f}, recall {:.3f}".format(*jebs_scores(data)))

    pages = datasets.medlineplus_summaries(data)
    for level in LEVELS:
        share = marked_share(checker_for(Settings(level=level)), pages)
        print(f"MedlinePlus words marked at {level}: {share:.1%}")

    plain, technical = (
        first_use_rate(data / "documents" / kind) for kind in ("plain", "technical")
    )
    print(f"First uses in 1,000 words: plain {plain:.1f}, technical {technical:.1f}", end=" ")
    print(f"({technical / plain:.1f} times as many)")


if __name__ == "__main__":
    main(datasets.data_folder(__doc__))
