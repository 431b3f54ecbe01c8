"""Put plain words in place of a term."""

from functools import lru_cache
from itertools import takewhile

from plainword.language.spelled import keys_in
from plainword.suggestions.articles import article_for
from plainword.suggestions.capitals import Style, in_style, style_of, style_of_place
from plainword.suggestions.fix import Fix, source_of
from plainword.suggestions.grammar import fitting_words
from plainword.suggestions.slot import Slot
from plainword.text.blocks import Change
from plainword.vocabulary.lexicon import Entry
from plainword.vocabulary.tables import Vocabulary

_NAMING = frozenset("call called named term termed word".split())
_ECHO_REACH = 4
_SHORTEST_CONTENT_WORD = 4
_TEXTS_KEPT = 1 << 12


def replacements(entry: Entry, slot: Slot) -> list[Fix]:
    """Each of an entry's plain words that can safely stand in the slot, best first."""
    if not entry.plain or not can_be_swapped(slot, entry.term):
        return []
    # "hypertension, or high blood pressure" would say the same thing twice.
    if any(_is_beside(plain.text, slot) for plain in entry.plain):
        return []
    style = style_of(slot) if entry.term[0].islower() else style_of_place(slot)
    fits = {fit.text: fit for fit in fitting_words(entry, slot) if not echoes(fit.plain.text, slot)}
    return [
        swap(text, fit.slot, style)._replace(source=source_of(entry), is_wider=fit.plain.is_wider)
        for text, fit in fits.items()
    ]


def can_be_swapped(slot: Slot, term: str) -> bool:
    """Whether the term is a free word of its sentence, and not in a name or spoken of."""
    # An abbreviation or a guide to saying it would be left without its term.
    is_needed = slot.is_bracketed or slot.precedes_abbreviation or slot.precedes_unknown
    is_tied = slot.is_compounded or slot.shares_head
    return not (is_needed or is_tied or is_mentioned(slot) or is_named(slot, term))


def is_mentioned(slot: Slot) -> bool:
    """Whether the sentence is about the word itself: "this is called syncope"."""
    distance = 2 if slot.before() in ("a", "an", "the") else 1
    if slot.before(distance) in _NAMING or slot.after() in ("means", "mean", "stands"):
        return True
    return (slot.before(distance + 1), slot.before(distance)) == ("known", "as")


def is_named(slot: Slot, term: str) -> bool:
    """Whether the term is in a name, a title or a link's target: "follow signs to Radiotherapy"."""
    words = slot.words
    if words.gaps[slot.first].endswith("[[") or words.gaps[slot.stop].startswith("]]"):
        return True
    if slot.precedes_label and not slot.is_shouted:
        return True
    if not words.is_capitalised(slot.first) or term[0].isupper():
        # "vitamin A prophylaxis" has no article to correct.
        return _follows_letter_a(slot)
    # A bracket or a quote may call for one capital, but not for the next: "[Bereavement Payment]".
    runs_on = words.spaced(slot.stop) and words.written[slot.stop].istitle()
    if runs_on and not slot.starts_sentence and not slot.is_in_title:
        return True
    return not words.sentences.capital_is_due(slot.first)


def _follows_letter_a(slot: Slot) -> bool:
    return (
        slot.before() == "a" and slot.words.written[slot.first - 1] == "A" and bool(slot.before(2))
    )


def echoes(plain: str, slot: Slot) -> bool:
    """Whether the plain words would repeat their neighbours: "skin redness of the skin".

    Items of a list may share a word, and a word that the term has too is no new echo.
    """
    words = slot.words
    new = content_of(plain, slot.vocabulary) - {
        word.base for word in words.records[slot.first : slot.stop]
    }
    near = [*map(slot.before, range(1, _ECHO_REACH + 1))]
    following = takewhile(words.joined, range(slot.stop, slot.stop + _ECHO_REACH))
    near += (words.keys[index] for index in following)
    return not new.isdisjoint(slot.vocabulary.bases(near))


def _is_beside(plain: str, slot: Slot) -> bool:
    content = content_of(plain, slot.vocabulary)
    return bool(content) and content <= slot.bases_within(_ECHO_REACH)


@lru_cache(_TEXTS_KEPT)
def content_of(text: str, vocabulary: Vocabulary) -> frozenset[str]:
    """The base forms of the words that say something: "build" and "fluid" in "builds up fluid"."""
    words = map(vocabulary.word, keys_in(text))
    return frozenset(
        word.base
        for word in words
        if word.word_class != "function" and len(word.key) >= _SHORTEST_CONTENT_WORD
    )


def swap(plain: str, slot: Slot, style: Style) -> Fix:
    """Write `plain` in the slot, and make any "a" or "an" before it agree."""
    words = slot.words
    text = in_style(plain, style)
    changes = [Change(*slot.span, text)]
    article = article_for(plain)
    if slot.before() in ("a", "an") and slot.before() != article:
        old = words.written[slot.first - 1]
        shouted = old == "AN" or (old == "A" and style == "upper")
        new = article.upper() if shouted else article.capitalize() if old[0] == "A" else article
        changes.insert(0, Change(*words.span(slot.first - 1, slot.first), new))
    return Fix("replace", text, changes)
