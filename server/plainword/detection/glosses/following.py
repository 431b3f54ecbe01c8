"""Glosses that follow their term: "tinnitus (ringing in your ears)", "X means …"."""

import re
from collections.abc import Iterator

from plainword.detection.glosses.gloss import (
    CALLED,
    HEDGES,
    LONGEST_CLAUSE,
    LONGEST_PHRASE,
    Gloss,
    GlossForm,
    keys_of,
    marks_before,
)
from plainword.detection.glosses.meanings import is_a_noun, is_for_something
from plainword.detection.glosses.statements import kind_pointed_to
from plainword.detection.terms import Term
from plainword.language.words import Words

_POINTS_BACK = frozenset(("this", "these", "it", "they", "that"))
_WITH_A_NOUN = frozenset(("This", "These", "Such"))
_PRONOUN = f"(?:(?:which|{'|'.join(sorted(_POINTS_BACK))}) )?"
_MEANS = "(?:means?|meaning|refers to|stands for|(?:is|are) (?:short for|defined as))"
_NAME_FOR = r"(?:is|are) (?:an?|the|another) (?:\w+ )?(?:name|word|term) for"
_IS = "(?:is|are|involves?) |(?:happens?|occurs?) (?=when |where |if )"
_LINK = re.compile(
    f"(?P<named>{_PRONOUN}(?:(?:is |are )?{CALLED}|{HEDGES}{_MEANS}|{_NAME_FOR}) "
    f"|i e |in other words )|{_PRONOUN}(?:{_IS})|(?=where |in which )"
)
_IN_A_LINK = frozenset(
    form for word in re.findall("[a-z]+", _LINK.pattern) for form in (word, word.removesuffix("s"))
)
_IT_IS = re.compile("(?i)(?:it|that)['’]s|they['’]re")
_OPENS_A_DEFINITION = ("a", "an", "the", "when", "where")
_AFTER_A_COMMA = _IN_A_LINK | {"a", "an", "the", "or", "so", "we", "you", "your"}
_AFTER_ITS_NOUN = frozenset(("are", "is", "not", "that", "which"))
_BEFORE_A_SUBJECT = re.compile("(?:an? |the |your )?(?:word |term )?")
_BEFORE_A_TOPIC = re.compile("(?:in|with|during|if you have) (?:an? |the |your )?")
_DASH_OR_COLON = re.compile(r"[-–—=]{1,2}|\]?:")
# In "an enzyme called lactase" the term is only the kind of thing.
_ONLY_A_KIND = ("called", "known", "termed", "referred")
_LONGEST_FRAGMENT = 5
_LONGEST_PAIR = 3
# A gloss in the next sentence is for a term among so many last words.
_SENTENCE_REACH = 5
# "This medicine" says what it points to, and so reaches further.
_NOUN_REACH = 12
_SPEAKS_OF_IT = _POINTS_BACK | {"such", "the", "you", "your", "we"}


def may_follow(words: Words, term: Term) -> bool:
    """A quick test that most terms fail: a gloss needs a sign or a linking word before it."""
    stop, gaps = term.stop, words.gaps
    if stop == len(words.keys):
        return False
    if gaps[stop] == ", ":
        is_linked = words.keys[stop] in _AFTER_A_COMMA
    else:
        is_linked = gaps[stop] != " " or words.keys[stop] in _IN_A_LINK or "(" in gaps[stop + 1]
        # The key of "aren't" is "not". An adjective's link comes after its noun.
        is_linked = is_linked or words.keys[stop] == "not"
        if not (is_linked or is_a_noun(term)):
            is_linked = not _AFTER_ITS_NOUN.isdisjoint(words.keys[stop + 1 : stop + 2])
    return (
        is_linked
        or not _POINTS_BACK.isdisjoint(words.keys[stop : stop + _SENTENCE_REACH])
        or words.keys[stop : stop + 2] == ["in", "other"]
        or not _WITH_A_NOUN.isdisjoint(words.written[stop : stop + _NOUN_REACH])
        or is_for_something(term)
    )


