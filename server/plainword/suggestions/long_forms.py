"""Write out an abbreviation in one of its readings."""

from plainword.suggestions.capitals import style_of_place
from plainword.suggestions.fix import Fix
from plainword.suggestions.grammar import has_determiner
from plainword.suggestions.replacements import can_be_swapped, echoes, swap
from plainword.suggestions.slot import Slot
from plainword.text.blocks import Change
from plainword.vocabulary.abbreviations import SHORTHAND_KINDS, Abbreviation

# Before these, a disease's abbreviation often stands for something else: "IBD deficiency".
_MOLECULAR = frozenset("deficiency enzyme gene protein".split())
_BODIES_AND_LAWS = frozenset(
    "Act Administration Agency College Commission Committee Institute Institutes Regulation".split()
)


def long_form(listed: Abbreviation, reading: str, slot: Slot, *, is_sure: bool) -> Fix | None:
    """Shorthand that `is_sure` is replaced. All else stays, in brackets after its long form."""
    words = slot.words
    written = words.text[slice(*slot.span)]
    bare = written.replace(".", "")
    is_plural = bare == listed.written + "s"
    # In another letter case it may be another abbreviation, unless the list has those too.
    if not (is_plural or bare == listed.written or (listed.readings[1:] and bare.isupper())):
        return None
    reading = slot.vocabulary.inflector.plurals(reading)[0] if is_plural else reading
    attached = {words.gaps[slot.first][-1:], words.gaps[slot.stop][:1]} & set("/+=(")
    if attached or not can_be_swapped(slot, listed.written) or echoes(reading, slot):
        return None
    if slot.vocabulary.word(slot.after()).base in _MOLECULAR:
        return None
    style = style_of_place(slot)
    if listed.kind in SHORTHAND_KINDS and is_sure:
        return _without_last_dot(swap(reading, slot, style), slot) if not is_plural else None
    if (
        "." in written
        or slot.is_possessive(slot.stop - 1)
        or words.gaps[slot.stop].lstrip().startswith("(")
    ):
        return None
    fix = swap(f"the {reading}" if _needs_the(reading, slot) else reading, slot, style)
    return fix.explaining(f"{fix.text} ({written})")


def _needs_the(reading: str, slot: Slot) -> bool:
    """We write "ask NICE", but "ask the National Institute for …"."""
    is_body = not _BODIES_AND_LAWS.isdisjoint(reading.split())
    return is_body and not (has_determiner(slot) or slot.precedes_noun or slot.is_label)


def _without_last_dot(fix: Fix, slot: Slot) -> Fix:
    """The last dot of "b.i.d." stays only if it ends the sentence too."""
    words = slot.words
    dotted = slot.stop - slot.first > 1 and words.gaps[slot.stop - 1] == "."
    following = words.gaps[slot.stop]
    goes_on = slot.stop in words.sentences.around(slot.first) or following[1:2] in tuple(",;:).")
    if not (dotted and following.startswith(".") and goes_on):
        return fix
    *article, (start, end, text) = fix.changes
    return fix._replace(changes=[*article, Change(start, end + 1, text)])
