"""Turn a team's glossary into a lexicon, guessing the grammar that its rows do not state."""

from collections.abc import Iterable, Sequence

from plainword.language.spelled import keys_in
from plainword.language.words import Words
from plainword.training.glossary_source import HouseEntry
from plainword.training.lexicon_builder import build_lexicon
from plainword.training.lexicon_source import HOUSE_SOURCE, Row
from plainword.vocabulary.kinds import NAME
from plainword.vocabulary.lexicon import Entry, Lexicon
from plainword.vocabulary.tables import Vocabulary

_SAMPLED = 200


def build_glossary(entries: Iterable[HouseEntry], vocabulary: Vocabulary) -> Lexicon:
    """A term covers its inflections, and the other spellings that our own lexicon knows."""
    rows = (_row(entry, vocabulary) for entry in entries)
    return Lexicon(build_lexicon(((row, "house") for row in rows), vocabulary.inflector))


def are_one_term(vocabulary: Vocabulary, names: list[str]) -> bool:
    """As "dyspnoea" and "dyspnea" are."""
    return len({vocabulary.name_of(keys_in(name)) for name in names}) == 1


def looks_backwards(entries: Sequence[HouseEntry], vocabulary: Vocabulary) -> bool:
    """Whether most rows would swap a plain word for one of our jargon terms."""

    def is_jargon(text: str) -> bool:
        form = vocabulary.lexicon.get(" ".join(keys_in(text)))
        return bool(form and any(entry.mode == "replace" for entry in form.entries))

    swaps = [(is_jargon(e.term), is_jargon(e.plain[0])) for e in entries[:_SAMPLED] if e.plain]
    return 2 * swaps.count((False, True)) > len(swaps)


def _row(entry: HouseEntry, vocabulary: Vocabulary) -> Row:
    term = _in_lower_case(entry.term, vocabulary)
    # In lower case, "Gov.Uk" would be an address, which holds no word.
    term = term if keys_in(term) else entry.term
    plain = [_in_lower_case(words, vocabulary) for words in entry.plain]
    explanation = _in_lower_case(
        entry.explanation.removesuffix(".") or entry.explanation, vocabulary
    )
    keys = keys_in(term)
    form = vocabulary.lexicon.get(" ".join(keys))
    ours = next(iter(form.entries), None) if form else None
    pos = _part_of_speech(term, plain, ours, vocabulary)
    if pos == "noun":
        plain = [shape for words in plain for shape in _noun_shapes(words, ours)]
    elif (
        pos == "adjective" and ours and {p.place for p in ours.plain} & {"", "before"} == {"before"}
    ):
        plain = [f"{words} *" for words in plain]
    spellings = {" ".join(vocabulary.word(key).spelling for key in keys)}
    spellings.update(vocabulary.dialects.spellings(" ".join(keys)))
    spellings.discard(" ".join(keys))
    mode = "replace" if plain else "explain"
    return Row(
        term, tuple(sorted(spellings)), pos, mode, tuple(plain), explanation, "", "", (), (),
        HOUSE_SOURCE,
    )  # fmt: skip


def _in_lower_case(text: str, vocabulary: Vocabulary) -> str:
    """Spreadsheets start each cell with a capital, and people type Title Case and CAPITALS."""
    words = Words(text, vocabulary)
    kinds = [word.kind for word in words.records]
    shouted = text.isupper() and len(text) > len("SARS-CoV") and all(kinds)
    if shouted or (text.istitle() and all(kind and not kind & NAME for kind in kinds)):
        return text.lower()
    first = words.written[0] if kinds else ""
    is_word = first == "A" or (first.istitle() and first[1:].islower() and kinds[0] != NAME)
    return text.replace(first, first.lower(), 1) if is_word and kinds[0] | (first == "A") else text


def _part_of_speech(term: str, plain: list[str], ours: Entry | None, vocabulary: Vocabulary) -> str:
    keys = keys_in(term)
    if not term[-1].isalnum() or (term.isupper() and not any(map(_has_article, plain))):
        return "other"
    head = keys[0] if vocabulary.word(keys[-1]).word_class == "function" else keys[-1]
    pos = ours.pos if ours else vocabulary.word(head).word_class or "noun"
    # "analgesics" and "commenced" are not to be inflected again.
    if vocabulary.word(head).base != vocabulary.word(head).spelling or pos == "function":
        return "plural" if pos in ("noun", "plural") else "other"
    if pos == "verb" and head != keys[0]:
        return "noun"
    return pos


def _has_article(words: str) -> bool:
    return words.startswith(("a ", "an "))


def _noun_shapes(words: str, ours: Entry | None) -> list[str]:
    """With no article, the words are countable where the term is."""
    if _has_article(words):
        return [words]
    counted = {p.use == "count" for p in ours.plain if p.text == words} if ours else set()
    return [f"a {words}" if count else words for count in sorted(counted or {False, True})]
