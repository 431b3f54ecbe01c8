"""Compile the lexicon's rows into a table of every form, with plain words inflected to match."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from plainword.errors import PlainwordError
from plainword.storage.table import Table
from plainword.text.words import Words, fold
from plainword.training.inflection import Inflector
from plainword.training.lexicon_source import Row
from plainword.vocabulary.lexicon import JARGON_CUE, Entry, Form, Plain

Inflected = Iterator[tuple[str, list[Plain]]]


def build_lexicon(
    rows: Iterable[Row], inflector: Inflector, groups: Mapping[str, Sequence[str]]
) -> Table[Form]:
    """Build the table that `Lexicon` reads. A cue `@name` stands for the words in `groups`."""
    listed: dict[str, list[Entry]] = {}
    inflected: dict[str, list[Entry]] = {}
    for row in rows:
        cues, unless = _cue_keys(row.cues, groups), _cue_keys(row.unless, groups)
        for spelling in (row.term, *row.spellings):
            for form, plain in _forms(spelling, row, inflector):
                entry = Entry(
                    row.term, row.pos, row.mode, tuple(plain), row.explanation, cues, unless
                )
                for written in dict.fromkeys((form, form.replace("-", ""))):
                    entries = listed if form == spelling else inflected
                    same_form = entries.setdefault(" ".join(Words(written).keys), [])
                    if entry not in same_form:
                        same_form.append(entry)
    # A form with a row of its own ("contraindicated") is not also an inflection of another row.
    terms = inflected | listed
    starts = {key[:end] for key in terms for end, letter in enumerate(key) if letter == " "}
    forms = {key: Form(tuple(terms.get(key, ())), key in starts) for key in terms.keys() | starts}
    return Table.of(forms)


def _cue_keys(cues: Iterable[str], groups: Mapping[str, Sequence[str]]) -> tuple[str, ...]:
    keys: set[str] = set()
    for cue in cues:
        if cue == JARGON_CUE:
            keys.add(cue)
        elif not cue.startswith("@"):
            keys.add(fold(cue))
        elif cue[1:] in groups:
            keys.update(map(fold, groups[cue[1:]]))
        else:
            raise PlainwordError(f"the lexicon names the cue group {cue}, which does not exist")
    return tuple(sorted(keys))


def _forms(spelling: str, row: Row, inflector: Inflector) -> Inflected:
    if row.pos == "noun":
        yield from _noun_forms(spelling, row, inflector)
    elif row.pos == "verb":
        yield from _verb_forms(spelling, row, inflector)
    elif row.pos == "adjective" and row.mode == "leave" and spelling.endswith("y"):
        yield from ((spelling[:-1] + ending, []) for ending in ("y", "ier", "iest", "iness"))
    else:
        yield (
            spelling,
            [Plain(p.removesuffix(" *"), "attributive" if p[-1] == "*" else "") for p in row.plain],
        )


def _noun_forms(spelling: str, row: Row, inflector: Inflector) -> Inflected:
    singular = [
        Plain(plain.partition(" ")[2], "count")
        if plain.startswith(("a ", "an "))
        else Plain(plain, "mass")
        for plain in row.plain
    ]
    yield spelling, singular
    plural = [Plain(inflector.plurals(text)[0], "") for text, use in singular if use == "count"]
    for form in inflector.plurals(spelling):
        yield form, plural


def _verb_forms(spelling: str, row: Row, inflector: Inflector) -> Inflected:
    yield spelling, [Plain(plain, "") for plain in row.plain]
    tenses_of: dict[str, list[str]] = {}
    for tense, forms in inflector.verb_forms(spelling).items():
        for form in forms:
            tenses_of.setdefault(form, []).append(tense)
    for form, tenses in tenses_of.items():
        matching: list[Plain] = []
        for plain in map(inflector.verb_forms, row.plain):
            # "commenced" is "started" either way, but "began" or "begun".
            by_tense = [Plain(plain[tense][0], tense) for tense in tenses]
            alike = len({text for text, _ in by_tense}) == 1
            matching += [Plain(by_tense[0].text, "")] if alike else by_tense
        if form != spelling:
            yield form, matching
