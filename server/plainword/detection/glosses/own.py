"""Glosses in the very words of a term's entry, as an explain fix writes them."""

from collections.abc import Sequence

from plainword.detection.glosses.gloss import marks_before
from plainword.detection.terms import Term
from plainword.language.spelled import phrase_keys
from plainword.language.words import Words
from plainword.vocabulary.dialects import Dialects


def has_own_gloss(term: Term, words: Words, dialects: Dialects) -> bool:
    """Whether brackets hold the entry's explanation after the term, or the term after its words."""
    if not (entry := term.entry):
        return False
    keys = words.keys
    following = marks_before(words, term.stop)
    if following.startswith("("):
        gloss = phrase_keys(entry.gloss or entry.explanation or entry.plain[0].text)
        # The bracket may open with the term's abbreviation.
        starts = (term.stop, term.stop + 1)
        return any(_same(keys[start : start + len(gloss)], gloss, dialects) for start in starts)
    if following.startswith(")") and marks_before(words, term.first).endswith("("):
        plain = (phrase_keys(plain.text) for plain in entry.plain)
        return any(
            _same(keys[max(0, term.first - len(p)) : term.first], p, dialects) for p in plain
        )
    return False


def _same(keys: Sequence[str], ours: list[str], dialects: Dialects) -> bool:
    return len(keys) == len(ours) > 0 and all(
        one == other or dialects.localise(one, "us") == dialects.localise(other, "us")
        for one, other in zip(keys, ours, strict=True)
    )
