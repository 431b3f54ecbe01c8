"""Put plain words in place of a term."""

from plainword.suggestions.articles import article_for
from plainword.suggestions.capitals import Style, in_style, style_of, style_of_place
from plainword.suggestions.fix import Fix, source_of
from plainword.suggestions.grammar import fitting_words
from plainword.suggestions.slot import Slot
from plainword.text.blocks import Change
from plainword.vocabulary.lexicon import Entry

_NAMING = frozenset("call called named term termed word".split())
_ECHO_REACH = 4
_SHORTEST_CONTENT_WORD = 4


def replacements(entry: Entry, slot: Slot) -> list[Fix]:
    """Each of an entry's plain words that can safely stand in the slot, best first."""
    if not entry.plain or not can_be_swapped(slot, entry.term):
        return []
    fitting = list(dict.fromkeys(fitting_words(entry, slot)))
    if any(echoes(plain, slot) for plain in fitting):
        return []
    style = style_of(slot) if entry.term[0].islower() else style_of_place(slot)
    return [swap(plain, slot, style)._replace(source=source_of(entry)) for plain in fitting]


def can_be_swapped(slot: Slot, term: str) -> bool:
    """Whether the term is a free word of its sentence, and not in a name or spoken of."""
    return not (
        slot.is_compounded or slot.shares_head or _is_mentioned(slot) or is_named(slot, term)
    )


def _is_mentioned(slot: Slot) -> bool:
    """Whether the sentence is about the word itself: "this is called syncope"."""
    distance = 2 if slot.before() in ("a", "an", "the") else 1
    if slot.before(distance) in _NAMING or slot.after() in ("means", "mean", "stands"):
        return True
    if (slot.before(distance + 1), slot.before(distance)) == ("known", "as"):
        return True
    # An abbreviation or a guide to saying it would be left without its term.
    return slot.is_bracketed or slot.precedes_abbreviation or slot.precedes_unknown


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
    """Whether the plain words would repeat their neighbours: "skin redness of the skin"."""
    sentence = slot.words.sentences.around(slot.first)
    keys, vocabulary = slot.words.keys, slot.vocabulary
    near = keys[max(sentence.start, slot.first - _ECHO_REACH) : slot.first]
    near += keys[slot.stop : min(sentence.stop, slot.stop + _ECHO_REACH)]
    bases = set(vocabulary.bases(near))
    return any(
        vocabulary.word(word).base in bases and vocabulary.word(word).word_class != "function"
        for word in plain.split()
        if len(word) >= _SHORTEST_CONTENT_WORD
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
