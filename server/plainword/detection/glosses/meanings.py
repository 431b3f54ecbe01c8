"""What the lexicon and dictionaries say that a term is, in a form to compare a gloss with."""

from typing import NamedTuple

from plainword.detection.terms import Term
from plainword.language.classes import FUNCTION_WORDS, NEGATORS
from plainword.language.spelled import phrase_keys
from plainword.lists import class_of_words
from plainword.memo import memoized
from plainword.vocabulary.lexicon import Entry
from plainword.vocabulary.parts import root
from plainword.vocabulary.tables import Vocabulary

KIND_OF_NOUN = {
    noun: kind
    for kind in ("device", "illness", "medicine", "procedure", "professional")
    for noun in class_of_words(f"kind-{kind}")
}
"""What sort of thing a general noun is for: a "scan" is a procedure."""

_DEGREES = NEGATORS | {"down", "enough", "few", "lack", "little", "shortage", "too", "up"}
_SIDES = frozenset(("fast", "high", "low", "raise", "slow", "too"))
_HEAD_REACH = 4
_TERMS_KEPT = 1 << 12


class Meaning(NamedTuple):
    """Its sets hold roots. All are empty for a term that nothing defines."""

    wide: frozenset[str]
    """From every definition. Dictionaries stray, so one of these alone is weak evidence."""
    core: frozenset[str]
    """From the lexicon's own short ones."""
    kinds: frozenset[str]
    """What sort of thing those call it."""
    is_a_place: bool
    """Whether one of those only says where, as "into a vein" does."""
    is_one_sided: bool
    """Whether they start from too much or too little, as "high blood pressure" does."""


class Definitions:
    """Looks a term's meaning up once."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._of_texts = memoized(self._read, most=_TERMS_KEPT)

    def of(self, term: Term) -> Meaning:
        """A phrase has the meanings of its parts too, and an abbreviation its long forms'."""
        vocabulary = self._vocabulary
        names = [part.name for part in (term, *term.parts)]
        entries = [entry for part in (term, *term.parts) for entry in _entries(part)]
        short: list[str] = []
        if term.kind == "abbreviation" and (listed := vocabulary.abbreviations.get(term.name)):
            names += listed.readings
            short += listed.readings
            forms = filter(None, map(vocabulary.lexicon.get, listed.readings))
            entries += (entry for form in forms for entry in form.entries)
        for entry in entries:
            short += entry.meanings
        return self._of_texts((tuple(names), tuple(filter(None, short))))

    def _read(self, texts: tuple[tuple[str, ...], tuple[str, ...]]) -> Meaning:
        names, short = texts
        vocabulary = self._vocabulary
        core = frozenset().union(*(roots_in(text, vocabulary) for text in short))
        wide = core.union(
            *(roots_in(vocabulary.meanings.get(name) or "", vocabulary) for name in names)
        )
        heads = [vocabulary.bases(phrase_keys(text)[:_HEAD_REACH]) for text in short]
        kinds = (next(filter(None, map(KIND_OF_NOUN.get, head)), "") for head in heads)
        is_one_sided = bool(heads) and not any(_SIDES.isdisjoint(head[:2]) for head in heads)
        is_place = any(self._only_says_where(text) for text in short)
        return Meaning(wide, core, frozenset(filter(None, kinds)), is_place, is_one_sided)

    def _only_says_where(self, text: str) -> bool:
        bases = self._vocabulary.bases(phrase_keys(text))
        return all(base in FUNCTION_WORDS or is_a_place(base, self._vocabulary) for base in bases)


def roots_in(text: str, vocabulary: Vocabulary) -> frozenset[str]:
    """Those of a short text's words."""
    return frozenset(map(root_of, vocabulary.bases(phrase_keys(text))))


def takes_a_side(keys: list[str], vocabulary: Vocabulary) -> bool:
    """Whether some word is one of two opposites, as "high" is, or says how much."""
    return any(key in _DEGREES or vocabulary.poles.get(key) for key in keys)


def is_a_place(base: str, vocabulary: Vocabulary) -> bool:
    """Whether a word only says where in the body."""
    return base in ("blood", "body") or "@body" in (vocabulary.cue_groups.get(base) or ())


@memoized
def root_of(base: str) -> str:
    """A rough key under which "slow" and "slowly" agree, as do "itch" and "itchy"."""
    base = "sleep" if base == "asleep" else base
    return root(base.removesuffix("ly") if len(base) > len("belly") else base)


def is_a_noun(term: Term) -> bool:
    """A term that the lexicon lacks is taken for one."""
    return not term.entry or term.entry.pos in ("noun", "plural")


def is_for_something(term: Term) -> bool:
    """Whether a term is a medicine or the like, so that what it does is what it is."""
    return term.entry is not None and _starts_with_a_remedy(term.entry.explanation)


def _entries(term: Term) -> tuple[Entry, ...]:
    return (term.entry,) if term.entry else term.senses


@memoized
def _starts_with_a_remedy(explanation: str) -> bool:
    head = (key.removesuffix("s") for key in phrase_keys(explanation)[:2])
    return any(KIND_OF_NOUN.get(noun) in ("medicine", "device") for noun in head)
