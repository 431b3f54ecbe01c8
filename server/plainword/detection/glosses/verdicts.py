"""Judge whether a gloss says, in plain words, what its term is."""

from collections.abc import Collection
from enum import IntEnum

from plainword import thresholds
from plainword.detection.glosses.gloss import Gloss, GlossForm
from plainword.detection.glosses.opposites import contradicts
from plainword.detection.glosses.spelled_out import spells_out
from plainword.detection.terms import Term
from plainword.language.classes import NEGATORS
from plainword.language.spelled import keys_in
from plainword.language.words import Words
from plainword.lists import class_of_words
from plainword.memo import memoized
from plainword.vocabulary.parts import root
from plainword.vocabulary.tables import Vocabulary


class Verdict(IntEnum):
    """What a gloss does for its term. A higher one outweighs a lower."""

    NOTHING = 0
    EXPLAINS = 1
    CONTRADICTS = 2


_EMPTY = class_of_words("untelling-words")
_PLACING_NOUNS = class_of_words("placing-nouns")
_PLACING_ADJECTIVES = frozenset("common due likely link possible rare uncommon".split())
_POINTERS = class_of_words("asides")
_CONSEQUENCES = frozenset("must need should will".split())
_CATEGORIES = class_of_words("categories")
_UNTELLING = _EMPTY | _CATEGORIES
_INTRODUCERS = frozenset(("a", "an", "the", "when", "where", "if"))
_CLAUSE_OPENERS = frozenset("that to when where which who".split())
_PREPOSITIONS = class_of_words("prepositions")
_TEXTS_KEPT = 1 << 13
_HEAD_REACH = 4
# So many telling words make a definition, even one that no dictionary has.
_FULL = 4
_WORDS_PER_HARD_WORD = 4


