"""Build the table of names, drugs, medical words and medical phrases."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache

from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from plainword.detection.hard_words import SALTS
from plainword.detection.phrases import LONGEST_PHRASE
from plainword.language.spelled import keys_in
from plainword.language.words import Words
from plainword.storage.table import Table
from plainword.vocabulary.kinds import (
    CONDITION,
    DRUG,
    MEDICAL,
    NAME,
    PHRASE,
    PHRASE_START,
    WORD,
    has_medical_letters,
    letter_groups,
)
from plainword.vocabulary.tables import Vocabulary
from scripts import datasets
from scripts.build.sources import MODELS, SEED, Sources
from scripts.build.written_lists import medical_terms

# How many times likelier than in Wikipedia a word must be in health text to count as medical.
MEDICAL_RATIO = 4
# How many times more often with a capital than without, in mid-sentence, to count as a name.
NAME_RATIO = 3
# Words spoken more widely than this are everyday words, whatever DrugBank says.
MOST_DRUG_CHANNELS = 300
SHORTEST_DRUG = 5
# Health text that often uses a substance which no dictionary calls a drug means the body's own.
MOST_USES_OF_UNDEFINED_DRUG = 40
FEWEST_PHRASE_USES = 3
LONGEST_COLLOCATION = 3

_DRUG_ROOTS = {"drug", "medicine", "medication", "antibiotic", "anesthetic"}
_CONDITION_ROOTS = {"ill health", "disorder", "symptom", "pathological state", "injury", "defect"}
MEDICAL_ROOTS = _CONDITION_ROOTS | {"body part", "medical procedure", "medical care", "medicine"}
_NCI_DRUG = re.compile(r"(?:An? (?:\w+ )?drug|The active ingredient|A combination of two drugs)\b")
_NCI_CONDITION = re.compile(r"An? (?:[\w-]+,? ){0,4}(?:condition|disease|disorder|cancer|tumor)\b")
_TRADE_NAMES = re.compile(r"trade names? ((?:[A-Z]\w+(?: and | or |, )?)+)")


def build_kinds(sources: Sources, vocabulary: Vocabulary) -> tuple[dict[str, int], Table[int]]:
    """The kinds of words and phrases, and the weights that judge a word in neither."""
    kinds = _word_kinds(sources, vocabulary)
    weights = _letter_weights(kinds, sources)
    roots = Roots(sources)
    listed = medical_terms()
    for word, kind in kinds.items():
        # Corpora give germs a capital, as they do names: "Staphylococcus".
        is_germ = (
            kind & NAME and _is_health_word(word, sources) and has_medical_letters(weights, word)
        )
        if is_germ and not roots.is_a(word.capitalize(), {"person", "location"}):
            kinds[word] = MEDICAL
        elif kind == WORD and (word in listed or roots.is_a(word, MEDICAL_ROOTS, every=True)):
            kinds[word] |= MEDICAL
    # Our health text is American, so British spellings and rare forms go by their base form.
    for word, kind in kinds.items():
        if kind == WORD:
            kinds[word] |= kinds.get(vocabulary.word(word).base, 0) & MEDICAL
    kinds |= dict.fromkeys(_drugs(sources, roots), DRUG)
    for phrase, kind in _phrases(sources, vocabulary, roots):
        bases = [vocabulary.word(key).base for key in keys_in(phrase)]
        if 1 < len(bases) <= LONGEST_PHRASE and _is_noun_phrase(bases, vocabulary):
            for length in range(1, len(bases) + 1):
                key = " ".join(bases[:length])
                kinds[key] = kinds.get(key, 0) | (kind if length == len(bases) else PHRASE_START)
    return kinds, weights


class Roots:
    """What WordNet says a word is a kind of."""

    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self.above = cache(self._ancestors)

    def _ancestors(self, identifier: str) -> frozenset[str]:
        if not (synset := self._sources.wordnet.get(identifier)):
            return frozenset()
        return frozenset(synset.members[:2]).union(*map(self.above, synset.hypernyms))

    def is_a(self, word: str, roots: set[str], *, every: bool = False) -> bool:
        senses = [
            any(not roots.isdisjoint(self.above(parent)) for parent in synset.hypernyms)
            for synset in self._sources.senses.get(word, ())
        ]
        return any(senses) and (all(senses) or not every)


def _word_kinds(sources: Sources, vocabulary: Vocabulary) -> dict[str, int]:
    written = sources.as_written + Counter(datasets.spoken_by_case(sources.data))
    candidates = {word.lower() for word, count in written.items() if count > 1 and word.istitle()}
    kinds = {}
    for word in sorted(candidates.union(sources.vocabulary)):
        if not (word.isalpha() and word.isascii()):
            continue
        lower, capital, upper = (written[w] for w in (word, word.capitalize(), word.upper()))
        listed = word in sources.senses or vocabulary.word(word).base in sources.senses
        kind = 0
        if upper > lower + capital:
            continue
        if listed or lower > max(2, capital / NAME_RATIO):
            kind |= WORD
        # Subtitles often leave a name's capital out, so only edited text is trusted on names.
        edited_lower, edited_capital = (sources.as_written[w] for w in (word, word.capitalize()))
        if edited_capital > NAME_RATIO * edited_lower or (capital > lower and not edited_lower):
            kind = NAME | (WORD if listed else 0)
            if listed and capital < NAME_RATIO * max(lower, 2):
                kind = WORD
        if kind == WORD and _is_health_word(word, sources):
            kind |= MEDICAL
        if kind:
            kinds[word] = kind
    return kinds


def _is_health_word(word: str, sources: Sources) -> bool:
    in_health = sources.health[word] / sources.health_size
    return in_health > MEDICAL_RATIO * sources.wikipedia.get(word, 0) / sources.wikipedia_size


def _letter_weights(kinds: dict[str, int], sources: Sources) -> Table[int]:
    """A logistic regression that tells medical words from names by their letters."""
    examples = {
        word: bool(kind & MEDICAL)
        for word, kind in kinds.items()
        if (kind & MEDICAL and sources.channels(word) < MOST_DRUG_CHANNELS)
        or (kind == NAME and not sources.health[word])
    }
    vectorizer = CountVectorizer(analyzer=letter_groups, min_df=8)
    regression = LogisticRegression(
        C=0.3, class_weight="balanced", fit_intercept=False, max_iter=1000, random_state=SEED
    ).fit(vectorizer.fit_transform(examples), list(examples.values()))
    weights = zip(vectorizer.get_feature_names_out(), regression.coef_[0], strict=True)
    return Table.of({group: round(50 * w) for group, w in weights if round(50 * w)})


def _drugs(sources: Sources, roots: Roots) -> set[str]:
    """DrugBank also lists foods and the body's own substances, so other sources get a veto."""
    definitions = {term.lower(): text for term, text in sources.nci}

    def is_drug(word: str) -> bool:
        spellings = (word, word.capitalize())
        if _NCI_DRUG.match(definitions.get(word, "")):
            return True
        if any(spelling in sources.senses for spelling in spellings):
            return any(roots.is_a(spelling, _DRUG_ROOTS) for spelling in spellings)
        return word not in definitions and sources.health[word] < MOST_USES_OF_UNDEFINED_DRUG

    drugs = {
        word
        for word in map(str.lower, _drug_candidates(sources, roots))
        if word.isalpha() and word.isascii() and len(word) >= SHORTEST_DRUG
        if sources.channels(word) <= MOST_DRUG_CHANNELS and is_drug(word)
    }
    listed = datasets.rows(MODELS / "lists/drugs.tsv", header=True)
    return drugs | {"".join(keys_in(name)) for (name,) in listed}


