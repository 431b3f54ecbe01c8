"""Readers for the public data that the models are built from and measured on."""

import argparse
import gzip
import json
import lzma
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from plainword.language.spelled import is_word
from plainword.vocabulary.keys import fold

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


def wikipedia_counts(data: Path) -> dict[str, int]:
    """Counts in English Wikipedia, less the single letters, which came from another corpus."""
    return _counts(rows(data / "frequency/enwiki-2012.tsv.xz", header=True))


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


def spoken_counts(data: Path) -> dict[str, list[int]]:
    """TUBELEX: each word's count, videos and channels, then its count in 15 kinds of video."""
    counts: dict[str, list[int]] = {}
    for word, *cells in rows(data / "frequency/tubelex-en-nfkc-lower.tsv.xz", header=True):
        # Rows come most frequent first, so "cafe" is kept over "café".
        if is_word(word) and (key := fold(word)).isalpha() and key.isascii():
            counts.setdefault(key, list(map(int, cells)))
    return counts


def spoken_by_case(data: Path) -> dict[str, int]:
    """In how many TUBELEX channels each word is written in just this letter case."""
    path = data / "frequency/tubelex-en-regex-nfkc-cased.tsv.xz"
    return {word: int(channels) for word, _, _, channels in rows(path, header=True)}


def subtitle_counts(data: Path) -> dict[str, int]:
    """Counts in film subtitles (OpenSubtitles)."""
    return _counts(rows(data / "frequency/opensubtitles2018-en-50k.txt.xz", " "))


def simple_wikipedia_counts(data: Path) -> dict[str, int]:
    """Counts in Simple English Wikipedia, less the words of its article headers."""
    counts = _counts(rows(data / "frequency/simplewiki-counts.txt.xz", " "))
    headers = counts["curid"]
    for word in ("wikipedia", "simple", "title", "wiki", "org", "id", "url", "https", "curid"):
        counts[word] = max(1, counts[word] - headers)
    counts["doc"] = max(1, counts["doc"] - 2 * headers)
    return counts


def web_counts(data: Path) -> dict[str, int]:
    """Google Web 1T counts. For evaluation only."""
    return _counts(rows(data / "frequency/web1t-unigrams-333k.tsv.xz"))


def _counts(pairs: Iterator[list[str]]) -> dict[str, int]:
    counts: dict[str, int] = {}
    for word, count in pairs:
        if is_word(word) and (key := fold(word)).isalpha() and key.isascii() and len(key) > 1:
            counts[key] = counts.get(key, 0) + int(count)
    return counts


def paragraphs(data: Path, corpus: str) -> Iterator[str]:
    """The paragraphs of `medquad`, `simplewiki` or `enwiki`."""
    for path in sorted((data / "corpus").glob(f"{corpus}*.txt.xz")):
        yield from (row[0] for row in rows(path) if row[0])


def glasgow_norms(data: Path) -> list[tuple[str, float, float]]:
    """Words with their age of acquisition and familiarity, both from 1 to 7."""
    table = rows(data / "complexity/glasgow/glasgow_norms.csv.xz", ",")
    age, familiarity = map(next(table).index, ("AOA", "Familiarity"))
    return [(r[0], float(r[age]), float(r[familiarity])) for r in table if r[0].isalpha()]


class Synset(NamedTuple):
    """One meaning in WordNet."""

    lexfile: str
    members: list[str]
    definition: str
    hypernyms: list[str]
    similar: list[str]


def wordnet(data: Path) -> dict[str, Synset]:
    """Open English WordNet, by synset id."""
    return {
        identifier: Synset(
            lexfile, members.split("|"), definition, hypernyms.split("|"), similar.split("|")
        )
        for identifier, _, lexfile, members, definition, hypernyms, similar in rows(
            data / "lexicons/oewn_synsets.tsv.xz", header=True
        )
    }


def wordnet_senses(data: Path) -> dict[tuple[str, str], list[str]]:
    """For a lemma and its class (`n`, `v`, `a` or `r`), its synsets, the most usual first."""
    senses: dict[tuple[str, str], list[str]] = {}
    for lemma, pos, synsets in rows(data / "lexicons/oewn_senses.tsv.xz", header=True):
        senses.setdefault((lemma, pos[0].replace("s", "a")), []).extend(synsets.split("|"))
    return senses


def antonyms(data: Path) -> list[list[str]]:
    """Rows of a lemma, its synset, its opposite and that one's synset."""
    return list(rows(data / "lexicons/oewn_antonyms.tsv.xz", header=True))


def nci_terms(data: Path) -> list[tuple[str, str]]:
    """The terms and definitions of the NCI's dictionaries."""
    names = ("nci_cancer_terms.tsv.xz", "nci_genetics_terms.tsv")
    return [(r[0], r[1]) for name in names for r in rows(data / "lexicons" / name, header=True)]


def medlineplus_names(data: Path) -> list[list[str]]:
    """For each MedlinePlus topic, its title and its other names."""
    table = rows(data / "lexicons/medlineplus_topics.tsv.xz", header=True)
    return [[title, *filter(None, others.split("|"))] for title, others, *_ in table]


def cdc_thesaurus(data: Path) -> list[tuple[str, str]]:
    """Terms with the CDC's loose alternatives for them."""
    names = ("cdc_thesaurus.tsv", "cdc_thesaurus_second.tsv")
    return [(r[0], r[1]) for name in names for r in rows(data / "lexicons" / name, header=True)]


def drug_names(data: Path) -> list[list[str]]:
    """For each DrugBank entry, its name and its synonyms."""
    table = rows(data / "lexicons/drug_names.tsv.xz", header=True)
    return [[name, *filter(None, synonyms.split("|"))] for _, name, synonyms in table]


