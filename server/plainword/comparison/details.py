"""The details in a sentence: the body parts, routes, helpers and so on of `details.tsv`."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from plainword.comparison.statements import Statement
from plainword.language.sentence import remembered
from plainword.lists import rows_of
from plainword.vocabulary.tables import Vocabulary

_PASSED_OVER = frozenset("- a an her his its my the their your".split())
_LONGEST_PHRASE = 5
_WITHIN = {(kind, name): within for kind, name, within, _ in rows_of("details")}


class Detail(NamedTuple):
    """`kind` is "body part" and `name` "liver" for "hepatic"."""

    kind: str
    name: str
    first: int
    stop: int
    is_hidden: bool = False
    """Whether it is only in the explanation of a hard word, as the liver is in "cirrhosis"."""

    @property
    def names(self) -> list[str]:
        """Its own, and those of what it is within: toe, foot, leg."""
        names = [self.name]
        while wider := _WITHIN[self.kind, names[-1]]:
            names.append(wider)
        return names

    def agrees_with(self, other: "Detail") -> bool:
        """A leg agrees with a calf, but a calf does not with a thigh."""
        return self.kind == other.kind and (self.name in other.names or other.name in self.names)


@remembered
def details_in(statement: Statement) -> list[Detail]:
    """In order, and then those inside its hard words."""
    vocabulary = statement.meanings.vocabulary
    found = list(_among(statement.keys.all, vocabulary))
    for idea in statement.ideas:
        for paraphrase, _ in idea.notion.paraphrases:
            inside = _among(list(paraphrase.keys), vocabulary)
            found += (
                Detail(
                    d.kind,
                    d.name,
                    idea.at,
                    idea.stop,
                    not paraphrase.is_exact or bool(paraphrase.content[2:]),
                )
                for d in inside
            )
    return list(dict.fromkeys(found))


def _among(keys: list[str], vocabulary: Vocabulary) -> Iterator[Detail]:
    """The longest phrase wins, so "sleeping tablet" is a treatment and no form."""
    bases, phrases = vocabulary.bases(keys), _phrases(vocabulary)
    done = 0
    for first in range(len(bases)):
        phrase, longest = "", []
        for at in range(first, min(first + _LONGEST_PHRASE, len(bases))) if first >= done else ():
            if phrase and keys[at] in _PASSED_OVER:
                continue
            phrase = f"{phrase} {bases[at]}".lstrip()
            if phrase not in phrases:
                break
            if phrases[phrase]:
                longest, done = phrases[phrase], at + 1
        yield from (Detail(kind, name, first, done) for kind, name in longest)


@cache
def _phrases(vocabulary: Vocabulary) -> dict[str, list[tuple[str, str]]]:
    """By their base forms. The mere start of a phrase has no details."""
    phrases: dict[str, list[tuple[str, str]]] = {}
    for kind, name, _, listed in rows_of("details"):
        for bases in (vocabulary.bases(phrase.split()) for phrase in listed.split("|")):
            for length in range(1, len(bases) + 1):
                phrases.setdefault(" ".join(bases[:length]), [])
            phrases[" ".join(bases)].append((kind, name))
    return phrases
