"""What is known of a word for a comparison: its stem, its weight and the concepts it may mean."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from plainword import thresholds
from plainword.comparison.stems import stem_of
from plainword.language.classes import FUNCTION_WORDS
from plainword.language.spelled import keys_in
from plainword.lists import class_of_words
from plainword.vocabulary.kinds import DRUG
from plainword.vocabulary.tables import Vocabulary

Concepts = Mapping[str, float]
"""Two words are as alike as the highest product of their strengths for one concept."""


Value = TypeVar("Value")

_LIGHT_WORDS = class_of_words("light-words")
_VAGUE = frozenset("make get go come thing something kind type way used usually often".split())
_ROOT = 6
_LONG_PREFIXES = tuple(class_of_words("long-prefixes"))
_SHORTEST_UNLISTED_DRUG = 6
_LONGEST_PHRASE = 6
_LONGEST_EXACT = 3
_KEPT = 1 << 14


class Paraphrase(NamedTuple):
    """Other words for a term, from the lexicon."""

    keys: tuple[str, ...]
    content: tuple[str, ...]
    is_exact: bool
    """Whether they could replace the term, and do not merely explain it."""


class Facts(NamedTuple):
    """Each `starts_` field saves looking for a phrase of that kind where there can be none."""

    base: str
    stem: str
    """The same for every form and spelling."""
    weight: float
    """0 for a function word."""
    concepts: Concepts
    starts_term: bool
    starts_equivalent: bool
    starts_contrast: bool
    starts_drug: bool


class Meanings:
    """Looks words and phrases up in the lexicon, the written lists and WordNet."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.relations = vocabulary.relations
        self.facts = lru_cache(_KEPT)(self._facts)
        """Of a token's key."""
        self.paraphrases = lru_cache(_KEPT)(self._paraphrases)
        """Of a term in the lexicon. Empty for the mere start of one, and None for anything else."""
        self.readings = lru_cache(_KEPT)(self._readings)
        """What a word may stand for, if it is an abbreviation as it is written."""

    def drug_at(self, keys: Sequence[str], at: int) -> tuple[int, tuple[str, ...]]:
        """The end of the drug's name that starts here, and its ingredients."""
        stop, ingredients = longest_phrase(keys, at, self.relations.ingredients)
        if not ingredients and self._is_unlisted_drug(keys[at]):
            return stop, (self.vocabulary.word(keys[at]).spelling,)
        return stop, ingredients

    def _is_unlisted_drug(self, key: str) -> bool:
        return len(key) >= _SHORTEST_UNLISTED_DRUG and bool(self.vocabulary.word(key).kind & DRUG)

    def _facts(self, key: str) -> Facts:
        if not key[:1].isalpha():
            return Facts(key, key, 0, {}, False, False, False, False)
        relations, base = self.relations, self.vocabulary.word(key).base
        is_function = key in FUNCTION_WORDS
        groups = relations.equivalents(stem_of(key))
        weight = thresholds.LIGHT if base in _LIGHT_WORDS or key in _LIGHT_WORDS else 1
        if is_function:
            weight = thresholds.LIGHT if groups and key not in ("have", "having") else 0
        return Facts(
            base,
            key if is_function else stem_of(base),
            weight,
            self._concepts(key, base),
            self.vocabulary.lexicon.get(key) is not None,
            groups is not None,
            any(relations.contrasts(form) is not None for form in {key, base}),
            not is_function
            and (relations.ingredients(key) is not None or self._is_unlisted_drug(key)),
        )

    def _concepts(self, key: str, base: str) -> Concepts:
        relations = self.relations
        concepts: dict[str, float] = {}
        for senses in () if key in FUNCTION_WORDS else relations.senses_of(base):
            usual = relations.sense(senses[0])
            for other in (*usual.wider, *usual.similar):
                concepts.setdefault(f"@{other}", thresholds.RELATED_SENSE)
            concepts |= {
                f"@{sense}": s
                for sense, s in zip(
                    senses, (thresholds.EQUIVALENT, thresholds.SECOND_SENSE), strict=False
                )
            }
        # The stemmer parts "allergy" from "allergic".
        if len(base) > _ROOT and not base.startswith(_LONG_PREFIXES):
            concepts[f"{base[:_ROOT]}-"] = thresholds.SAME_ROOT
        for stem in {stem_of(key), stem_of(base)}:
            concepts |= {
                f"={group}": thresholds.EQUIVALENT for group in relations.equivalents(stem) or ()
            }
            concepts[stem] = 1
        return concepts

    def _paraphrases(self, phrase: str) -> tuple[Paraphrase, ...] | None:
        if (form := self.vocabulary.lexicon.get(phrase)) is None:
            return None
        # Long plain words describe the term as an explanation does.
        plain = [
            _paraphrase(plain.text, not plain.is_wider and plain.text.count(" ") < _LONGEST_EXACT)
            for entry in form.entries
            for plain in entry.plain
        ]
        # An everyday word with a medical sense is more often meant in its everyday one.
        explanations = (e.explanation for e in form.entries if e.explanation and not e.cues)
        return tuple(dict.fromkeys((*plain, *(_paraphrase(text, False) for text in explanations))))

    def _readings(self, written: str) -> tuple[Paraphrase, ...]:
        listed = self.vocabulary.abbreviations.get(written.replace(".", ""))
        if not listed or (
            listed.written != written.removesuffix("s") and listed.kind != "shorthand"
        ):
            return ()
        return tuple(_paraphrase(text, True) for text in listed.readings)


@lru_cache(maxsize=1)
def meanings_of(vocabulary: Vocabulary) -> Meanings:
    """Shared, so that each word is looked up once."""
    return Meanings(vocabulary)


def longest_phrase(
    keys: Sequence[str], at: int, look_up: Callable[[str], tuple[Value, ...] | None]
) -> tuple[int, tuple[Value, ...]]:
    """The end and the value of the longest listed phrase here. A mere start has an empty value."""
    found: tuple[int, tuple[Value, ...]] = (at + 1, ())
    phrase = ""
    for index, key in enumerate(keys[at : at + _LONGEST_PHRASE], at):
        if phrase and key == "-":
            continue
        phrase = f"{phrase} {key}" if phrase else key
        if (value := look_up(phrase)) is None:
            break
        if value:
            found = (index + 1, value)
    return found


def _paraphrase(text: str, is_exact: bool) -> Paraphrase:
    keys = tuple(keys_in(text))
    content = tuple(key for key in keys if key not in FUNCTION_WORDS and key not in _VAGUE)
    return Paraphrase(keys, content or keys, is_exact)