class Verdicts:
    """Weighs a gloss by its form, and by the words it shares with dictionaries' definitions."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._roots = memoized(self._roots_of, most=_TEXTS_KEPT)
        self._tells = memoized(self._is_telling)

    def judge(self, term: Term, words: Words, gloss: Gloss, hard: Collection[int]) -> Verdict:
        """`hard` holds the index of every word in the block that is in a hard term."""
        keys = words.keys[gloss.first : gloss.stop]
        trailing = gloss.stop <= term.first
        if not keys or (keys[0] in _POINTERS and not trailing):
            return Verdict.NOTHING
        if contradicts(term, keys, self._vocabulary, trailing=trailing):
            # Both are right in "not cancerous, or malignant" and "not benign (it is cancer)".
            before = words.keys[max(0, term.first - 2) : max(0, term.first)]
            unsure = gloss.form == "alternative" or not NEGATORS.isdisjoint(before)
            return Verdict.NOTHING if unsure else Verdict.CONTRADICTS
        if term.kind == "abbreviation" and self._is_long_form(term.name, keys, trailing=trailing):
            return Verdict.EXPLAINS

        meaning = self._meaning(term)
        own = {self._vocabulary.word(key).base for key in term.name.lower().split()}
        bases = enumerate(self._vocabulary.bases(keys), gloss.first)
        # "twice" says nothing of a symptom, but it is what "BID" means.
        listed = meaning if term.kind == "abbreviation" else frozenset()
        telling = {
            index: base
            for index, base in bases
            if base not in own
            and (self._tells(base) or (base in _UNTELLING and root(base) in listed))
        }
        plain = [base for index, base in telling.items() if index not in hard]
        too_hard = (len(telling) - len(plain)) * _WORDS_PER_HARD_WORD > len(telling)
        if not plain or too_hard or (trailing and gloss.stop - 1 in hard):
            return Verdict.NOTHING

        share = sum(root(base) in meaning for base in plain) / len(plain)
        judge = self._names if trailing else self._defines
        explains = judge(term, keys, gloss.form, share if meaning else None)
        return Verdict.EXPLAINS if explains else Verdict.NOTHING

    def _is_long_form(self, name: str, keys: list[str], *, trailing: bool) -> bool:
        """However hard the long form is, it is for `complex-word` to say so."""
        listed = self._vocabulary.abbreviations.get(name)
        given = frozenset(map(root, self._vocabulary.bases(keys)))
        has_reading = listed and any(
            self._roots((reading,)) <= given for reading in listed.readings
        )
        return bool(has_reading) or spells_out(name, keys, trailing=trailing)

    def _names(self, term: Term, keys: list[str], form: GlossForm, share: float | None) -> bool:
        """Whether the words before a term say what it is. `share` is as for `_defines`."""
        last = self._vocabulary.word(keys[-1]).base
        if last in _CATEGORIES:
            # "a heart test (ECG)" does; "stop your medicine (anticoagulant)" does not.
            described = len(keys) > 1 and self._vocabulary.word(keys[-2]).word_class != "function"
            return described and (bool(share) or form == "reversed")
        unlisted = share is None or term.kind != "abbreviation"
        return bool(share) or (form == "reversed" and unlisted and self._tells(last))

    def _defines(self, term: Term, keys: list[str], form: GlossForm, share: float | None) -> bool:
        """`share` is how much of the gloss dictionaries agree with; None if they lack the term."""
        if form == "named":
            # "X means that you must rest" tells what follows from X.
            about_you = "you" in keys[:2] and (share is not None or "not" in keys[:3])
            return bool(share) or (_CONSEQUENCES.isdisjoint(keys) and not about_you)
        if keys[:2] == ["in", "which"]:
            keys = ["where", *keys[2:]]
        # "swelling caused by fluid" does not call the term a cause.
        head = [
            key if key == "caused" else self._vocabulary.word(key).base
            for key in keys[:_HEAD_REACH]
        ]
        head = head[: next((at for at, key in enumerate(head) if key in _CLAUSE_OPENERS), None)]
        introduced = keys[0] in _INTRODUCERS
        if self._only_places(keys, head) or (not introduced and self._is_aside(term, keys, form)):
            return False
        has_clause = not _CLAUSE_OPENERS.isdisjoint(keys[1:-1])
        if keys[0] == "where" and form != "loose":
            return True
        full = (
            form != "alternative" and sum(map(self._tells, self._vocabulary.bases(keys))) >= _FULL
        )
        if keys[0] in ("a", "an") and full and _CONSEQUENCES.isdisjoint(keys):
            return True
        if introduced and has_clause and not _CATEGORIES.isdisjoint(head):
            return True
        if share is None:
            noun_phrase = form == "bracketed" and not any(map(str.isdigit, keys))
            return noun_phrase or (introduced and (form == "defined" or has_clause))
        if introduced or form == "bracketed":
            return share > 0
        return share >= thresholds.GLOSS_WITHOUT_ARTICLE

    def _only_places(self, keys: list[str], head: list[str]) -> bool:
        if keys[0] not in _INTRODUCERS and not _PLACING_ADJECTIVES.isdisjoint(head):
            return True
        # "a complication in which the wound opens" does go on to define.
        defines_next = "where" in keys[: _HEAD_REACH + 1] or "which" in keys[: _HEAD_REACH + 2]
        return not _PLACING_NOUNS.isdisjoint(head) and not defines_next

    def _is_aside(self, term: Term, keys: list[str], form: GlossForm) -> bool:
        """As in "oedema (in the legs)", "hypertension: check your …" and "is treated with"."""

        def word_class(key: str) -> str | None:
            return self._vocabulary.word(key).word_class

        pos = term.entry.pos if term.entry else word_class(term.name.rpartition(" ")[2])
        if term.kind == "abbreviation" or pos in ("adjective", "adverb", "verb", "other"):
            return False
        after_adverb = keys[word_class(keys[0]) == "adverb" :][:1]
        if _PREPOSITIONS.intersection(after_adverb) or not _CONSEQUENCES.isdisjoint(keys):
            return True
        if keys[0] == "not":
            return form == "defined" and not {"having", "being", "enough"} & set(keys[1:2])
        is_verb = word_class(keys[0]) == "verb" and not keys[0].endswith("ing")
        return is_verb and len(keys) > 1 and keys[1] != "of" and word_class(keys[1]) == "function"

    def _is_telling(self, base: str) -> bool:
        is_content = (
            len(base) > 1
            and base.isalpha()
            and self._vocabulary.word(base).word_class != "function"
        )
        return is_content and base not in _EMPTY and base not in _CATEGORIES

    def _meaning(self, term: Term) -> frozenset[str]:
        meanings = self._vocabulary.meanings
        texts: list[str] = []
        for part in (term, *term.parts):
            texts.append(meanings.get(part.name) or "")
            for entry in (part.entry,) if part.entry else part.senses:
                texts += (entry.explanation, *(plain.text for plain in entry.plain))
        if term.kind == "abbreviation" and (
            listed := self._vocabulary.abbreviations.get(term.name)
        ):
            texts += (f"{reading} {meanings.get(reading) or ''}" for reading in listed.readings)
        return self._roots(tuple(texts))

    def _roots_of(self, texts: tuple[str, ...]) -> frozenset[str]:
        return frozenset(map(root, self._vocabulary.bases(keys_in(" ".join(texts)))))
