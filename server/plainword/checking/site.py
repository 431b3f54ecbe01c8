"""What a site's own structure explains: a page's topic, and terms that link to their meaning."""

import re
from collections import Counter
from collections.abc import Sequence
from fnmatch import fnmatchcase
from os.path import commonprefix
from typing import TYPE_CHECKING

from plainword.language.words import Words
from plainword.lists import class_of_words
from plainword.vocabulary.kinds import CONDITION, DRUG, MEDICAL
from plainword.vocabulary.words import Word

if TYPE_CHECKING:
    from plainword.checking.survey import Sighting, Survey

_CONDITION_ENDINGS = tuple(class_of_words("endings-of-conditions"))
_CONDITION_NOUNS = class_of_words("nouns-of-conditions")
_BESIDE_A_TOPIC = class_of_words("nouns-beside-a-topic")
_FOLDERS_OF_CONDITIONS = re.compile(r"(?i)\b(?:conditions|diseases|illnesses)/")
_LONGEST_TITLE = 300
_USES_OF_A_TOPIC = 3
_USES_UNTITLED = 5
_SHORTEST_STEM = 7
_ENDING = 4
_MORE_IN_A_LINK = 2
_UP_TO_THE_PATH = re.compile(r"(?i)\A(?:(?:[a-z]++:)?//(?:www\.)?|(?:\.{0,2}/)*+)")


def link_around(sighting: "Sighting") -> str:
    """The address of the link that holds a term's last word, if one does."""
    block, term = sighting.block, sighting.term
    start, _ = sighting.analysis.words.span(term.stop - 1, term.stop)
    return block.pieces[block.piece_index(start)].link


def leads_to_a_glossary(address: str, glossaries: Sequence[str]) -> bool:
    """`/glossary` takes in "../glossary.md#stent" and "https://a.org/glossary/stent"."""
    if not address:
        return False
    path = "/" + _UP_TO_THE_PATH.sub("", address).lower()
    for glossary in glossaries:
        start = _UP_TO_THE_PATH.sub("", glossary).lower().rstrip("/")
        # A site's pages link to its own glossary without the host.
        if "//" in glossary and "//" not in address:
            start = start.partition("/")[2]
        before = "*" if start.startswith("#") else "*/"
        ends = ("", "[!a-z0-9-]*") if start[-1:].isalnum() else ("*",)
        if start and any(fnmatchcase(path, before + start + end) for end in ends):
            return True
    return False


def links_to_its_page(sighting: "Sighting", address: str) -> bool:
    """Whether a term is a condition's name, and a link to another page: "[psoriasis](/p)"."""
    if not address or address.startswith(("#", "mailto:", "tel:")) or sighting.term.kind != "word":
        return False
    is_filed_so = _FOLDERS_OF_CONDITIONS.search(address) and _is_medical(sighting)
    return _is_a_condition(sighting) or bool(is_filed_so and _fills_its_link(sighting))


def topics_of(survey: "Survey") -> set[str]:
    """The names of the terms that a page is about, and of those that are made from them."""
    document, sightings = (
        survey.document,
        [s for s in survey.sightings if s.term.kind != "abbreviation"],
    )
    uses, title = Counter(sighting.term.name for sighting in sightings), document.title
    if title and len(title.text) > _LONGEST_TITLE:
        # A whole paragraph that is set as a heading names no topic.
        return set()
    # The first heading of a page with no title may be only that of a section.
    if title and (title.heading_level <= 1 or title is document.blocks[0]):
        in_title = (sighting for sighting in sightings if sighting.block is title)
        topics = [s for s in in_title if _is_medical(s) or uses[s.term.name] >= _USES_OF_A_TOPIC]
        restated = _restatements(survey.analyses[document.blocks.index(title)].words, sightings)
    else:
        opening = (sighting for sighting in sightings if sighting.block is document.blocks[0])
        topics = [s for s in opening if uses[s.term.name] >= _USES_UNTITLED and _is_a_condition(s)]
        restated = set()
    names = {term.name for topic in topics for term in (topic.term, *topic.term.parts)}
    keys = {word.base for topic in topics for word in _words_of(topic)}
    made = {name for name in uses if any(_is_made_from(name, key) for key in keys)}
    return names | made | restated


def _restatements(title: Words, sightings: Sequence["Sighting"]) -> set[str]:
    """The terms that say no more than the title: "hepatitis B virus" under "Hepatitis B"."""
    said = f" {' '.join(word.base for word in title.records)} "
    # "computed tomography" under "CT scans"
    listed = (title.vocabulary.abbreviations.get(word) for word in title.written if word.isupper())
    long_forms = {reading.lower() for each in listed if each for reading in each.readings}
    names = set()
    for sighting in sightings:
        bases = [word.base for word in _words_of(sighting)]
        if len(bases) > 1 and bases[-1] in _BESIDE_A_TOPIC:
            del bases[-1]
        is_named = f" {' '.join(bases)} " in said or sighting.term.name.lower() in long_forms
        if is_named and _is_medical(sighting):
            names.add(sighting.term.name)
    return names


def _is_made_from(name: str, key: str) -> bool:
    """As "peritoneum" is from "peritoneal", and "hypertension" is not from "hyperthyroidism"."""
    shared = len(commonprefix([name.lower(), key]))  # noqa: RUF071
    is_one_word = name.isalpha() and not name.endswith(_CONDITION_ENDINGS)
    return name == key or (
        is_one_word and shared >= _SHORTEST_STEM and max(len(name), len(key)) - shared <= _ENDING
    )


def _words_of(sighting: "Sighting") -> list[Word]:
    return sighting.analysis.words.records[sighting.term.first : sighting.term.stop]


def _is_medical(sighting: "Sighting") -> bool:
    if entry := sighting.term.entry:
        return entry.register == "medical"
    return any(w.kind & (MEDICAL | DRUG | CONDITION) or not w.kind for w in _words_of(sighting))


def _is_a_condition(sighting: "Sighting") -> bool:
    words, own, stop = sighting.analysis.words, _words_of(sighting), sighting.term.stop
    name, last = " ".join(word.base for word in own), own[-1]
    kind = words.vocabulary.phrase_kind(name) or 0 if own[1:] else last.kind
    after = words.records[stop].base if words.joined(stop) else ""
    is_named_so = not _CONDITION_NOUNS.isdisjoint((last.base, after))
    return bool(kind & CONDITION) or last.base.endswith(_CONDITION_ENDINGS) or is_named_so


def _fills_its_link(sighting: "Sighting") -> bool:
    """With at most two words more, as in "Syphilis screening"."""
    block, term, words = sighting.block, sighting.term, sighting.analysis.words
    address, reach = link_around(sighting), _MORE_IN_A_LINK + 1
    near = range(max(term.first - reach, 0), min(term.stop + reach, len(words)))
    pieces = (block.pieces[block.piece_index(words.span(at, at + 1)[0])] for at in near)
    return sum(piece.link == address for piece in pieces) - (term.stop - term.first) < reach
