"""Plurals, and the forms of verbs."""

import re
from collections.abc import Sequence

from plainword.lists import class_of_words
from plainword.storage.table import Table

VERB_FORMS = ("past", "participle", "ing", "third")

PREPOSITIONS = class_of_words("after-a-head-noun")
_CLASSICAL_PLURALS = {
    "is": "es", "us": "i", "um": "a", "a": "ae", "ix": "ices", "ex": "ices", "nx": "nges",
}  # fmt: skip
_PLURAL_VERBS = {
    "is": "are",
    "was": "were",
    "has": "have",
    "does": "do",
    "goes": "go",
    "lies": "lie",
}
_LOST_ITS_E = re.compile(r"(?<!s)s\Z|(?<!z)z\Z")
_VERB_OF_A_CLAUSE = re.compile(r"(\b(?:that|who|which) (?:\w+ly |always |sometimes )?+)(\w+s)\b")
_ADVERB = re.compile(r"also|\w{3,}[^p]ly")
_CONSONANT_Y = re.compile(r"[^aeiou]y\Z")


class Inflector:
    """Uses a table of known words, and the regular rules for the rest."""

    def __init__(self, table: Table[Sequence[Sequence[str]]]) -> None:
        """`table` maps "noun foot" or "verb go" to the spellings of each inflection."""
        self._table = table

    def plurals(self, phrase: str) -> list[str]:
        """A noun phrase's plurals, the usual one first."""
        words = phrase.split(" ")
        head = next((i - 1 for i, w in enumerate(words) if i and w in PREPOSITIONS), len(words) - 1)
        stem, hyphen, noun = words[head].rpartition("-")
        (known,) = self._table.get(f"noun {noun}") or [()]
        forms = [form for form in known if form != noun]
        if not noun.endswith("is"):
            forms.append(with_s(noun))
        forms += (
            noun.removesuffix(singular) + plural
            for singular, plural in _CLASSICAL_PLURALS.items()
            if noun.endswith(singular)
        )
        return [
            " ".join([*words[:head], stem + hyphen + form, *words[head + 1 :]])
            for form in dict.fromkeys(forms)
        ]

    def plural_phrase(self, phrase: str) -> str:
        """The usual plural, with its verb: "drugs that ease pain" for "drug that eases pain"."""
        return self.after_a_plural(self.plurals(phrase)[0])

    def after_a_plural(self, words: str) -> str:
        """ "that keep coming back" for "that keeps coming back"."""
        return _VERB_OF_A_CLAUSE.sub(lambda found: found[1] + self._without_s(found[2]), words, 1)

    def _without_s(self, verb: str) -> str:
        if verb in _PLURAL_VERBS:
            return _PLURAL_VERBS[verb]
        bases = (verb[:-3] + "y", verb[:-2], verb[:-1])
        # "passes" is "pass" and "es", but "eases" is "ease" and "s".
        regular = (b for b in bases if with_s(b) == verb and not _LOST_ITS_E.search(b))
        return next(regular, verb)

    def verb_forms(self, phrase: str) -> dict[str, list[str]]:
        """The spellings of each of `VERB_FORMS`. The first word changes, unless it is an adverb."""
        verb, space, rest = phrase.partition(" ")
        if rest and _ADVERB.fullmatch(verb):
            later = self.verb_forms(rest).items()
            return {name: [f"{verb} {form}" for form in forms] for name, forms in later}
        known = self._table.get(f"verb {verb}") or regular_verb_forms(verb)
        return {
            name: [form + space + rest for form in forms]
            for name, forms in zip(VERB_FORMS, known, strict=True)
        }


def regular_verb_forms(verb: str) -> list[list[str]]:
    """Each of `VERB_FORMS`, by rule."""
    stem = verb.removesuffix("e")
    past = verb[:-1] + "ied" if _CONSONANT_Y.search(verb) else stem + "ed"
    return [[past], [past], [stem + "ing"], [with_s(verb)]]


def with_s(word: str) -> str:
    """A noun's regular plural, or a verb's third person."""
    if _CONSONANT_Y.search(word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")
