"""Words that label or blame a person: "diabetics", "addict", "non-compliant"."""

from collections.abc import Iterator

from plainword.language.classes import DETERMINERS, FUNCTION_WORDS
from plainword.language.words import Words
from plainword.style.fault import StyleFault
from plainword.style.mentions import is_mentioned
from plainword.style.phrasebook import OWN, QUIET, FoundPhrase, fault_of


def labels_in(words: Words, found: list[FoundPhrase]) -> Iterator[StyleFault]:
    """Quotations and names are left as they are."""
    for each in found:
        if each.row.kind not in (OWN, QUIET) and not is_mentioned(words, each.first, each.stop):
            may_fix = each.row.kind != "group" or _stands_alone(words, each)
            yield fault_of(
                each, words, may_fix=may_fix and not words.sentences.is_title(each.first)
            )


def _stands_alone(words: Words, found: FoundPhrase) -> bool:
    """ "people with diabetes" cannot go into "type 2 diabetics" or "diabetics' feet"."""
    first, stop = found.first, found.stop
    if words.gaps[stop].startswith(("'", "’")) or not words.written[stop - 1].isalpha():
        return False
    if words.hyphenated(stop) or words.hyphenated(first):
        return False
    # "the elderly and infirm" shares its "the".
    if words.keys[first] == "the" and (
        words.gaps[stop].startswith(",") or words.keys[stop : stop + 1] in (["and"], ["or"])
    ):
        return False
    if not words.joined(first):
        return True
    before = words.keys[first - 1]
    is_counted = before in DETERMINERS or before in ("many", "most", "all")
    return is_counted or before in FUNCTION_WORDS or words.word_class(first - 1) == "verb"
