"""Judge whether a gloss says, in plain words, what its term is."""

from collections.abc import Collection
from enum import IntEnum
from itertools import pairwise

from plainword import thresholds
from plainword.detection.glosses.gloss import Gloss, GlossForm
from plainword.detection.glosses.meanings import (
    Definitions,
    Meaning,
    is_a_place,
    root_of,
    takes_a_side,
)
from plainword.detection.glosses.opposites import contradicts
from plainword.detection.glosses.remarks import (
    is_all_names,
    is_another_thing,
    is_remark,
    points_elsewhere,
)
from plainword.detection.glosses.restatements import Restatements
from plainword.detection.glosses.shorthand import directions_of
from plainword.detection.glosses.spelled_out import has_its_initials, is_long_form
from plainword.detection.glosses.statements import is_statement, says_what_it_is
from plainword.detection.terms import Term
from plainword.language.classes import FUNCTION_WORDS, NEGATORS
from plainword.language.words import Words
from plainword.lists import class_of_words
from plainword.memo import memoized
from plainword.vocabulary.kinds import DRUG, WORD
from plainword.vocabulary.tables import Vocabulary


class Verdict(IntEnum):
    """What a gloss does for its term. A higher one outweighs a lower."""

    NOTHING = 0
    EXPLAINS = 1
    CONTRADICTS = 2


_EMPTY = class_of_words("untelling-words")
_PLACING_NOUNS = class_of_words("placing-nouns")
_PLACING_ADJECTIVES = frozenset("common due likely link possible rare uncommon".split())
_COMPARING = ("better", "commoner", "rarer", "worse")
_CONSEQUENCES = frozenset("could must need should will".split())
_CATEGORIES = class_of_words("categories")
_UNTELLING = _EMPTY | _CATEGORIES
_INTRODUCERS = frozenset(("a", "an", "the", "when", "where", "if"))
_CLAUSE_OPENERS = frozenset("that to when where which who".split())
_PREPOSITIONS = class_of_words("prepositions")
_HEAD_REACH = 4
# So many telling words make a definition, even one that no dictionary has.
_FULL = 4
_WORDS_PER_HARD_WORD = 4


