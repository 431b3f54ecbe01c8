"""Glosses in the very words of a term's entry, as an explain fix writes them."""

from collections.abc import Sequence

from plainword.detection.glosses.gloss import marks_before
from plainword.detection.glosses.meanings import is_a_noun
from plainword.detection.terms import Term
from plainword.language.spelled import phrase_keys
from plainword.language.words import Words
from plainword.vocabulary.dialects import Dialects
from plainword.vocabulary.lexicon import Entry

_ARTICLES = (["a"], ["an"], ["the"], ["your"])
_LINKS = (["is"], ["are"], ["not"])


def has_own_gloss(term: Term, words: Words, dialects: Dialects) -> bool:
    """Whether the entry's explanation follows the term, or its plain words come just before it."""
    entries = (term.entry,) if term.entry else term.senses
    if not entries:
        return False
    keys = words.keys
    following = marks_before(words, term.stop)
    is_after_noun = words.spaced(term.stop) and marks_before(words, term.stop + 1).startswith("(")
    if following.startswith("(") or is_after_noun:
        # The bracket may open with the term's abbreviation.
        return any(
            _same(keys[start : start + len(gloss)], gloss, dialects)
            for gloss in map(phrase_keys, map(gloss_or_plain, entries))
            for start in (term.stop, term.stop + 1)
        )
    if not following and _says_what_it_is_not(term, words, entries):
        return True
    stop = term.first - (keys[max(0, term.first - 1)] == "or")
    plain = (phrase_keys(plain.text) for entry in entries for plain in entry.plain)
    if following.startswith(")") and marks_before(words, stop).endswith("("):
        return any(_same(keys[max(0, stop - len(p)) : stop], p, dialects) for p in plain)
    return stop < term.first and any(_is_first_name(p, term, words, dialects) for p in plain)


def _is_first_name(plain: list[str], term: Term, words: Words, dialects: Dialects) -> bool:
    """As in "your kneecap or patella", and in "side or peripheral vision", which share a noun."""
    plain, stop = plain[plain[:1] in _ARTICLES :], term.first - 1
    shared = words.keys[term.first + 1 : term.stop]
    if shared and plain[-len(shared) :] == shared:
        plain = plain[: -len(shared)]
    first = stop - len(plain)
    # After a comma, the two may be items of a list.
    is_listed = "," in "".join(words.gaps[max(0, first - 1) : stop + 1])
    return first >= 0 and not is_listed and _same(words.keys[first:stop], plain, dialects)


def _says_what_it_is_not(term: Term, words: Words, entries: Sequence[Entry]) -> bool:
    """As in "Benign tumours aren't cancer", where the explanation ends in the same two words."""
    verb = term.stop + (not is_a_noun(term) and words.keys[term.stop : term.stop + 1] not in _LINKS)
    start = verb + (words.keys[verb : verb + 1] in (["is"], ["are"]))
    said = words.keys[start : start + 2]
    goes_on = words.joined(start + 2) and words.records[start + 2].word_class != "function"
    if said[:1] != ["not"] or goes_on:
        return False
    is_linked = start > verb or words.written[start].lower().startswith(("is", "are"))
    return is_linked and all(phrase_keys(entry.explanation)[-2:] == said for entry in entries)


def gloss_or_plain(entry: Entry) -> str:
    """What an explain fix puts in brackets. A team's own words are used even if they disagree."""
    if entry.register != "house":
        return entry.bracketed
    return entry.bracketed or entry.explanation or entry.plain[0].text


def _same(keys: Sequence[str], ours: list[str], dialects: Dialects) -> bool:
    return len(keys) == len(ours) > 0 and all(
        one == other or dialects.localise(one, "us") == dialects.localise(other, "us")
        for one, other in zip(keys, ours, strict=True)
    )
