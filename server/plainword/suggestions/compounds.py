"""An entry for an unlisted phrase, put together from those of its words."""

from collections.abc import Callable

from plainword.detection.judge import STANDARD
from plainword.detection.phrases import is_a_condition
from plainword.suggestions.articles import article_for
from plainword.suggestions.grammar import has_a_tail
from plainword.suggestions.occurrence import Occurrence
from plainword.vocabulary.lexicon import Entry, Plain
from plainword.vocabulary.tables import Vocabulary


def composed(occurrence: Occurrence, localised: Callable[[Entry], Entry]) -> Entry | None:
    """ "Recurrent pyrexia" is "repeated fever". A disease keeps its name, and is only explained."""
    term, words = occurrence.term, occurrence.words
    pieces = _pieces(occurrence, localised)
    # In "atypical femur fracture" it is not the femur that is atypical.
    if not pieces or occurrence.slot.precedes_noun:
        return None
    *modifiers, head = pieces
    if isinstance(head, str):
        is_plural = words.tag(term.stop - 1).endswith("S")
        heads = [Plain(head, use) for use in (("",) if is_plural else ("mass", "count"))]
    else:
        heads = list(head.plain) if head.pos in ("noun", "plural") else []
    wholes = (
        _described(noun, modifiers, words.vocabulary, is_kept=noun.text == head) for noun in heads
    )
    if not (plain := tuple(filter(None, wholes))):
        return None
    first = plain[0]
    gloss = f"{article_for(first.text)} {first.text}" if first.use == "count" else first.text
    kept = () if is_a_condition(words, term) else plain
    mode = "replace" if kept else "explain"
    return Entry(term.name, "noun", mode, kept, gloss, (), (), "medical", None, "")


def _pieces(occurrence: Occurrence, localised: Callable[[Entry], Entry]) -> list[Entry | str]:
    """An entry for each hard term in the phrase, and the plain words between; none if one lacks."""
    term, words = occurrence.term, occurrence.words
    hard = [part for part in term.parts if part.level <= STANDARD]
    entries = {part.first: (part.stop, localised(part.entry)) for part in hard if part.entry}
    is_spaced = all(map(words.spaced, range(term.first + 1, term.stop)))
    if not (is_spaced and 0 < len(entries) == len(hard)):
        return []
    pieces: list[Entry | str] = []
    at = term.first
    while at < term.stop:
        word = words.written[at]
        at, piece = entries.get(at, (at + 1, word.lower() if word.istitle() else word))
        pieces.append(piece)
    return pieces


def _described(
    noun: Plain, modifiers: list[Entry | str], vocabulary: Vocabulary, *, is_kept: bool
) -> Plain | None:
    """Each modifier goes before the noun, or one of them behind it."""
    text, is_wider = noun.text, noun.is_wider
    # "heart surgeon" and "kidney problems" read; "liver production" is not "hepatic synthesis".
    takes_any = is_kept or text in ("problem", "problems")
    for modifier in reversed(modifiers):
        if isinstance(modifier, str):
            text = f"{modifier} {text}"
            continue
        places = ("", "before", "behind") if takes_any else ("",)
        fitting = (p for p in modifier.plain if p.place in places and _fits(p, text))
        if modifier.pos != "adjective" or not (plain := next(fitting, None)):
            return None
        if plain.place == "behind":
            tail = plain.text if noun.use else vocabulary.inflector.after_a_plural(plain.text)
            text = f"{text} {tail}"
        else:
            text = f"{plain.text} {text}"
        is_wider |= plain.is_wider
    said = text.replace("-", " ").split()
    is_echo = len(set(vocabulary.bases(said))) < len(said)
    return None if is_echo else noun._replace(text=text, is_wider=is_wider)


def _fits(plain: Plain, noun: str) -> bool:
    if plain.place == "behind":
        return not has_a_tail(noun)
    return " " not in noun if plain.place else not has_a_tail(plain.text)
