"""Replacements for a term, as changes to its block's prose."""

from typing import NamedTuple

from plainword.detection.judge import STANDARD
from plainword.detection.terms import Term
from plainword.suggestions.articles import article_for
from plainword.suggestions.capitals import Style, in_style, style_of
from plainword.suggestions.grammar import fitting_words
from plainword.suggestions.slot import Slot
from plainword.text.blocks import GAP
from plainword.text.rewriting import Change
from plainword.text.words import Words
from plainword.vocabulary.forms import WordForms

_NAMING = frozenset("call called named term termed word".split())
_ECHO_REACH = 4
_SHORTEST_CONTENT_WORD = 4


class Replacement(NamedTuple):
    """New words for a term, and every change that they take."""

    text: str
    changes: list[Change]


def replacements(words: Words, terms: list[Term], forms: WordForms) -> dict[int, list[Replacement]]:
    """What can safely stand in place of each of a block's terms, by its first word's index."""
    hard = [term for term in terms if term.level <= STANDARD]
    touching = {term.first for term in hard} & {term.stop for term in hard}
    result = {}
    for term in terms:
        if not term.entry or not term.entry.plain:
            continue
        # Two hard terms side by side are often one name: "junctional tachycardia".
        if term.entry.pos not in ("verb", "other") and any(
            edge in touching and words.spaced(edge) for edge in (term.first, term.stop)
        ):
            continue
        slot = Slot(words, forms, term.first, term.stop)
        style = style_of(words, term.first, term.stop)
        if not _is_compounded(slot) and not _is_mentioned(slot) and not _is_named(slot, style):
            fitting = fitting_words(term.entry, slot)
            if not any(_echoes(plain, slot) for plain in fitting):
                result[term.first] = [_replacement(plain, slot, style) for plain in fitting]
    return result


def _is_compounded(slot: Slot) -> bool:
    return slot.words.hyphenated(slot.first) or slot.words.hyphenated(slot.stop)


def _is_mentioned(slot: Slot) -> bool:
    """Whether the sentence is about the word itself: "this is called syncope"."""
    distance = 2 if slot.before() in ("a", "an", "the") else 1
    if slot.before(distance) in _NAMING or slot.after() in ("means", "mean"):
        return True
    if (slot.before(distance + 1), slot.before(distance)) == ("known", "as"):
        return True
    words = slot.words
    before, after = words.gaps[slot.first], words.gaps[slot.stop]
    if before.endswith("(") and after.startswith(")"):
        return True
    # An abbreviation or a guide to saying it would be left without its term.
    following = words.written[slot.stop] if slot.stop < len(words) else ""
    return (after.strip() == "(" and following[:2].isupper()) or after.startswith(" " + GAP)


def _is_named(slot: Slot, style: Style) -> bool:
    """Whether the term is in a name, a title or a link's target: "follow signs to Radiotherapy"."""
    words = slot.words
    if words.gaps[slot.first].endswith("[[") or words.gaps[slot.stop].startswith("]]"):
        return True
    if style == "lower":
        # "vitamin A prophylaxis" has no article to correct.
        return _follows_letter_a(slot)
    return not words.sentences.capital_is_due(slot.first)


def _follows_letter_a(slot: Slot) -> bool:
    return (
        slot.before() == "a" and slot.words.written[slot.first - 1] == "A" and bool(slot.before(2))
    )


def _echoes(plain: str, slot: Slot) -> bool:
    """Whether the plain words would repeat their neighbours: "skin redness of the skin"."""
    sentence = slot.words.sentences.around(slot.first)
    keys = slot.words.keys
    near = keys[max(sentence.start, slot.first - _ECHO_REACH) : slot.first]
    near += keys[slot.stop : min(sentence.stop, slot.stop + _ECHO_REACH)]
    return any(
        word in near and slot.forms.word_class(word) != "function"
        for word in plain.split()
        if len(word) >= _SHORTEST_CONTENT_WORD
    )


def _replacement(plain: str, slot: Slot, style: Style) -> Replacement:
    words = slot.words
    text = in_style(plain, style)
    changes = [Change(*words.span(slot.first, slot.stop), text)]
    article = article_for(plain)
    if slot.before() in ("a", "an") and slot.before() != article:
        old = words.written[slot.first - 1]
        shouted = old == "AN" or (old == "A" and style == "upper")
        new = article.upper() if shouted else article.capitalize() if old[0] == "A" else article
        changes.insert(0, Change(*words.span(slot.first - 1, slot.first), new))
    return Replacement(text, changes)
