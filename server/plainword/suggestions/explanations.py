"""Keep a term, and put plain words beside it."""

import re

from plainword import thresholds
from plainword.detection.glosses.own import gloss_or_plain
from plainword.language.classes import NEGATORS
from plainword.language.spelled import readable
from plainword.suggestions.capitals import in_style
from plainword.suggestions.fix import Fix, source_of
from plainword.suggestions.grammar import BEFORE_A_NOUN, is_used_as_a_verb
from plainword.suggestions.noun_phrases import lone_noun_after
from plainword.suggestions.replacements import content_of, is_mentioned, is_named
from plainword.suggestions.slot import Slot
from plainword.text.blocks import Change
from plainword.vocabulary.lexicon import Entry

_REACH = 15
_LONGEST_INTERRUPTION = 3
_DEFINES = re.compile(r"(?:is |are |,)(?:an?|the)\b|refers to|means\b|,which is")


def plain_words_first(replacement: Fix, entry: Entry, slot: Slot) -> Fix | None:
    """As in "high blood pressure (hypertension)"."""
    if not _has_room(slot) or slot.words.gaps[slot.stop].lstrip().startswith("("):
        return None
    if " " in replacement.text and _is_negated(entry, slot):
        return None
    # In "an injection under the skin (subcutaneous)" the bracket would seem to name the skin.
    if replacement.changes[-1].end != slot.span[1]:
        return None
    term = readable(slot.words.text[slice(*slot.span)])
    if entry.term.islower() and not term.isupper() and not slot.is_in_title:
        term = term.lower()
    return replacement.explaining(f"{replacement.text} ({term})")


def term_first(entry: Entry, slot: Slot) -> Fix | None:
    """As in "embolism (a blocked blood vessel)"."""
    words = slot.words
    gloss = gloss_of(entry, slot)
    if not gloss or is_named(slot, entry.term) or slot.is_bracketed or _is_other_class(entry, slot):
        return None
    if slot.shares_head or _is_negated(entry, slot) or _is_already_said(gloss, slot):
        return None
    if not _has_room(slot) or slot.precedes_unknown:
        return None
    term = readable(words.text[slice(*slot.span)])
    following = words.gaps[slot.stop]
    if _precedes_own_abbreviation(slot):
        _, end = words.span(slot.stop, slot.stop + 1)
        added = f", {gloss}"
        text, change = f"{term} ({words.written[slot.stop]}{added})", Change(end, end, added)
    elif _reads_better_behind(gloss, entry, slot) and (noun := lone_noun_after(slot)):
        end = noun.span[1]
        text = f"{term} {words.written[noun.first]} ({gloss})"
        change = Change(end, end, f" ({gloss})")
    elif following.lstrip("\"”’' \n").startswith("(") or _runs_on(gloss, entry, slot):
        return None
    else:
        end = slot.span[1] + (following[:1] in ('"', "”", "’", "'") and slot.is_quoted)
        text, change = f"{term} ({gloss})", Change(end, end, f" ({gloss})")
    return Fix("explain", text, [change], source_of(entry))


def with_gloss(long_form: Fix, entry: Entry, slot: Slot) -> Fix:
    """As in "electrocardiogram (ECG, a test of the heart's rhythm)"."""
    return long_form.explaining(f"{long_form.text.removesuffix(')')}, {gloss_of(entry, slot)})")


def gloss_of(entry: Entry, slot: Slot) -> str:
    """An entry's meaning as it would stand in brackets at a slot."""
    gloss = in_style(gloss_or_plain(entry), "upper" if slot.is_shouted else "lower")
    return gloss.replace("'", "’") if "’" in slot.words.text else gloss


def _has_room(slot: Slot) -> bool:
    """A bracket cannot go inside "embolism-related" or before the "'s" of a possessive."""
    slashed = "/" in (slot.words.gaps[slot.stop], slot.words.gaps[slot.first])
    return not (slot.is_compounded or slashed or slot.is_possessive(slot.stop - 1))


def _is_other_class(entry: Entry, slot: Slot) -> bool:
    """A noun's explanation does not fit "may haemorrhage", nor a verb's "your endeavours"."""
    if entry.pos == "noun":
        return is_used_as_a_verb(slot)
    return entry.pos == "verb" and slot.before() in BEFORE_A_NOUN and not slot.precedes_noun


def _reads_better_behind(gloss: str, entry: Entry, slot: Slot) -> bool:
    """As in "anemic patients (with too few red blood cells)" and "CT scan (an X-ray scan)"."""
    if entry.pos == "adjective":
        return gloss.count(" ") >= _LONGEST_INTERRUPTION or gloss.startswith(("with ", "without "))
    return slot.vocabulary.word(slot.after()).base in content_of(gloss, slot.vocabulary)


def _is_already_said(gloss: str, slot: Slot) -> bool:
    """Most of its words are in the sentence; or some are, and the sentence defines the term."""
    content = content_of(gloss, slot.vocabulary)
    said = content & slot.bases_within(_REACH)
    if len(said) > 1 and len(said) >= thresholds.ALREADY_SAID * len(content):
        return True
    words = slot.words
    following = words.gaps[slot.stop].strip() + " ".join(words.keys[slot.stop : slot.stop + 2])
    return bool(said) and (is_mentioned(slot) or _DEFINES.match(following) is not None)


def _precedes_own_abbreviation(slot: Slot) -> bool:
    """In "deep vein embolism (DVE)" the bracket belongs to more than "embolism"."""
    words = slot.words
    return (
        slot.precedes_abbreviation
        and words.gaps[slot.stop + 1].startswith(")")
        and words.keys[slot.stop][0] == words.keys[slot.first][0]
    )


def _is_negated(entry: Entry, slot: Slot) -> bool:
    """In "not progressing (getting worse)" the bracket could be read as covering the "not"."""
    return slot.before() in NEGATORS and entry.pos not in ("noun", "plural")


def _runs_on(gloss: str, entry: Entry, slot: Slot) -> bool:
    """As in "an analgesic (a medicine for pain) medicine"."""
    following = slot.vocabulary.word(slot.after()).base
    named = slot.vocabulary.bases(gloss.lower().split()[:3])
    return entry.pos == "noun" and slot.precedes_noun and following in named
