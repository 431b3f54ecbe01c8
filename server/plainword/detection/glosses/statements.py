"""Whether a whole clause explains a term: "you will be asleep", "This medicine slows your heart".

Nothing in its form promises that it does, so its subject must stand for the term, the reader or
a part of the body, and it must say much of what the lexicon says.
"""

from plainword.detection.glosses.gloss import Gloss
from plainword.detection.glosses.meanings import KIND_OF_NOUN, Meaning, is_a_place, root_of
from plainword.detection.glosses.remarks import main_part
from plainword.language.classes import AUXILIARIES, FUNCTION_WORDS, MODALS, SUBJECTS
from plainword.language.words import Words

_POINTING = frozenset(("this", "these", "such", "the", "that", "those"))
_SORTS = frozenset(("class", "form", "group", "kind", "sort", "type"))
_NO_SUBJECT = frozenset(("if", "when", "where", "how", "to", "not"))
_TOOLS = ("camera", "injection", "tube")
_AT_WORK = ("device", "professional")
_SUBJECT_REACH = 6
_LEAST_WEIGHT = 2
_AMPLE_WEIGHT = 6


def is_statement(words: Words, gloss: Gloss) -> bool:
    """Whether it has a subject and a verb, as "a thin tube that drains urine" has not."""
    first = words.keys[gloss.first]
    return first in SUBJECTS or first in ("this", "these") or bool(_subject_of(words, gloss))


def _subject_of(words: Words, gloss: Gloss) -> list[str]:
    """The base forms of the words before its verb; none if it has no verb."""
    keys = words.keys
    if keys[gloss.first] in _NO_SUBJECT:
        return []
    for index in main_part(words, gloss)[1:_SUBJECT_REACH]:
        if keys[index] in SUBJECTS:
            # "the amount you breathe out"
            break
        if keys[index] in AUXILIARIES or (index + 1 < gloss.stop and _is_finite(words, index)):
            return words.vocabulary.bases(keys[gloss.first : index])
    return []


def _is_finite(words: Words, index: int) -> bool:
    """Not "caused" in "swelling caused by fluid", nor "aches" in "muscle aches in the back"."""
    word = words.records[index]
    if "v" not in word.classes or word.key.endswith(("ed", "ing")):
        return False
    may_be_a_noun = word.word_class != "verb" and words.keys[index + 1] in ("of", "in", "or", "and")
    return not may_be_a_noun and words.tag(index) in ("VBZ", "VBP", "VBD")


def says_what_it_is(words: Words, gloss: Gloss, plain: list[str], meaning: Meaning) -> bool:
    """`plain` holds the clause's telling words."""
    kind = kind_pointed_to(words, gloss)
    said = {base for base in plain if not kind or base not in KIND_OF_NOUN}
    if not kind and "procedure" in meaning.kinds:
        # "a camera" says how a test is done, though alone it would only name a kind of thing.
        bases = words.vocabulary.bases(words.keys[gloss.first : gloss.stop])
        said.update(base for base in bases if base in _TOOLS and root_of(base) in meaning.wide)
    shared = {base for base in said if root_of(base) in meaning.wide}
    # "Your surgeon" shares a root with "after surgery", but only says who acts.
    if all(KIND_OF_NOUN.get(base) == "professional" for base in shared):
        return False
    if not meaning.is_a_place and all(is_a_place(base, words.vocabulary) for base in shared):
        # To name the organ is enough for a test or a doctor, but not for an illness.
        is_sure = MODALS.isdisjoint(words.keys[gloss.first : gloss.stop])
        if not (is_sure and kind in meaning.kinds & {"procedure", "professional"}):
            return False
    is_tied = kind not in (None, "illness") or gloss.first - 1 in words.sentences.around(
        gloss.first
    )
    if not _shares_enough(shared, said, meaning, is_tied=is_tied):
        return False
    if kind:
        # "This medicine" can stand for a beta blocker, but not for hypertension.
        is_at_work = kind in _AT_WORK and "procedure" in meaning.kinds
        return (
            is_at_work
            or kind in meaning.kinds
            or (not meaning.kinds and kind in ("illness", "procedure"))
        )
    return _has_fitting_subject(words, gloss, meaning)


def _shares_enough(shared: set[str], plain: set[str], meaning: Meaning, *, is_tied: bool) -> bool:
    """A word of the lexicon's own counts double. The more else a clause says, the more it needs.

    One that `is_tied`, by "this medicine" or by sharing the term's sentence, needs less.
    """
    weight = sum(1 + (root_of(base) in meaning.core) for base in shared)
    others = len(plain) - len(shared)
    return weight >= _LEAST_WEIGHT and weight >= min(others + (not is_tied), _AMPLE_WEIGHT)


def kind_pointed_to(words: Words, gloss: Gloss) -> str | None:
    """A medicine, for "this drug" and for "this type of tablet"."""
    if words.keys[gloss.first] not in _POINTING:
        return None
    bases = words.vocabulary.bases(
        words.keys[gloss.first + 1 : min(gloss.stop, gloss.first + _SUBJECT_REACH)]
    )
    if len(bases) > 1 and bases[0] in _SORTS and bases[1] == "of":
        del bases[:2]
    # "this thin tube"
    if len(bases) > 1 and words.vocabulary.word(bases[0]).word_class == "adjective":
        del bases[0]
    return KIND_OF_NOUN.get(bases[0]) if bases else None


def _has_fitting_subject(words: Words, gloss: Gloss, meaning: Meaning) -> bool:
    """ "Your heart" fits bradycardia. "This leaflet" does not."""
    if words.keys[gloss.first] in SUBJECTS:
        return True
    nouns = [base for base in _subject_of(words, gloss) if base not in FUNCTION_WORDS]
    is_at_work = any(KIND_OF_NOUN.get(base) in _AT_WORK for base in nouns)
    return not nouns or is_at_work or any(root_of(base) in meaning.wide for base in nouns)
