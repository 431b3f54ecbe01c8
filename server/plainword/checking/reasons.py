"""Why a term is marked or not: at length for `explain`, and in one sentence for a hover."""

from collections.abc import Iterator
from dataclasses import dataclass

from plainword.checking.checker import Checker
from plainword.detection.difficulty import difficulty
from plainword.detection.judge import PLAIN
from plainword.detection.terms import Term
from plainword.language.words import Words
from plainword.settings import LEVELS
from plainword.vocabulary.abbreviations import QUIET_KINDS
from plainword.vocabulary.kinds import MEDICAL, NAME
from plainword.vocabulary.lexicon import Entry

_MILLION = 1_000_000


@dataclass(frozen=True)
class Account:
    """What is known of a term out of context."""

    term: str
    marked: bool
    level: str
    difficulty: float
    explanations: tuple[str, ...]
    hints: tuple[str, ...]
    suggestions: tuple[str, ...]
    reasons: tuple[str, ...]


def account_of(text: str, checker: Checker) -> Account:
    """Weigh a word or phrase as if it stood alone."""
    words = Words(text, checker.vocabulary)
    vocabulary = checker.vocabulary
    _, advice = checker.survey(text, "plaintext")
    entries = tuple(map(advice.localised, _entries(words, checker)))
    terms = checker.detector.terms(words)
    parts = (part.entry for term in terms for part in (term, *term.parts) if part.entry)
    hard = [entry for entry in entries if entry.mode != "leave"] or [*map(advice.localised, parts)]
    listed = (
        vocabulary.abbreviations.get(text) if any(t.kind == "abbreviation" for t in terms) else None
    )
    return Account(
        term=text,
        marked=bool(checker.marks(advice)),
        level=checker.settings.level,
        difficulty=difficulty(text, checker.judge, checker.detector),
        explanations=tuple(dict.fromkeys(listed.readings if listed else _meanings(hard, entries))),
        hints=tuple(hint for term in terms for hint in word_part_hints(term, words, checker)),
        suggestions=tuple(dict.fromkeys(p.text for e in entries for p in e.plain)),
        reasons=tuple(_reasons(words, terms, entries, checker)),
    )


def reason_for(term: Term, words: Words) -> str:
    """Why a use of a word or phrase is marked."""
    entries = (term.entry,) if term.entry else term.senses
    form = words.vocabulary.lexicon.get(" ".join(words.keys[term.first : term.stop]))
    if term.kind == "drug":
        return "It is the name of a drug."
    if not entries:
        return f"It is a rare {'phrase' if term.parts else 'word'} that many readers will not know."
    if entries[0].register == "house":
        return "Your glossary lists it."
    if form and any(entry.mode == "leave" for entry in form.entries):
        return "Readers may take it in its everyday sense, which is not the one meant here."
    kind = "formal" if entries[0].register == "general" else "medical"
    return f"It is a {kind} term that many readers will not know."


def word_part_hints(term: Term, words: Words, checker: Checker) -> Iterator[str]:
    """What the Greek and Latin parts mean, for each medical word of a term that has no entry."""
    vocabulary = checker.vocabulary
    for part in term.parts or (term,):
        key = words.keys[part.stop - 1]
        kind = vocabulary.word(key).kind
        is_medical = kind & MEDICAL or (not kind & NAME and vocabulary.looks_medical(key))
        # After a prefix such as "non-" the parts would tell the opposite.
        if part.entry or part.kind != "word" or part.stop - part.first > 1 or not is_medical:
            continue
        parts = vocabulary.word_parts.of(key) or vocabulary.word_parts.of(vocabulary.word(key).base)
        if parts:
            yield "; ".join(f"{written}: {meaning}" for written, meaning in parts)


def _entries(words: Words, checker: Checker) -> tuple[Entry, ...]:
    for lexicon in filter(None, (checker.glossary, checker.vocabulary.lexicon)):
        form = lexicon.get(" ".join(words.keys)) or lexicon.get("".join(words.keys))
        if form and form.entries:
            return form.entries
    return ()


