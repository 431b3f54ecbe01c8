"""Readers for the public data that the models are built from and measured on."""

import argparse
import gzip
import lzma
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from plainword.text.words import Words, fold, is_word

OPENERS: dict[str, Callable[..., Any]] = {".xz": lzma.open, ".gz": gzip.open}


def data_folder(description: str | None) -> Path:
    """Parse a script's command line, which is just `--data`."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--data", type=Path, required=True, help="the folder of public data")
    folder: Path = parser.parse_args().data
    if not (folder / "frequency").is_dir():
        parser.error(f"{folder} is not the data folder: it has no frequency/ in it")
    return folder


def rows(path: Path, separator: str = "\t", *, header: bool = False) -> Iterator[list[str]]:
    """The cells of each row. None of these files uses quoting."""
    with OPENERS.get(path.suffix, open)(path, "rt", encoding="utf-8") as file:
        if header:
            next(file)
        for line in file:
            yield line.rstrip("\n").split(separator)


def spoken_channels(data: Path) -> dict[str, int]:
    """In how many YouTube channels each word is spoken (TUBELEX)."""
    channels: dict[str, int] = {}
    for word, _, _, count, *_ in rows(data / "frequency/tubelex-en-nfkc-lower.tsv.xz", header=True):
        # Channels overlap, so the counts of "cafe" and "café" cannot be added up.
        if is_word(word) and (key := fold(word)).isalpha():
            channels[key] = max(channels.get(key, 0), int(count))
    return channels


def wikipedia_counts(data: Path) -> dict[str, int]:
    """Counts in English Wikipedia, less the single letters, which came from another corpus."""
    counts: dict[str, int] = {}
    for word, count in rows(data / "frequency/enwiki-2012.tsv.xz", header=True):
        if is_word(word) and (key := fold(word)).isalpha() and len(key) > 1:
            counts[key] = counts.get(key, 0) + int(count)
    return counts


def semeval(data: Path, split: str) -> list[tuple[str, bool]]:
    """The words of SemEval-2016 Task 11, `training` or `testing_annotated`, with their labels."""
    path = data / f"complexity/semeval2016/cwi_{split}.txt.xz"
    return [(word, label == "1") for _, word, _, label in rows(path)]


def complex_scores(data: Path, split: str) -> list[tuple[str, float]]:
    """CompLex's single words in `train`, `trial` or `test`, each scored from 0 to 1."""
    (path,) = (data / "complexity/complex").glob(f"lcp_single_{split}.tsv*")
    return [(word, float(score)) for _, _, _, word, score in rows(path, header=True)]


def lexicon_scores(data: Path) -> list[tuple[str, float]]:
    """The word-complexity lexicon: words scored from 1 to 6."""
    path = data / "complexity/word-complexity-lexicon/lexicon.tsv"
    return [(word, float(score)) for word, score in rows(path)]


def medlineplus_summaries(data: Path) -> list[str]:
    """The summary of each MedlinePlus health topic."""
    return [row[2] for row in rows(data / "lexicons/medlineplus_topics.tsv.xz", header=True)]


def medlineplus_words(data: Path) -> list[str]:
    """The key of every word in those summaries."""
    return [key for summary in medlineplus_summaries(data) for key in Words(summary).keys]


def inflections(data: Path) -> dict[tuple[str, str], list[list[str]]]:
    """LemmInflect's table: for a base form and its class, the spellings of each inflection."""
    return {
        (lemma, word_class): [cell.split("/") if cell else [] for cell in cells]
        for lemma, word_class, *cells in rows(data / "tagging/lemminflect-infl_lu.csv.gz", ",")
    }


def spoken_lemmas(data: Path) -> dict[str, tuple[str, int]]:
    """Each TUBELEX lemma's usual part of speech, and the number of channels that use it."""
    path = data / "frequency/tubelex-en-lemma-pos-nfkc-lower.tsv.xz"
    return {
        lemma: (tag, int(channels)) for lemma, _, _, channels, tag, *_ in rows(path, header=True)
    }