def glosses_after(words: Words, term: Term) -> Iterator[Gloss]:
    """Where an explanation of `term` could be. Whether it is one is for the caller to judge."""
    first = term.stop
    if first == len(words):
        return
    marks = marks_before(words, first)
    if marks in ("(", "["):
        stop = _end_of_clause(words, first, ")]")
        start = first + (words.keys[first] == "or")
        yield _linked(words, first, ")]") or Gloss(start, stop, "bracketed")
        # "deep vein thrombosis (DVT) is a blood clot"
        if stop - first <= LONGEST_PHRASE and stop < len(words):
            yield from _in_same_sentence(words, term, stop, marks_before(words, stop)[1:])
    elif not words.hyphenated(first):
        yield from _in_same_sentence(words, term, first, marks)
    # "cognitive impairment (a problem with memory)"
    if not marks and first + 1 < len(words) and marks_before(words, first + 1) == "(":
        yield Gloss(first + 1, _end_of_clause(words, first + 1, ")"), "loose")
    if not marks:
        yield from _after_its_noun(words, term)
    yield from _in_next_sentence(words, term)
    yield from _what_it_does(words, term, marks)


def opening_gloss(words: Words, *, in_table: bool) -> Gloss | None:
    """The start of a block, as the explanation of a term that stands alone just before it."""
    if words.keys[0] in _POINTS_BACK and (linked := _linked(words, 0)):
        return linked
    stop = _end_of_clause(words, 0)
    if in_table:
        return Gloss(0, stop, "loose")
    # Under a heading, a whole sentence is more likely advice than a definition.
    is_sentence = stop > _LONGEST_FRAGMENT and words.gaps[stop].startswith(".")
    introduced = words.keys[0] in ("a", "an", "the", "when", "where")
    if is_sentence and not introduced:
        return Gloss(0, stop, "statement") if words.keys[0] in _POINTS_BACK else None
    return Gloss(0, stop, "alternative")


def _in_same_sentence(words: Words, term: Term, first: int, marks: str) -> Iterator[Gloss]:
    key = words.keys[first]
    linked = _linked(words, first) if key in _IN_A_LINK else None
    if marks == ",":
        yield from _after_a_comma(words, term, first, linked)
    elif marks == ";":
        if key in _SPEAKS_OF_IT:
            yield linked or Gloss(first, _end_of_clause(words, first), "statement")
    elif marks:
        if _DASH_OR_COLON.fullmatch(marks) and first in words.sentences.around(term.first):
            yield linked or Gloss(first, _end_of_clause(words, first), "loose")
    elif linked and key not in _ONLY_A_KIND:
        is_paired = key == "are" and _is_second_subject(words, term)
        if linked.form == "named" or key == "which" or is_paired or _is_subject(words, term):
            yield linked
    elif words.starts_entry(first) and _is_subject(words, term):
        yield Gloss(first, _end_of_clause(words, first), "alternative")


def _after_a_comma(words: Words, term: Term, first: int, linked: Gloss | None) -> Iterator[Gloss]:
    key = words.keys[first]
    if linked and key not in ("is", "are", "it", "they"):
        yield linked._replace(stop=_end_of_clause(words, linked.first, ",;"))
    elif key in _SPEAKS_OF_IT | {"a", "an"} and _opens_its_sentence(words, term):
        yield Gloss(first, _end_of_clause(words, first), "statement")
    elif key in ("a", "an", "the", "or"):
        yield from _in_apposition(words, term, first)
    elif key == "so" and first + 1 < len(words) and words.keys[first + 1] in _SPEAKS_OF_IT:
        yield Gloss(first + 1, _end_of_clause(words, first + 1), "statement")


def _after_its_noun(words: Words, term: Term) -> Iterator[Gloss]:
    """As in "orthodontic treatment, which straightens your teeth"."""
    which = term.stop + 1
    if is_a_noun(term) or which + 1 >= words.sentences.around(term.first).stop:
        return
    if words.keys[which] in ("which", "that") and marks_before(words, which) in ("", ","):
        stop = _end_of_clause(words, which + 1, ",;")
        linked = _linked(words, which, ",;")
        first = linked.first if linked and linked.form == "named" else which + 1
        yield Gloss(first, stop, "statement")


def _in_apposition(words: Words, term: Term, first: int) -> Iterator[Gloss]:
    stop = _end_of_clause(words, first, ",;")
    # In "fever, a cough, or a rash" the commas make a list.
    goes_on = stop < len(words) and words.keys[stop] in ("or", "and")
    if marks_before(words, term.first) != "," and not goes_on:
        alternative = words.keys[first] == "or"
        yield Gloss(first + alternative, stop, "alternative" if alternative else "loose")