def _meanings(hard: list[Entry], own: tuple[Entry, ...]) -> Iterator[str]:
    return (
        e.explanation if e in own else f"{e.term}: {e.explanation}" for e in hard if e.explanation
    )


def _reasons(
    words: Words, terms: list[Term], entries: tuple[Entry, ...], checker: Checker
) -> Iterator[str]:
    if terms and all(checker.allowed.covers(term, words) for term in terms):
        yield "Your dictionary or settings allow it."
    if any(entry.register == "house" for entry in entries):
        yield "Your glossary lists it."
        return
    if kind := _kind(words, terms, checker):
        yield kind
        return
    if listing := _listing(entries, checker):
        yield listing
    if any(term.parts for term in terms):
        yield "It is a medical phrase with a hard word in it."
    if words.keys:
        key = min(words.keys, key=checker.judge.value)
        subject = "It" if len(words) == 1 else f'Its hardest word, "{key}",'
        yield _frequency(subject, key, checker)
        yield _votes(key, checker)


def _kind(words: Words, terms: list[Term], checker: Checker) -> str | None:
    kinds = {term.kind for term in terms}
    listed = checker.vocabulary.abbreviations.get(words.text)
    if kinds == {"abbreviation"}:
        return "It is an abbreviation, so it is marked unless the document spells it out."
    if listed and listed.kind in QUIET_KINDS and listed.written == words.text:
        return "It is a unit, or an abbreviation that readers know, so it is never marked."
    if kinds == {"drug"}:
        return "It is the name of a drug, so it is marked only with the mark-drug-names setting."
    if len(words) == 1 and not terms and checker.judge.level(words.keys[0]) < PLAIN:
        kind = words.records[0].kind
        if kind & (NAME | MEDICAL) == NAME or (not kind and words.is_capitalised(0)):
            return "It looks like the name of a person, a place or an organisation."
    return None


def _listing(entries: tuple[Entry, ...], checker: Checker) -> str | None:
    hard = [entry for entry in entries if entry.mode != "leave"]
    if not checker.judge.follows_lexicon:
        return "The lexicon has it, but with this model the vote alone decides." if hard else None
    if hard and hard[0].mode == "familiar":
        return "Most readers know it, so it is marked only at the strict level."
    if hard and checker.settings.level == "relaxed":
        return "The lexicon has it, but at the relaxed level it is marked only if the vote agrees."
    if hard and (len(hard) < len(entries) or all(e.cues and not e.sense for e in hard)):
        return "It has a medical or official sense, and is marked only in that, whatever the vote."
    if hard:
        return "The lexicon lists it as a medical or official term, whatever the vote."
    return "The lexicon lists it as an everyday word, whatever the vote." if entries else None


def _frequency(subject: str, key: str, checker: Checker) -> str:
    model = checker.judge.model
    _, *counts = checker.judge.row(key) or (0,)
    if not any(counts):
        return (
            f"{subject} does not occur in our counts of {' or '.join(n for n, _ in model.corpora)}."
        )
    rates = (
        f"{_rate(count * _MILLION / size)} in {name}"
        for count, (name, size) in zip(counts, model.corpora, strict=True)
    )
    return f"{subject} occurs, in every million words, {' and '.join(rates)}."


def _rate(per_million: float) -> str:
    if per_million < 1:
        return "less than once"
    return "about once" if round(per_million) == 1 else f"about {per_million:,.0f} times"


def _votes(key: str, checker: Checker) -> str:
    judge, level = checker.judge, checker.settings.level
    value = judge.value(key)
    votes, voters = judge.model.votes(value, level)
    others = ", ".join(
        f"{judge.model.votes(value, other)[0]} at {other}"
        for other in LEVELS
        if other != level and len(judge.model.thresholds) > 1
    )
    where = f" at the {level} level ({others})" if others else ""
    return f"{votes} of the model's {voters} votes call it hard{where}."
