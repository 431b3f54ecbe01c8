"""Build the two shipped classifiers."""

from dataclasses import replace

import numpy as np

from plainword.checking.checker import Checker
from plainword.detection.judge import Judge
from plainword.detection.model import Model
from plainword.language.spelled import keys_in
from plainword.settings import LEVELS, Settings
from plainword.storage.table import Table
from plainword.training.examples import examples
from plainword.training.thresholds import fit_bagged, fit_to_share, g_score
from plainword.vocabulary.tables import Vocabulary
from scripts import datasets
from scripts.build.familiarity import Families, estimate_difficulty
from scripts.build.sources import SEED, Sources

SHARES = {"relaxed": 0.02, "standard": 0.04, "strict": 0.10}
SCALE = 1000
# Neither easy nor difficult, or worse, on CompLex's scale from 0 to 1.
HARD_IN_COMPLEX = 0.5
# "Moderate" or more, on the lexicon's scale from 1 to 6.
HARD_IN_LEXICON = 3.5


def build_pomona(sources: Sources, vocabulary: Vocabulary) -> Model:
    """The paper's setting: Wikipedia counts, and thresholds fitted for G on SemEval-2016."""
    counts = sources.wikipedia
    table: Table[tuple[int, ...]] = Table.of({word: (n, n) for word, n in counts.items()})
    corpora = [("Wikipedia", sources.wikipedia_size)]
    model = Model("word counts", table, max(counts.values()), corpora, {})
    labelled = datasets.semeval(sources.data, "training")
    values, labels = examples(Judge(model, vocabulary), labelled)
    return replace(model, thresholds={"standard": fit_bagged(values, labels, g_score, SEED)})


def build_default(sources: Sources, vocabulary: Vocabulary) -> Model:
    """Estimates of familiarity, and for each level the thresholds that mark its share."""
    families = Families(sources, vocabulary)

    def is_everyday(word: str) -> bool:
        form = vocabulary.lexicon.get(word)
        return form is not None and {entry.mode for entry in form.entries} == {"leave"}

    difficulty = estimate_difficulty(families, is_everyday)
    spoken = {word: counts[0] for word, counts in sources.spoken.items()}
    counts = zip(families.pooled(spoken), families.pooled(sources.wikipedia), strict=True)
    table: dict[str, tuple[int, ...]] = {
        word: (round(SCALE * (1 - difficulty[word])), int(said), int(written))
        for word, (said, written) in zip(families.members, counts, strict=True)
    }
    corpora = [("speech", sum(spoken.values())), ("writing", sources.wikipedia_size)]
    model = Model("estimates", Table.of(table), SCALE, corpora, {})

    data = sources.data
    labelled = [
        (w, score >= HARD_IN_COMPLEX) for w, score in datasets.complex_scores(data, "train")
    ]
    labelled += [(w, score >= HARD_IN_LEXICON) for w, score in datasets.lexicon_scores(data)]
    # Names are dealt with apart, so ratings of them would only blur the thresholds.
    values, labels = examples(Judge(model, vocabulary), [x for x in labelled if x[0].islower()])
    pages = datasets.medlineplus_summaries(data)
    # Terms and glosses depend on all three levels, so start from a guess and go round twice.
    thresholds = {level: [float(np.quantile(values, share))] for level, share in SHARES.items()}
    for level in ("strict", "standard", "relaxed", "strict", "standard"):

        def share_with(trial: list[float], level: str = level) -> float:
            trial_model = replace(model, thresholds={**thresholds, level: trial})
            return marked_share(Checker(Settings(level=level), trial_model, vocabulary), pages)

        thresholds[level], cost = fit_to_share(values, labels, share_with, SHARES[level], SEED)
        print(f"{level}: a false alarm costs {cost:.2f} misses; thresholds {thresholds[level]}")
    return replace(model, thresholds=thresholds)


def marked_share(checker: Checker, pages: list[str]) -> float:
    """The share of the pages' words that are inside a finding."""
    level = LEVELS.index(checker.settings.level)
    surveys = (checker.survey(page, "plaintext")[0] for page in pages)
    kinds = ("word", "abbreviation")
    terms = (sighting.term for survey in surveys for sighting in survey.unexplained(level, kinds))
    marked = sum(term.stop - term.first for term in terms)
    return marked / sum(len(keys_in(page)) for page in pages)