def _in_next_sentence(words: Words, term: Term) -> Iterator[Gloss]:
    first = words.sentences.around(term.first).stop
    between = first - term.stop
    if not 0 <= between < _NOUN_REACH or first == len(words):
        return
    rewords = words.keys[first : first + 3] == ["in", "other", "words"]
    if (rewords or words.keys[first] in _POINTS_BACK) and (linked := _linked(words, first)):
        # With words in between, "this" may well point at something else.
        is_astray = words.keys[first] == "it" and _is_in_a_list(words, term)
        if between < _SENTENCE_REACH and not is_astray:
            yield linked._replace(form="loose") if between else linked
        return
    # "During this test we take"
    first += words.keys[first : first + 2] in (["during", "this"], ["in", "this"])
    key = words.keys[first]
    is_tied = not between and (key in _SPEAKS_OF_IT or key in ("a", "an")) and key != "the"
    if _names_a_kind(words, first) or (is_tied and not _is_in_a_list(words, term)):
        yield Gloss(first, _end_of_clause(words, first), "statement")


def _names_a_kind(words: Words, first: int) -> bool:
    """As "this test" and "this type of medicine" do."""
    if words.keys[first] not in ("this", "these", "such", "the"):
        return False
    return kind_pointed_to(words, Gloss(first, len(words), "statement")) is not None


def _is_in_a_list(words: Words, term: Term) -> bool:
    """After "asthma and emphysema", "it" is neither of them."""
    beside = words.keys[max(0, term.first - 1) : term.first] + words.keys[term.stop : term.stop + 1]
    return "and" in beside or "or" in beside


def _opens_its_sentence(words: Words, term: Term) -> bool:
    """As in "During a biopsy, we"."""
    start = max(words.sentences.around(term.first).start, term.first - LONGEST_PHRASE)
    return _BEFORE_A_TOPIC.fullmatch(keys_of(words, start, term.first)) is not None


def _what_it_does(words: Words, term: Term, marks: str) -> Iterator[Gloss]:
    """As in "a beta blocker, which slows your heart" and "Beta blockers slow your heart"."""
    if marks not in ("", ",") or not (is_for_something(term) or words.keys[term.stop] == "which"):
        return
    first = term.stop + (words.keys[term.stop : term.stop + 2] == ["used", "to"])
    first += words.keys[first] in ("which", "that", "to")
    is_said_of_it = first > term.stop or (not marks and _is_subject(words, term))
    if is_said_of_it and first in words.sentences.around(term.first):
        yield Gloss(first, _end_of_clause(words, first, ",;"), "statement")


def _is_subject(words: Words, term: Term) -> bool:
    start = max(words.sentences.around(term.first).start, term.first - LONGEST_PHRASE)
    leading = keys_of(words, start, term.first)
    return words.starts_entry(term.first) or _BEFORE_A_SUBJECT.fullmatch(leading) is not None


def _is_second_subject(words: Words, term: Term) -> bool:
    """As in "Colonoscopy and sigmoidoscopy are tests that"."""
    before = words.keys[words.sentences.around(term.first).start : term.first]
    return 1 < len(before) <= _LONGEST_PAIR and before[-1] == "and"


def _linked(words: Words, first: int, closers: str = ";") -> Gloss | None:
    """The gloss after linking words such as "which means", if they stand at `first`."""
    after = words.keys[first + 1] if first + 1 < len(words) else ""
    if after in _OPENS_A_DEFINITION and _IT_IS.fullmatch(words.written[first]):
        return Gloss(first + 1, _end_of_clause(words, first + 1, closers), "defined")
    link = words.keys[first] in _IN_A_LINK and _LINK.match(
        keys_of(words, first, first + LONGEST_PHRASE)
    )
    if not link or (start := first + link[0].count(" ")) == len(words):
        return None
    form: GlossForm = "named" if link["named"] else "defined"
    if "involve" in link[0] and not words.keys[start].endswith("ing"):
        # "involves taking out" says what is done; "involves a night on the ward" does not.
        form = "alternative"
    return Gloss(start, _end_of_clause(words, start, closers), form)


def _end_of_clause(words: Words, first: int, closers: str = ";") -> int:
    stop = min(words.sentences.around(first).stop, first + LONGEST_CLAUSE)
    for index in range(first + 1, stop):
        gap = words.gaps[index]
        if gap != " " and (words.starts_entry(index) or any(mark in gap for mark in closers)):
            return index
    return stop