class Verdicts:
    """Weighs a gloss by its form, and by the words it shares with dictionaries' definitions."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._meanings = Definitions(vocabulary)
        self._restatements = Restatements(vocabulary)
        self._tells = memoized(self._is_telling)

    def judge(self, term: Term, words: Words, gloss: Gloss, hard: Collection[int]) -> Verdict:
        """`hard` holds the index of every word in the block that is in a hard term."""
        keys = words.keys[gloss.first : gloss.stop]
        trailing = gloss.stop <= term.first
        if not keys or (not trailing and points_elsewhere(words, gloss)):
            return Verdict.NOTHING
        meaning = self._meanings.of(term)
        if gloss.form == "statement":
            return Verdict(self._states(term, words, gloss, hard))
        remarks = not trailing and is_remark(term, words, gloss, meaning)
        may_be_wrong = not remarks or term.kind == "abbreviation"
        if may_be_wrong and contradicts(term, keys, self._vocabulary, trailing=trailing):
            # Both are right in "not cancerous, or malignant" and "not benign (it is cancer)".
            before = words.keys[max(0, term.first - 2) : max(0, term.first)]
            unsure = gloss.form == "alternative" or not NEGATORS.isdisjoint(before)
            return Verdict.NOTHING if unsure else Verdict.CONTRADICTS
        if term.kind == "abbreviation" and is_long_form(term, words, gloss, hard):
            return Verdict.EXPLAINS
        may_state = not trailing and gloss.form in ("bracketed", "loose", "alternative")
        if may_state and is_statement(words, gloss):
            # Brackets promise more than a dash or a colon does.
            states = self._states(term, words, gloss, hard)
            if states or gloss.form != "bracketed":
                return Verdict(states)
        return Verdict(not remarks and self._describes(term, words, gloss, hard))

    def is_restated(self, term: Term, words: Words) -> bool:
        """Whether the words after a term say what its entry does, and take the same side."""
        gloss = self._restatements.after(term, words)
        return gloss is not None and self._holds_up(term, words, gloss)

    def _holds_up(self, term: Term, words: Words, gloss: Gloss) -> bool:
        """Whether a gloss is more than a remark, and says "high" or "low" as its term does."""
        keys, meaning = words.keys[gloss.first : gloss.stop], self._meanings.of(term)
        return not (
            self._lacks_a_side(keys, meaning)
            or is_remark(term, words, gloss, meaning)
            or contradicts(term, keys, self._vocabulary, trailing=False)
        )

    def _describes(self, term: Term, words: Words, gloss: Gloss, hard: Collection[int]) -> bool:
        keys, meaning = words.keys[gloss.first : gloss.stop], self._meanings.of(term)
        trailing = gloss.stop <= term.first
        plain = self._plain_words(term, words, gloss, hard)
        if not plain or (trailing and gloss.stop - 1 in hard):
            return False
        is_within = meaning.core.issuperset(map(root_of, plain))
        if is_within and self._lacks_a_side(keys, meaning):
            return False
        shared = [base for base in plain if root_of(base) in meaning.wide]
        share = len(shared) / len(plain) if meaning.wide else None
        if trailing:
            is_an_item = gloss.form == "alternative" and self._is_an_item(term, keys, plain)
            return not is_an_item and self._names(term, keys, gloss.form, share)
        is_thin = all(is_a_place(base, self._vocabulary) for base in shared)
        if is_thin and gloss.form == "named" and keys[0] == "that" and not meaning.is_a_place:
            # "This means that we could check your blood again" names a place only in passing.
            share = None if share is None else 0
        is_name = (
            gloss.form == "bracketed" and len(shared) < len(plain) and is_all_names(words, gloss)
        )
        if is_thin and (is_name or (shared and is_another_thing(words, gloss, meaning))):
            return False
        is_unknown = term.kind == "abbreviation" and share is None and gloss.form == "bracketed"
        if is_unknown and keys[0] not in _INTRODUCERS and len(plain) < _FULL - 1:
            # "QTc (Bazett formula)": a few words without its letters only qualify it.
            return False
        return self._defines(term, keys, gloss.form, share)

    def _is_an_item(self, term: Term, keys: list[str], plain: list[str]) -> bool:
        """As in "blood in your urine, or proteinuria": a word in common does not make a gloss."""
        ends_right = self._meanings.of(term).wide.issuperset(map(root_of, plain[-2:]))
        return not (ends_right or self._restatements.says_most(term, keys))

    def _states(self, term: Term, words: Words, gloss: Gloss, hard: Collection[int]) -> bool:
        """Whether a whole clause says what the term is, or what it does."""
        keys, meaning = words.keys[gloss.first : gloss.stop], self._meanings.of(term)
        plain = self._plain_words(term, words, gloss, hard)
        if gloss.stop <= term.first:
            # One word in common is too few: "The operation that tires your eye most is the X."
            opening = self._vocabulary.bases(keys[:2]) if keys[0] == "the" else []
            if len({root_of(base) for base in plain if base not in opening} & meaning.wide) <= 1:
                return False
        return says_what_it_is(words, gloss, plain, meaning) and self._holds_up(term, words, gloss)

    def _plain_words(
        self, term: Term, words: Words, gloss: Gloss, hard: Collection[int]
    ) -> list[str]:
        """The base forms of the words that tell something; none if too many of them are hard."""
        own = {self._vocabulary.word(key).base for key in term.name.lower().split()}
        telling = [
            index
            for index, word in enumerate(words.records[gloss.first : gloss.stop], gloss.first)
            if word.base not in own
            and self._tells(word.base)
            # A drug's name is an example, and no easier than its class.
            and (term.kind == "drug" or not word.kind & DRUG or word.kind & WORD)
        ]
        core = self._meanings.of(term).core
        # If the lexicon explains a term with a word, so may the writer.
        ours = core if term.kind != "abbreviation" else frozenset()
        bases = ((index, words.records[index].base) for index in telling)
        plain = [base for index, base in bases if index not in hard or root_of(base) in ours]
        hard_words = len(telling) - len(plain)
        given = self._vocabulary.bases(words.keys[gloss.first : gloss.stop])
        general = [base for base in given if base in _UNTELLING and root_of(base) in core]
        if term.kind == "abbreviation":
            # "patient" says nothing of a symptom, but it is what "pt" means.
            plain += [] if directions_of(term.name, self._vocabulary) else general
        elif len(set(general)) > 1 and not hard_words:
            # Two together do tell: "how your illness is likely to go".
            plain += general
        easy_words = len(plain) + sum(
            key in _CATEGORIES for key in words.keys[gloss.first : gloss.stop]
        )
        return [] if hard_words * _WORDS_PER_HARD_WORD > hard_words + easy_words else plain

    def _lacks_a_side(self, keys: list[str], meaning: Meaning) -> bool:
        """As "blood pressure" does for hypertension."""
        return meaning.is_one_sided and not takes_a_side(keys, self._vocabulary)

    def _names(self, term: Term, keys: list[str], form: GlossForm, share: float | None) -> bool:
        """Whether the words before a term say what it is. `share` is as for `_defines`."""
        last = self._vocabulary.word(keys[-1]).base
        if last in _CATEGORIES:
            # "a heart test (ECG)" does; "stop your medicine (anticoagulant)" does not.
            if len(keys) > 1 and not self._is_grammar(keys[-2]):
                return bool(share) or form == "reversed"
            # "to make you sleep during the operation (general anaesthetic)"
            return form == "reversed" and (share or 0) >= thresholds.GLOSS_WITHOUT_ARTICLE
        fits = term.kind != "abbreviation" or (share is None and has_its_initials(term.name, keys))
        return bool(share) or (form == "reversed" and fits and self._tells(last))

    def _defines(self, term: Term, keys: list[str], form: GlossForm, share: float | None) -> bool:
        """`share` is how much of the gloss dictionaries agree with; None if they lack the term."""
        if form == "named":
            # "X means that you must rest" tells what follows from X.
            about_you = "you" in keys[:2] and (share is not None or "not" in keys[:3])
            obliges = not _CONSEQUENCES.isdisjoint(keys) or ("have", "to") in pairwise(keys)
            return bool(share) or not (obliges or about_you)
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
        if introduced or form == "bracketed" or (full and has_clause):
            return share > 0
        return share >= thresholds.GLOSS_WITHOUT_ARTICLE

    def _only_places(self, keys: list[str], head: list[str]) -> bool:
        if keys[0] in _COMPARING or (
            keys[0] not in _INTRODUCERS and not _PLACING_ADJECTIVES.isdisjoint(head)
        ):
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
        # "as well as they should" asks nothing of the reader.
        said = keys[:-1] if keys[-3:-2] in (["as"], ["than"], ["way"]) else keys
        if _PREPOSITIONS.intersection(after_adverb) or not _CONSEQUENCES.isdisjoint(said):
            return True
        if keys[0] == "not":
            return form == "defined" and not {"having", "being", "enough"} & set(keys[1:2])
        is_verb = word_class(keys[0]) == "verb" and not keys[0].endswith("ing")
        return is_verb and len(keys) > 1 and keys[1] != "of" and word_class(keys[1]) == "function"

    def _is_telling(self, base: str) -> bool:
        is_content = len(base) > 1 and base.isalpha() and not self._is_grammar(base)
        return is_content and base not in _EMPTY and base not in _CATEGORIES

    def _is_grammar(self, key: str) -> bool:
        """The vocabulary gives no class to a few such words, among them "an" and "them"."""
        word_class = self._vocabulary.word(key).word_class
        return word_class == "function" or (word_class is None and key in FUNCTION_WORDS)
