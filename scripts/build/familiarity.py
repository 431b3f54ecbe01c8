"""Estimate how hard each word is for a lay adult.

A word's inflections and spellings form one family with one estimate. Regressions on the family's
counts and shape predict the ratings that people gave to other words.
"""

import re
from collections.abc import Callable, Iterable, Mapping

import numpy as np
from sklearn.ensemble import HistGradientBoostingRegressor
from sklearn.kernel_approximation import Nystroem
from sklearn.linear_model import Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from plainword.language.spelled import keys_in
from plainword.training.thresholds import Values
from plainword.vocabulary import parts
from plainword.vocabulary.keys import fold
from plainword.vocabulary.tables import Vocabulary
from scripts import datasets
from scripts.build.sources import CHANNELS, SEED, Sources

# CompLex's ratings are noisy and few for rare words, so plain rarity in speech and the
# word-complexity lexicon keep a say. The shares were chosen on training and trial splits.
RARITY_SHARE = 0.33
LEXICON_SHARE = 0.07
# How far a word moves towards its hardest part. Readers do find it a little harder.
PULL_OF_PARTS = 0.5
# As a part, a word that the lexicon calls everyday is at most this hard.
EVERYDAY = 0.25
SHORTEST_VERB = 4

_SYLLABLE = re.compile(r"[aeiouy]+")
_CLASSICAL = re.compile(
    r"ph|rrh|th[aeior]|ae|oe|[^aeiou]y[^aeiou]|x|ps|gn|(?:ia|ic|al|ous|sis|um|us|oid|ate|ive|tion)\Z"
)
_BATCH = 20_000


class Families:
    """Every word of the vocabulary, grouped under its base form."""

    def __init__(self, sources: Sources, vocabulary: Vocabulary) -> None:
        self.sources = sources
        self.vocabulary = vocabulary
        self.members: dict[str, list[str]] = {}
        for word in sources.vocabulary:
            self.members.setdefault(vocabulary.word(word).base, []).append(word)
        self.index = {base: row for row, base in enumerate(self.members)}

    def pooled(self, counts: Mapping[str, int]) -> Values:
        """Each family's total count."""
        totals = [sum(counts.get(word, 0) for word in family) for family in self.members.values()]
        return np.array(totals, dtype=float)

    def rated(self, ratings: Iterable[tuple[str, float]]) -> tuple[list[int], Values]:
        """The row of each rated word's family, and the rating."""
        bases = ((self.vocabulary.word(fold(word)).base, rating) for word, rating in ratings)
        known = [(self.index[base], rating) for base, rating in bases if base in self.index]
        return [row for row, _ in known], np.array([rating for _, rating in known])


def estimate_difficulty(families: Families, is_everyday: Callable[[str], bool]) -> dict[str, float]:
    """Each base form's difficulty, on CompLex's scale from 0 to 1."""
    data = families.sources.data
    features = _features(families)
    norms = datasets.glasgow_norms(data)
    side_ratings = (
        [(word, age) for word, age, _ in norms],
        [(word, familiarity) for word, _, familiarity in norms],
        [(word, score) for word, score in datasets.lexicon_scores(data) if word.islower()],
    )
    predicted = [_fill_in(features, *families.rated(ratings)) for ratings in side_ratings]
    rarity = -features[:, 0]
    features = np.column_stack([features, *predicted])

    rows, scores = families.rated(datasets.complex_scores(data, "train"))
    learned = (_trees(features, rows, scores) + _kernel_ridge(features, rows, scores)) / 2
    signals = (
        (learned, 1 - RARITY_SHARE - LEXICON_SHARE),
        (rarity, RARITY_SHARE),
        (predicted[-1], LEXICON_SHARE),
    )
    mixed = np.sum([share * _scaled(signal, rows) for signal, share in signals], axis=0)
    slope, intercept = np.polyfit(mixed[rows], scores, 1)
    difficulty = dict(zip(families.members, np.clip(slope * mixed + intercept, 0, 1), strict=True))

    def as_a_part(word: str) -> float:
        base = families.vocabulary.word(word).base
        return min(difficulty.get(base, 1.0), EVERYDAY if is_everyday(base) else 1.0)

    # Shortest first, so that "sleepiness" can build on "sleepy", and that on "sleep".
    for word in sorted(difficulty, key=len):
        if ways := _transparent_parts(word, families):
            hardest = min(max(map(as_a_part, made_of)) for made_of in ways)
            difficulty[word] -= PULL_OF_PARTS * max(0, difficulty[word] - hardest)
    return difficulty