def semeval_votes(data: Path) -> list[tuple[str, bool]]:
    """The SemEval-2016 training words, once for each of their 20 readers."""
    path = data / "complexity/semeval2016/cwi_training_allannotations.txt.xz"
    return [(word, vote == "1") for _, word, _, *votes in rows(path) for vote in votes]


def cwi(data: Path, genre: str, split: str) -> list[tuple[str, bool]]:
    """The words and phrases of CWI 2018, with their labels."""
    (path,) = (data / "complexity/cwi2018").glob(f"{genre}_{split}.tsv*")
    return [(row[4], row[9] == "1") for row in rows(path)]


def jebs(data: Path) -> list[tuple[str, list[str]]]:
    """Each JEBS abstract, with the terms that experts marked in it."""
    folder = data / "complexity/jebs"
    terms = json.loads(lzma.decompress((folder / "training.json.xz").read_bytes()))
    abstracts = json.loads((folder / "training_abstracts.json").read_bytes())
    return [(" ".join(abstracts[key]), list(terms[key])) for key in terms]


class Judgement(NamedTuple):
    """A word in its text, with the share of people who accept or name each substitute."""

    text: str
    start: int
    end: int
    substitutes: dict[str, float]


def swords(data: Path, split: str) -> list[Judgement]:
    """SWORDS `dev` or `test`. Its substitutes are base forms, rated for fit alone."""
    items: dict[tuple[str, int, int], dict[str, float]] = {}
    table = rows(data / f"substitution/swords_{split}.tsv.xz", header=True)
    for text, target, offset, _, substitute, score, votes in table:
        if int(votes):
            place = (text, int(offset), int(offset) + len(target))
            items.setdefault(place, {})[substitute] = float(score)
    return [Judgement(*place, substitutes) for place, substitutes in items.items()]


def benchls(data: Path) -> list[Judgement]:
    """BenchLS: the simpler words that people named for a word of Wikipedia."""
    items = []
    for text, target, index, *ranked in rows(data / "substitution/benchls.tsv"):
        start = sum(len(token) + 1 for token in text.split(" ")[: int(index)])
        named = {cell.partition(":")[2]: 1.0 for cell in ranked}
        items.append(Judgement(text, start, start + len(target), named))
    return items


def tsar(data: Path, split: str) -> list[Judgement]:
    """TSAR-2022 `trial` or `test`. As in its scorer, the word itself is no answer."""
    items = []
    for text, target, *answers in rows(data / f"substitution/tsar2022_en_{split}_gold.tsv"):
        whole = re.search(rf"\b{re.escape(target)}\b", text)
        start = whole.start() if whole else text.index(target)
        named = {a: answers.count(a) / len(answers) for a in answers if a and a != target}
        items.append(Judgement(text, start, start + len(target), named))
    return items


class RatedPair(NamedTuple):
    """Two texts, and how alike people found them, from 0 to 4."""

    larger: str
    smaller: str
    score: float


CROSS_LEVELS = ("paragraph2sentence", "sentence2phrase", "phrase2word", "word2sense")


def cross_level(data: Path, level: str, split: str) -> list[RatedPair]:
    """SemEval-2014 Task 3, `train` or `test`. A sense is its gloss, less the gloss's examples."""
    table = rows(data / f"similarity/clss-{level}.{split}.tsv", header=True)
    if level != "word2sense":
        return [RatedPair(larger, smaller, float(gold)) for _, _, larger, smaller, gold, _ in table]
    return [
        RatedPair(row[5].split('; "')[0], row[1].split("#")[0].replace("_", " "), float(row[6]))
        for row in table
    ]


def sts(data: Path, split: str) -> list[RatedPair]:
    """The STS Benchmark's `train`, `dev` or `test`."""
    (path,) = (data / "similarity").glob(f"stsb.{split}.tsv*")
    return [RatedPair(r[5], r[6], 0.8 * float(r[4])) for r in rows(path, header=True)]


class Adaptation(NamedTuple):
    """A sentence of an abstract, and an expert's plain rewrite of it, which may be empty."""

    abstract: str
    source: str
    rewrite: str


def plaba(data: Path, split: str) -> list[Adaptation]:
    """PLABA's `train`, `val` or `test`, in order."""
    return [
        Adaptation(f"{pmid} {version}", source, rewrite if any(map(str.isalnum, rewrite)) else "")
        for part, _, pmid, version, _, status, source, rewrite in rows(
            data / "similarity/plaba.tsv.xz", header=True
        )
        if part == split and status != "missing"
    ]


def treebank_passives(data: Path, split: str) -> list[tuple[str, bool]]:
    """The sentences of the English Web Treebank, with whether each has a passive auxiliary."""
    sentences: list[tuple[str, bool]] = []
    for row in rows(data / f"tagging/ud-ewt-{split}.conllu.xz", header=False):
        if row[0].startswith("# text = "):
            sentences.append((row[0].removeprefix("# text = "), False))
        elif row[7:8] == ["aux:pass"]:
            sentences[-1] = sentences[-1][0], True
    return sentences


def treebank(data: Path, split: str) -> list[tuple[str, dict[int, str]]]:
    """The sentences of the English Web Treebank, with the Penn tag that starts at each offset."""
    sentences: list[tuple[str, dict[int, str]]] = []
    done = 0
    for row in rows(data / f"tagging/ud-ewt-{split}.conllu.xz", header=False):
        if row[0].startswith("# text = "):
            sentences.append((row[0].removeprefix("# text = "), {}))
            done = 0
        elif row[0].isdigit() and (start := sentences[-1][0].find(row[1], done)) >= 0:
            sentences[-1][1][start], done = row[4], start + len(row[1])
    return sentences
