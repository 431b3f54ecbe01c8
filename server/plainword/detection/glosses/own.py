"""Glosses in the very words of a term's entry, as an explain fix writes them."""

from collections.abc import Sequence

from plainword.detection.glosses.gloss import marks_before
from plainword.detection.terms import Term
from plainword.language.spelled import phrase_keys
from plainword.language.words import Words
from plainword.vocabulary.dialects import Dialects
from plainword.vocabulary.lexicon import Entry


def has_own_gloss(term: Term, words: Words, dialects: Dialects) -> bool:
    """Whether brackets hold the entry's explanation after the term, or the term after its words."""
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
    if following.startswith(")") and marks_before(words, term.first).endswith("("):
        plain = (phrase_keys(plain.text) for entry in entries for plain in entry.plain)
        return any(
            _same(keys[max(0, term.first - len(p)) : term.first], p, dialects) for p in plain
        )
    return False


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
