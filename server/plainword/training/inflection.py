"""Inflect the lexicon's terms and plain words, at build time."""

import re
from collections.abc import Mapping, Sequence

VERB_FORMS = ("past", "participle", "ing", "third")

_PREPOSITIONS = frozenset("at by for from in into of on to under with".split())
_CLASSICAL_PLURALS = {
    "is": "es", "us": "i", "um": "a", "a": "ae", "ix": "ices", "ex": "ices", "nx": "nges",
}  # fmt: skip
_CONSONANT_Y = re.compile(r"[^aeiou]y\Z")


class Inflector:
    """Uses a table of known words, and the regular rules for the rest."""

    def __init__(self, table: Mapping[tuple[str, str], Sequence[Sequence[str]]]) -> None:
        """`table` maps a base form and its class to the spellings of each of its inflections."""
        self._table = table

    def plurals(self, phrase: str) -> list[str]:
        """A noun phrase's plurals, the usual one first."""
        words = phrase.split(" ")
        head = next(
            (i - 1 for i, w in enumerate(words) if i and w in _PREPOSITIONS), len(words) - 1
        )
        stem, hyphen, noun = words[head].rpartition("-")
        known = self._table.get((noun, "noun"), [()])[0]
        forms = [form for form in known if form != noun]
        if not noun.endswith("is"):
            forms.append(_with_s(noun))
        forms += (
            noun.removesuffix(singular) + plural
            for singular, plural in _CLASSICAL_PLURALS.items()
            if noun.endswith(singular)
        )
        return [
            " ".join([*words[:head], stem + hyphen + form, *words[head + 1 :]])
            for form in dict.fromkeys(forms)
        ]

    def verb_forms(self, phrase: str) -> dict[str, list[str]]:
        """The spellings of each of `VERB_FORMS`. The first word is the one that changes."""
        verb, space, rest = phrase.partition(" ")
        stem = verb.removesuffix("e")
        past = verb[:-1] + "ied" if _CONSONANT_Y.search(verb) else stem + "ed"
        regular = ([past], [past], [stem + "ing"], [_with_s(verb)])
        known = self._table.get((verb, "verb"), regular)
        return {
            name: [form + space + rest for form in forms or known[0]]
            for name, forms in zip(VERB_FORMS, known, strict=True)
        }


def _with_s(word: str) -> str:
    if _CONSONANT_Y.search(word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")
