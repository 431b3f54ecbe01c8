"""Whether a gloss gives the opposite of its term's meaning.

A false alarm could make a writer "mend" a right explanation, so every test here is narrow.
"""

from collections.abc import Iterator
from itertools import compress, count

from plainword.detection.glosses.shorthand import agrees, directions_of
from plainword.detection.terms import Term
from plainword.language.classes import NEGATORS
from plainword.language.spelled import phrase_keys
from plainword.lists import class_of_words
from plainword.vocabulary.parts import root
from plainword.vocabulary.tables import Vocabulary

_MEANING_OF_PREFIX = {
    "hyper": "too high",
    "hypo": "too low",
    "oligo": "too little",
    "poly": "too much",
    "tachy": "too fast",
    "brady": "too slow",
    "preop": "before",
    "postop": "after",
    "antenat": "before",
    "prenat": "before",
    "postnat": "after",
}
_MEANING_OF_SUFFIX = {"penia": "too few", "megaly": "too large"}
_NO_PREFIX = tuple(class_of_words("false-prefixes"))
_NEGATIONS = NEGATORS | {"non", "free"}
_HEDGES = _NEGATIONS | {"unlikely", "ruled", "excluded", "rarely", "than"}
# They add nothing to what a gloss is about.
_FILLER = frozenset("become cause get have level make mean normal pass show usual".split())
_LOSING = frozenset(("lose", "loses", "losing", "lost"))
_HINDRANCES = class_of_words("hindrances")
_DENIALS = _NEGATIONS | _HINDRANCES | {"too", "less", "few", "little", "lost", "lack", "loss"}
_INSTRUMENTS = class_of_words("instruments")
_MEASURES = class_of_words("measures")
_BEFORE_A_VERB = frozenset(("to", "that", "help", "helps", "which"))
# Further from the term, a word such as "low" is probably about something else.
_REACH = 10
_NEGATION_REACH = 3
_SHORT_GLOSS = 2


def true_meaning(term: Term, vocabulary: Vocabulary) -> str:
    """What the lexicon, the list of abbreviations or else a sure affix says a term means."""
    if term.kind == "abbreviation":
        return ", or ".join(directions_of(term.name, vocabulary))
    return term.entry.explanation if term.entry else _meaning_of_affix(term)


def contradicts(term: Term, gloss: list[str], vocabulary: Vocabulary, *, trailing: bool) -> bool:
    """Whether the gloss is about the same thing, but takes the other side of it."""
    gloss = gloss[-_REACH:] if trailing else gloss[:_REACH]
    if term.kind == "abbreviation":
        return agrees(term.name, gloss, vocabulary, trailing=trailing) is False
    if not (meaning := phrase_keys(true_meaning(term, vocabulary))):
        return False
    given = set(_poles(gloss, vocabulary))
    if not given and not _flatly_disagree(meaning, gloss):
        return False
    topics, about = _topics(meaning, vocabulary), _topics(gloss, vocabulary)
    if not given:
        return bool(about) and about <= topics
    plain = [plain.text for plain in term.entry.plain] if term.entry else []
    sources = (meaning, *(phrase_keys(text) for text in (*plain, _meaning_of_affix(term))))
    right = {pole for keys in sources for pole in _poles(keys, vocabulary)}
    if "widened" in meaning:
        # "Tiny widened blood vessels" are enlarged ones.
        right.update(vocabulary.poles.get("enlarged") or ())
    if not any(-pole in right and pole not in right and -pole not in given for pole in given):
        return False
    dictionary = _topics((vocabulary.meanings.get(term.name) or "").split(), vocabulary)
    if not term.entry and not dictionary:
        # The affix is all that is known, so only a gloss too short for another reading counts.
        return len(about) <= _SHORT_GLOSS
    strays = len(about - topics - dictionary)
    return 2 * strays <= len(about)


def _flatly_disagree(meaning: list[str], gloss: list[str]) -> bool:
    """As in "afebrile (having a fever)" and "febrile (with no fever)"."""
    if meaning[0] in ("not", "without") or meaning[-2:-1] == ["no"]:
        return _NEGATIONS.isdisjoint(gloss) and _HINDRANCES.isdisjoint(gloss)
    affirms = meaning[0] in ("having", "with") and _DENIALS.isdisjoint(meaning)
    return affirms and not _NEGATIONS.isdisjoint(gloss)


def _meaning_of_affix(term: Term) -> str:
    name = term.name.replace(" ", "") if not term.parts else ""
    if name.startswith(_NO_PREFIX):
        return ""
    by_prefix = (words for start, words in _MEANING_OF_PREFIX.items() if name.startswith(start))
    by_suffix = (words for end, words in _MEANING_OF_SUFFIX.items() if name.endswith(end))
    return next(by_suffix, None) or next(by_prefix, "")


def _poles(keys: list[str], vocabulary: Vocabulary) -> Iterator[int]:
    for index in compress(count(), map(vocabulary.ends_a_pole, keys)):
        key = keys[index]
        before = keys[index - 1] if index else ""
        negated = not _NEGATIONS.isdisjoint(keys[max(0, index - _NEGATION_REACH) : index])
        if key == "enough" and negated:
            yield from vocabulary.poles.get("too little") or ()
        elif key in ("cancer", "cancerous") and index < _REACH // 2:
            if negated or keys[index + 1 : index + 2] == ["free"]:
                yield from vocabulary.poles.get("noncancerous") or ()
            elif _HEDGES.isdisjoint(keys):
                yield from vocabulary.poles.get("cancerous") or ()
        elif key == "lower" and before in _BEFORE_A_VERB:
            yield from vocabulary.poles.get("lowers") or ()
        elif not (negated or _takes_no_side(keys, index) or _measures_another_thing(keys, index)):
            yield from vocabulary.poles.get(f"{before} {key}") or vocabulary.poles.get(key) or ()


def _takes_no_side(keys: list[str], index: int) -> bool:
    """As in "how tight or floppy", "one or more", "trouble relaxing" and "the upper back"."""
    before = keys[max(0, index - 3) : index]
    if before[-1:] == ["or"]:
        return before[0] == "how" or keys[index] in ("more", "less", "fewer")
    is_the_back = keys[index] == "back" and before[-1:] in (["upper"], ["lower"])
    return is_the_back or before[-1:] == ["how"] or not _HINDRANCES.isdisjoint(before[-2:])


def _measures_another_thing(keys: list[str], index: int) -> bool:
    """In "a large group of diseases" none is large, and to "lose too much" leaves too little."""
    noun, after, *_ = [*keys[index + 1 : index + 3], "", ""]
    is_its_own = noun in _INSTRUMENTS or (noun in _MEASURES and after == "of")
    return is_its_own or not _LOSING.isdisjoint(keys[max(0, index - 2) : index])


def _topics(keys: list[str], vocabulary: Vocabulary) -> set[str]:
    poles = vocabulary.poles
    return {
        root(vocabulary.word(key).base)
        for before, key in zip(["", *keys], keys, strict=False)
        if vocabulary.word(key).word_class not in ("function", "adverb")
        and vocabulary.word(key).base not in _FILLER
        and vocabulary.word(key).base not in _NEGATIONS
        and not (poles.get(key) or (before == "too" and poles.get(f"too {key}")))
    }
