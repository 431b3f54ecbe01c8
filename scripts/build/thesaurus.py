"""Build the thesaurus. All that is slow is worked out here, for every word at once."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from plainword.detection.judge import Judge
from plainword.storage.table import Table, pack_tables
from plainword.vocabulary.tables import Vocabulary
from plainword.vocabulary.thesaurus import Candidate, Profile, Ranking, Thesaurus
from scripts import datasets
from scripts.build import barred_words
from scripts.build.ranker import Weights, fit_confidence, fit_weights
from scripts.build.sources import Sources
from scripts.build.synonyms import Head, Synonyms, heads_of, is_synonym
from scripts.build.word_contexts import Contexts, build_contexts

# SWORDS rates fit alone. This is the log-odds that a whole unit of difficulty costs, by BenchLS.
PLAINNESS = 5
MOST_CANDIDATES = 6
# The context never lifts a candidate that is further behind the best.
WIDEST_GAP = 3.5
LARGEST_BYTE = 127
# A noun that is this much rarer in the plural, as "information" is, cannot be counted.
PLURAL_RATIO = 40


def build_thesaurus(sources: Sources, vocabulary: Vocabulary, judge: Judge) -> bytes:
    """The content of `thesaurus.msgpack`."""
    heads = heads_of(sources, vocabulary)
    usage = build_contexts(
        sources, vocabulary, sorted({vocabulary.word(word).base for word, _ in heads})
    )
    synonyms, contexts = Synonyms(sources, vocabulary, heads, usage.words), usage.shortened()
    weights = fit_weights(datasets.swords(sources.data, "dev"), synonyms, contexts, vocabulary)

    barred = dict.fromkeys(barred_words.medical_words(sources, vocabulary, heads), "medical")
    barred |= dict.fromkeys(barred_words.quantities(sources, heads), "quantity")
    fixed = barred_words.listed("negation") | {
        word for word, _ in heads if vocabulary.word(word).word_class == "function"
    }
    unoffered = fixed | barred_words.unwelcome_words(sources, heads)
    unoffered |= {word for word, reason in barred.items() if reason == "quantity"}

    def cost(word: str) -> float:
        return np.inf if word in unoffered else PLAINNESS * judge.difficulty(word)

    candidates: dict[str, dict[str, list[Candidate]]] = {}
    for word, word_class in heads:
        if word not in barred and word not in fixed:
            # A class with no candidates stays, lest the word be read as of another.
            best = _best((word, word_class), synonyms, weights, cost)
            candidates.setdefault(word, {})[word_class] = best
    offered = {c.word for classes in candidates.values() for best in classes.values() for c in best}

    strongest = max(map(abs, weights.of_places.values()))
    scale = strongest / LARGEST_BYTE**2
    tables: dict[str, Table[Any]] = {
        "candidates": Table.of(candidates),
        "profiles": Table.of({w: _profile(w, contexts, sources, vocabulary) for w in offered}),
        "neighbours": Table.of(
            {
                key: _packed(vector * weights.of_places[key.partition(" ")[0]] / strongest)
                for key, vector in contexts.neighbours.items()
            }
        ),
        "barred": Table.of(barred),
        "ranking": Table.of({"": Ranking(scale, 0, 0, 0)}),
    }
    constants = fit_confidence(datasets.benchls(sources.data), Thesaurus(tables), vocabulary)
    tables["ranking"] = Table.of({"": Ranking(scale, *constants)})
    return pack_tables("thesaurus", tables)


def _best(
    head: Head, synonyms: Synonyms, weights: Weights, cost: Callable[[str], float]
) -> list[Candidate]:
    scores = [
        (weights.fit(evidence) - cost(word), word, is_synonym(evidence))
        for word, evidence in synonyms.evidence(head).items()
        if cost(word) < np.inf
    ]
    best = sorted(scores, reverse=True)[:MOST_CANDIDATES]
    return [
        Candidate(word, round(100 * score), same)
        for score, word, same in best
        if score > best[0][0] - WIDEST_GAP
    ]


def _profile(word: str, contexts: Contexts, sources: Sources, vocabulary: Vocabulary) -> Profile:
    vector = contexts.words.get(vocabulary.word(word).base)
    members = (member for synset in sources.senses[word] for member in synset.members)
    british = next(
        (
            m
            for m in members
            if vocabulary.word(m).spelling == word and vocabulary.word(m).dialect > 0
        ),
        "",
    )
    plural = vocabulary.inflector.plurals(word)[0]
    has_plural = PLURAL_RATIO * sources.wikipedia.get(plural, 0) > sources.wikipedia.get(word, 0)
    return Profile(b"" if vector is None else _packed(vector), british, has_plural)


def _packed(vector: NDArray[np.float64]) -> bytes:
    return np.round(vector * LARGEST_BYTE).astype(np.int8).tobytes()
