"""Compile the lexicon's rows into a table of every form."""

from collections.abc import Collection, Iterable

from plainword.errors import PlainwordError
from plainword.language.spelled import keys_in
from plainword.storage.table import Table
from plainword.training.entry_forms import forms_of
from plainword.training.lexicon_source import Row
from plainword.vocabulary.inflection import Inflector
from plainword.vocabulary.keys import fold
from plainword.vocabulary.lexicon import JARGON_CUE, Entry, Form, Register


def build_lexicon(
    rows: Iterable[tuple[Row, Register]], inflector: Inflector, groups: Collection[str] = ()
) -> Table[Form]:
    """Build the table that `Lexicon` reads. `groups` are the names that a cue `@name` may have."""
    listed: dict[str, list[Entry]] = {}
    inflected: dict[str, list[Entry]] = {}
    for row, register in rows:
        cues, unless = cue_keys(row.cues, groups), cue_keys(row.unless, groups)
        for spelling in (row.term, *row.spellings):
            for form, plain, explanation, gloss in forms_of(spelling, row, inflector):
                entry = Entry(
                    row.term, row.pos, row.mode, tuple(plain), explanation, cues, unless, register,
                    gloss, row.sense,
                )  # fmt: skip
                for written in dict.fromkeys((form, form.replace("-", ""))):
                    entries = listed if form == spelling else inflected
                    same_form = entries.setdefault(" ".join(keys_in(written)), [])
                    if entry not in same_form:
                        same_form.append(entry)
    # A form with a row of its own ("contraindicated") is not also an inflection of another row.
    terms = inflected | listed
    followers: dict[str, set[str]] = {key: set() for key in terms}
    for keys in map(str.split, terms):
        for length in range(1, len(keys)):
            followers.setdefault(" ".join(keys[:length]), set()).add(keys[length])
    forms = {key: Form(tuple(terms.get(key, ())), sorted(then)) for key, then in followers.items()}
    return Table.of(forms, per_bucket=3)


def cue_keys(cues: Iterable[str], groups: Collection[str]) -> tuple[str, ...]:
    """Cues as they are looked up."""
    for cue in cues:
        if cue.startswith("@") and cue != JARGON_CUE and cue[1:] not in groups:
            raise PlainwordError(f"the cue group {cue} does not exist")
    return tuple(sorted(set(map(fold, cues))))
