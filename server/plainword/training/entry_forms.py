"""Every form of a term, with its plain words and its explanation inflected to match."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from plainword.training.lexicon_source import HOUSE_SOURCE, Row
from plainword.vocabulary.inflection import Inflector
from plainword.vocabulary.lexicon import Place, Plain

_ONE_THING = ("a ", "an ", "any ", "one of ", "someone ", "something ")
_MARKED_PLAIN = re.compile(r"(?:(u[sk]):)?(~?)(.*)")
_TWO_VERBS = re.compile(r"(\w+) (or|and) (\w+)(.*)")
_HAS_MORE_VERBS = re.compile(r",| or | and |^be |^not |^\w+ly ")
_ONE_PHRASE = re.compile(r"an? ((?:(?!, | or | and | its? |ing |ed ).)*)")


class Inflected(NamedTuple):
    """One form. `gloss` is as in an `Entry`."""

    form: str
    plain: list[Plain]
    explanation: str
    gloss: str | None = None


def forms_of(spelling: str, row: Row, inflector: Inflector) -> Iterator[Inflected]:
    """The spelling itself, then its inflections."""
    is_ours = row.source != HOUSE_SOURCE
    plain = [plain_of(text, row.pos) if is_ours else _as_written(text) for text in row.plain]
    if row.pos == "noun":
        yield from _noun_forms(spelling, plain, row, inflector)
    elif row.pos == "verb":
        yield from _verb_forms(spelling, plain, row, inflector)
    elif row.pos == "adjective" and row.mode == "leave" and spelling.endswith("y"):
        yield from (Inflected(spelling[:-1] + end, [], "") for end in ("y", "ier", "iest", "iness"))
    else:
        yield Inflected(spelling, plain, row.explanation)


def plain_of(marked: str, pos: str) -> Plain:
    """Read the signs of an item of `plain`, such as "uk:~* in the tummy"."""
    dialect, wider, text = _MARKED_PLAIN.findall(marked)[0]
    place: Place = ""
    if "*" in text:
        place = "behind" if text[0] == "*" else "before" if text[-1] == "*" else "around"
    elif pos in ("adjective", "verb") and text.startswith("be "):
        place, text = "after be", text.removeprefix("be ")
    return Plain(" ".join(text.replace("*", "").split()), "", dialect, place, bool(wider))


def _as_written(text: str) -> Plain:
    """A team's words have no signs, but for the star that we add to an adjective."""
    return Plain(text[:-2], place="before") if text.endswith(" *") else Plain(text)


def _noun_forms(
    spelling: str, plain: list[Plain], row: Row, inflector: Inflector
) -> Iterator[Inflected]:
    singular, plural = [], []
    for words in plain:
        is_ours = row.source != HOUSE_SOURCE
        one, _, many = words.text.partition(" / ") if is_ours else (words.text, "", "")
        if one.startswith(("a ", "an ")):
            one = one.partition(" ")[2]
            singular.append(words._replace(text=one, use="count"))
            many = many or inflector.plural_phrase(one)
        else:
            singular.append(words._replace(text=one, use="mass"))
        if many:
            plural.append(words._replace(text=many))
    yield Inflected(spelling, singular, row.explanation)
    # "extremities (an arm or a leg)" would not agree.
    gloss = None
    if not row.plural and row.explanation.startswith(_ONE_THING):
        phrase = _ONE_PHRASE.fullmatch(row.explanation)
        gloss = inflector.plural_phrase(phrase[1]) if phrase else ""
    meaning = row.plural or row.explanation
    if row.source == HOUSE_SOURCE and not plural and not meaning:
        # "redness" cannot replace "erythemas", but it is all that the team has said of it.
        meaning = singular[0].text
    for form in inflector.plurals(spelling):
        yield Inflected(form, plural, meaning, gloss)


def _verb_forms(
    spelling: str, plain: list[Plain], row: Row, inflector: Inflector
) -> Iterator[Inflected]:
    is_infinitive = row.explanation.startswith("to ")
    meaning = row.explanation.removeprefix("to ").replace(", or to ", ", or ")
    yield Inflected(spelling, [p for p in plain if p.place != "after be"], row.explanation, meaning)
    tenses_of: dict[str, list[str]] = {}
    for tense, forms in inflector.verb_forms(spelling).items():
        for form in forms:
            tenses_of.setdefault(form, []).append(tense)
    tenses_of.pop(spelling, None)
    for form, tenses in tenses_of.items():
        matching: list[Plain] = []
        matching += (p for p in plain if p.place == "after be" and "participle" in tenses)
        for words in (p for p in plain if p.place != "after be"):
            # "commenced" is "started" either way, but "began" or "begun".
            inflected = inflector.verb_forms(words.text)
            by_tense = [words._replace(text=inflected[tense][0], use=tense) for tense in tenses]
            alike = len({p.text for p in by_tense}) == 1
            matching += [by_tense[0]._replace(use="")] if alike else by_tense
        glosses = {_in_tense(meaning, tense, inflector) for tense in tenses}
        gloss = glosses.pop() if len(glosses) == 1 else ""
        yield Inflected(form, matching, row.explanation, gloss if is_infinitive else None)


def _in_tense(meaning: str, tense: str, inflector: Inflector) -> str:
    """Empty if the words may hold another verb that would have to change too."""
    if pair := _TWO_VERBS.fullmatch(meaning):
        first, link, second, rest = pair.groups()
        tail = _in_tense(second + rest, tense, inflector)
        return tail and f"{inflector.verb_forms(first)[tense][0]} {link} {tail}"
    if not meaning or _HAS_MORE_VERBS.search(meaning):
        return ""
    return inflector.verb_forms(meaning)[tense][0]