def _features(families: Families) -> Values:
    sources = families.sources
    spoken = np.array(
        [
            np.sum([sources.spoken[w] for w in family if w in sources.spoken] or [[0] * 18], axis=0)
            for family in families.members.values()
        ],
        dtype=float,
    )
    channels = np.log1p([_typical_channels(f, sources) for f in families.members.values()])
    corpora = (sources.subtitles, sources.wikipedia, sources.simple_wikipedia, sources.health)
    written = [np.log1p(families.pooled(counts)) for counts in corpora]
    # The kinds of video that a word turns up in tell lecture words from kitchen words.
    genres = spoken[:, CHANNELS + 1 :]
    genre_shares = (genres + 5 * genres.sum(axis=0) / genres.sum()) / (spoken[:, :1] + 5)
    cased = datasets.spoken_by_case(sources.data)
    lower, capitalised, upper = (
        families.pooled({w: cased.get(case(w), 0) for w in sources.vocabulary})
        for case in (str.lower, str.capitalize, str.upper)
    )
    by_start: dict[str, float] = {}
    for word, count in zip(families.members, channels, strict=True):
        by_start[word[:6]] = max(by_start.get(word[:6], 0), count)
    shape = [
        (
            len(word),
            len(_SYLLABLE.findall(word)),
            len(_CLASSICAL.findall(word)),
            np.log1p(len(sources.senses.get(word, ()))),
            len(family),
            by_start[word[:6]],
        )
        for word, family in families.members.items()
    ]
    return np.column_stack(
        [
            channels,
            np.log1p(spoken[:, 0]),
            *written,
            *(counts - channels for counts in written),
            np.log(genre_shares),
            (capitalised + 0.1) / (lower + capitalised + upper + 1),
            (upper + 0.01) / (lower + capitalised + upper + 1),
            np.array(shape),
        ]
    )


def _typical_channels(family: list[str], sources: Sources) -> float:
    """A mean that favours the usual forms. Channels overlap, so they cannot be added up."""
    channels = np.array([sources.channels(word) for word in family])
    return float(np.average(channels, weights=np.sqrt(channels + 0.01)))


def _boosting() -> HistGradientBoostingRegressor:
    return HistGradientBoostingRegressor(
        learning_rate=0.03,
        max_iter=250,
        max_leaf_nodes=15,
        min_samples_leaf=40,
        max_features=0.3,
        early_stopping=False,
        random_state=SEED,
    )


def _trees(features: Values, rows: list[int], ratings: Values) -> Values:
    return np.asarray(_boosting().fit(features[rows], ratings).predict(features))


def _kernel_ridge(features: Values, rows: list[int], ratings: Values) -> Values:
    kernel = Nystroem(gamma=0.25 / features.shape[1], n_components=500, random_state=SEED)
    model = make_pipeline(StandardScaler(), kernel, Ridge(alpha=1.0)).fit(features[rows], ratings)
    batches = range(0, len(features), _BATCH)
    return np.concatenate([model.predict(features[start : start + _BATCH]) for start in batches])


def _fill_in(features: Values, rows: list[int], ratings: Values) -> Values:
    """Ratings for every family: half people's and half predicted, where people gave any."""
    predicted = _trees(features, rows, ratings)
    counts = np.bincount(rows, minlength=len(features))
    means = np.bincount(rows, ratings, len(features)) / np.maximum(counts, 1)
    return np.where(counts > 0, (means + predicted) / 2, predicted)


def _scaled(values: Values, rows: list[int]) -> Values:
    return np.asarray((values - values[rows].mean()) / values[rows].std())


def _transparent_parts(word: str, families: Families) -> list[tuple[str, ...]]:
    """The ways to make `word` from others that tell its meaning, as "ear" and "ache" do."""
    senses = families.sources.senses

    def base(key: str) -> str:
        return families.vocabulary.word(key).base

    def is_word(part: str) -> bool:
        return part in senses or base(part) in senses

    clear = parts.stems(word, parts.CLEAR_SUFFIXES, parts.CLEAR_PREFIXES)
    found: list[tuple[str, ...]] = [(stem,) for stem in clear if is_word(stem)]
    found += [
        (stem,)
        for stem in parts.stems(word, parts.VERB_SUFFIXES)
        if len(stem) >= SHORTEST_VERB
        and any(s.lexfile.startswith("verb") for s in senses.get(stem, ()))
    ]
    # The rest count only if a definition uses them: "carpal" has nothing to do with cars.
    texts = (f"{s.definition} {' '.join(s.members)}" for s in senses.get(word, ()))
    defining = {base(key) for text in texts for key in keys_in(text) if key != word}
    doubtful = parts.stems(word, parts.DOUBTFUL_SUFFIXES, parts.DOUBTFUL_PREFIXES)
    found += [(stem,) for stem in doubtful if base(stem) in defining and is_word(stem)]
    found += [
        pair
        for pair in parts.halves(word, 3)
        if all(map(is_word, pair))
        and all(families.vocabulary.word(part).word_class != "function" for part in pair)
        and sum(len(part) for part in pair if base(part) in defining) * 2 >= len(word) - 1
    ]
    return found
