"""Compile the lexicon and the lists that were written for plainword."""

from collections.abc import Iterable
from typing import Any

from plainword.comparison.stems import stem_of
from plainword.errors import PlainwordError
from plainword.language.spelled import keys_in
from plainword.storage.table import Table
from plainword.training.lexicon_builder import build_lexicon, cue_keys
from plainword.training.lexicon_source import Row, read_rows
from plainword.vocabulary.abbreviations import KINDS, Abbreviation
from plainword.vocabulary.inflection import Inflector
from plainword.vocabulary.keys import fold
from plainword.vocabulary.lexicon import Register
from scripts.build.lists import listed
from scripts.build.sources import MODELS

GENERAL = ("academic", "everyday", "official")
NOT_MEDICAL = (*GENERAL, "insurance-and-consent", "senses")


def compile_written(inflector: Inflector) -> dict[str, Table[Any]]:
    """The tables of `lexicon.msgpack`."""
    rows: list[tuple[Row, Register]] = [
        (row, "general" if subject in GENERAL else "medical")
        for subject, rows in lexicon_rows().items()
        for row in rows
    ]
    groups = {name: words.split("|") for name, words in listed("cue-groups")}
    return {
        "terms": build_lexicon(rows, inflector, groups),
        "abbreviations": _abbreviations(groups),
        "cue-groups": _groups_of_words(groups),
        "poles": Table.of(_sides("opposites")),
        "pole-ends": Table.of(
            dict.fromkeys([*_last_words(_sides("opposites")), "enough", "cancer"], 1)
        ),
        "contrasts": _with_starts(_sides("contrasts")),
        "equivalents": _with_starts(_equivalents()),
        "ingredients": _with_starts(
            {" ".join(keys_in(name)): made.split("|") for name, made in listed("ingredients")}
        ),
        "wordings": Table.of({word: pair for pair in listed("dialects") for word in pair}),
        "word-parts": Table.of({row[0]: row[1] for row in listed("word-parts")}),
    }


def medical_terms() -> set[str]:
    """The lexicon's terms that are medical in every sense."""
    return {
        row.term for name, rows in lexicon_rows().items() if name not in NOT_MEDICAL for row in rows
    }


def lexicon_rows() -> dict[str, list[Row]]:
    """The lexicon, by subject."""
    paths = sorted((MODELS / "lexicon").glob("*.tsv"))
    return {path.stem: list(read_rows(path.read_text("utf-8"), path.name)) for path in paths}


def _groups_of_words(groups: dict[str, list[str]]) -> Table[list[str]]:
    names: dict[str, list[str]] = {}
    for name, words in groups.items():
        for word in words:
            names.setdefault(fold(word), []).append(f"@{name}")
    return Table.of(names)


def _abbreviations(groups: dict[str, list[str]]) -> Table[list[Abbreviation]]:
    by_spelling: dict[str, list[Abbreviation]] = {}
    for written, kind, readings, cues in listed("abbreviations"):
        if kind not in KINDS:
            raise PlainwordError(f"abbreviations.tsv: {written} has the unknown kind {kind}")
        entry = Abbreviation(
            written,
            kind,
            tuple(filter(None, readings.split("|"))),
            tuple(cue_keys(own.split(), groups) for own in cues.split("|")) if cues else (),
        )
        if cues and len(entry.cues) != len(entry.readings):
            raise PlainwordError(f"abbreviations.tsv: {written} needs cues for each reading")
        by_spelling.setdefault(written.lower(), []).append(entry)
    return Table.of(by_spelling)


def _last_words(phrases: Iterable[str]) -> list[str]:
    return [phrase.split()[-1] for phrase in phrases]


def _sides(name: str) -> dict[str, list[int]]:
    poles: dict[str, list[int]] = {}
    for number, sides in enumerate(listed(name), 1):
        for sign, side in zip((1, -1), sides, strict=True):
            for word in side.split("|"):
                poles.setdefault(word, []).append(sign * number)
    return poles


def _equivalents() -> dict[str, list[int]]:
    groups: dict[str, set[int]] = {}
    for number, (phrases,) in enumerate(listed("equivalents")):
        for phrase in phrases.split("|"):
            groups.setdefault(" ".join(map(stem_of, phrase.split())), set()).add(number)
    return {phrase: sorted(numbers) for phrase, numbers in groups.items()}


def _with_starts(phrases: dict[str, list[Any]]) -> Table[list[Any]]:
    """An empty value tells a reader to go on to the next word."""
    starts = (
        phrase.rsplit(" ", cut)[0] for phrase in phrases for cut in range(phrase.count(" ") + 1)
    )
    return Table.of({start: phrases.get(start, []) for start in starts})
