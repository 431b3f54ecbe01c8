"""Instructions that leave out how much, how often, how long, or whom to ask."""

from collections.abc import Iterator
from functools import cache, partial

from plainword.language.classes import AUXILIARIES, DETERMINERS
from plainword.language.moods import instructs, is_instruction
from plainword.language.sentence import Sentence
from plainword.language.words import Words
from plainword.lists import class_of_words
from plainword.style.fault import StyleFault
from plainword.style.mentions import is_in_quotation
from plainword.style.phrasebook import OWN, QUIET, FoundPhrase, fault_of
from plainword.style.sentences import extent_around, sentence_of
from plainword.vocabulary.kinds import DRUG, MEDICAL

_TIMES = frozenset(("time", "frequency", "clock", "times", "weekday"))
_OCCASIONS = class_of_words("occasions")
_HELPERS = class_of_words("whom-to-ask")
_URGENT = class_of_words("urgency") | {"now", "today", "quickly"}
_DOING = class_of_words("things-to-dose")
_INEXACT = frozenset(("few", "several", "many", "multiple"))
_AGES = frozenset(("aged", "age", "type", "over", "under"))


def vague_instructions(
    words: Words, found: list[FoundPhrase], style: str | None
) -> Iterator[StyleFault]:
    """A phrase is vague only in an instruction that gives no figure in its place."""
    sentence_at = cache(partial(sentence_of, words))
    for each in found:
        kind, extent = each.row.kind, extent_around(words, each.first)
        # The NHS's own pages say "drink plenty of fluids".
        if kind in (OWN, QUIET) or (kind == "plenty" and style == "nhs"):
            continue
        sentence, (start, _) = sentence_at(extent), words.span(each.first, each.stop)
        if is_in_quotation(words, start) or not _is_in_an_instruction(sentence, start):
            continue
        # "a bone, often a hip" says what is usual, and "get help setting goals" offers help.
        if _is_in_another_sense(each, words):
            continue
        if kind == "dose" and not _is_about_a_medicine(sentence):
            continue
        following = sentence_at(extent_around(words, min(extent.stop, len(words) - 1)))
        if not (_says(kind, sentence) or _goes_on_to_say(kind, following)):
            yield fault_of(each, words)


def _is_about_a_medicine(sentence: Sentence) -> bool:
    """ "Use it as needed" may be, but "use" before any other thing is not: "use a bed net"."""
    if _DOING.intersection(sentence.forms) - {"use"}:
        return True
    word = sentence.tokens[0].words.vocabulary.word
    things = [word(key) for key in sentence.keys.all if key.isalpha() and key != "use"]
    is_named = any(thing.kind & (DRUG | MEDICAL) for thing in things)
    return "use" in sentence.forms and (is_named or not any(t.classes == "n" for t in things))


def _is_in_another_sense(found: FoundPhrase, words: Words) -> bool:
    if found.row.kind == "help":
        return words.joined(found.stop) and words.keys[found.stop].endswith("ing")
    return (
        found.row.kind == "time"
        and found.stop - found.first == 1
        and ("," in words.gaps[found.first] and words.joined(found.stop))
    )


def _is_in_an_instruction(sentence: Sentence, offset: int) -> bool:
    at = next((at for at, token in enumerate(sentence.tokens) if token.offset >= offset), 0)
    clause = sentence.clause_at(at)
    if clause.first == at and at:
        # "if needed" is a clause of its own.
        return instructs(sentence)
    # "people who exercise regularly" and "it may hurt for a while" only describe.
    is_nested = not {"who", "that", "which"}.isdisjoint(sentence.keys.among(clause.first + 1, at))
    is_prompted = "sure" in sentence.keys.all or "important" in sentence.keys.all
    if is_prompted and clause.role != "condition":
        return True
    return not is_nested and (is_instruction(sentence, clause) or _opens_with_a_verb(sentence))


def _opens_with_a_verb(sentence: Sentence) -> bool:
    """One that is not among the listed commands: "Empty the bag", "Stand up", "Have a test"."""
    keys, first = sentence.keys, sentence.tokens[0]
    word = first.words.vocabulary.word(first.key)
    may_be_a_verb = first.key in ("have", "do") or (
        "v" in word.classes and word.base == word.spelling
    )
    is_alone = AUXILIARIES.isdisjoint(keys.all[1:])
    has_object = keys[1] in DETERMINERS or keys[1] in ("up", "it", "them", "now")
    return may_be_a_verb and is_alone and has_object and "?" not in keys.all


def _says(kind: str, sentence: Sentence) -> bool:
    """Whether the sentence gives what a phrase of this kind leaves out."""
    keys, text = sentence.keys, f" {sentence.text} "
    if keys.all[-1] == ":":
        return True
    if kind == "help":
        is_urgent = any(f" {cue} " in text for cue in _URGENT)
        return not _HELPERS.isdisjoint(sentence.forms) or is_urgent
    figures = [
        q for q in sentence.quantities if not q.is_implied and keys[q.first - 1] not in _AGES
    ]
    # The "a day" of "several times a day" is no figure.
    figures = [q for q in figures if _INEXACT.isdisjoint(keys.among(q.first - 3, q.stop))]
    has_time = any(quantity.dimension in _TIMES for quantity in figures) or any(
        f" {occasion} " in text for occasion in _OCCASIONS
    )
    if kind == "time":
        return has_time
    return bool(figures) or (kind == "dose" and has_time)


def _goes_on_to_say(kind: str, following: Sentence) -> bool:
    """ "Drink plenty of water. Aim for 2 litres a day." """
    if kind == "help":
        # "Get help. Your doctor can suggest a course."
        is_about_one = following.keys[0] == "your" and not _HELPERS.isdisjoint(
            following.keys.among(1, 4)
        )
        return is_about_one or (instructs(following) and not _HELPERS.isdisjoint(following.forms))
    return (
        following.keys.all[-1] != ":" and "if" not in following.keys.all and _says(kind, following)
    )