def _drug_candidates(sources: Sources, roots: Roots) -> Iterator[str]:
    for names in datasets.drug_names(sources.data):
        for name in names:
            first, *rest = name.split()
            if not rest or (len(rest) == 1 and rest[0].lower() in SALTS):
                yield first
    yield from (term for term, text in sources.nci if term.istitle() and _NCI_DRUG.match(text))
    for synset in sources.wordnet.values():
        trade = _TRADE_NAMES.search(synset.definition)
        if trade and roots.is_a(synset.members[0], _DRUG_ROOTS):
            yield from re.findall(r"[A-Z]\w+", trade[1])


def _phrases(sources: Sources, vocabulary: Vocabulary, roots: Roots) -> Iterator[tuple[str, int]]:
    for names in datasets.medlineplus_names(sources.data):
        for name in names:
            last = keys_in(name)[-1]
            is_condition = roots.is_a(vocabulary.word(last).base, _CONDITION_ROOTS)
            if is_condition or roots.is_a(vocabulary.word(last).base, MEDICAL_ROOTS):
                yield name, PHRASE | (CONDITION if is_condition else 0)
    for term, definition in sources.nci:
        yield term, PHRASE | (CONDITION if _NCI_CONDITION.match(definition) else 0)
    for phrase in sources.senses:
        if " " in phrase and roots.is_a(phrase, MEDICAL_ROOTS | {"condition", "bodily process"}):
            yield phrase, PHRASE | (CONDITION if roots.is_a(phrase, _CONDITION_ROOTS) else 0)
    yield from ((pair, PHRASE) for pair in _collocations(sources, vocabulary))


def _collocations(sources: Sources, vocabulary: Vocabulary) -> Iterator[str]:
    """A rare medical adjective, with the one or two nouns that it often goes with."""
    found: Counter[str] = Counter()
    for words in (Words(text, vocabulary) for text in sources.health_text):
        keys = words.keys
        for first, key in enumerate(keys):
            if (
                vocabulary.word(key).word_class != "adjective"
                or sources.channels(key) >= MOST_DRUG_CHANNELS
            ):
                continue
            stop = first + 1
            while words.spaced(stop) and vocabulary.word(keys[stop]).word_class in ("noun", None):
                stop += 1
            phrase = keys[first:stop]
            if 1 < len(phrase) <= LONGEST_COLLOCATION and all(
                _is_health_word(word, sources) for word in (key, phrase[-1])
            ):
                found[" ".join(phrase)] += 1
    return (phrase for phrase, count in found.items() if count >= FEWEST_PHRASE_USES)


def _is_noun_phrase(bases: Iterable[str], vocabulary: Vocabulary) -> bool:
    return all(
        base.isalpha() and (vocabulary.word(base).word_class != "function" or base == "of")
        for base in bases
    )
