"""Which of a block's text is not English, by its markup or by its words."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from plainword.language.sentences import offset_of_sentence
from plainword.language.words import Words
from plainword.lists import class_of_words
from plainword.text.blocks import GAP, Block
from plainword.vocabulary.kinds import DRUG, MEDICAL

Stretch = tuple[int, int]
Tongue = Literal["english", "foreign", "could be either", "looks english"]
"""The last two are for a block with too few words to tell, such as a heading."""

_ENGLISH = class_of_words("surely-english")
_FOREIGN = class_of_words("not-english")
_TAGS = class_of_words("other-languages")
_PARTICLES = class_of_words("name-particles")
_AMONG_NAMES = _PARTICLES | {"et", "al"}
_OTHER_SCRIPT = re.compile(r"[\u0370-\u1dff\u1f00-\u1fff\u2e80-\ud7ff]")
_IN_OTHER_SCRIPT = re.compile(rf"(?:{_OTHER_SCRIPT.pattern}[^\w\ufffc]{{0,3}}+){{4,}}+")
_NOT_SPACE = re.compile(r"\S")
_LETTER = re.compile(r"[^\W\d_]")
_SHORTEST_TELLING = 4
_FEWEST_STRANGE = 3
_FEWEST_WITHOUT_A_CUE = 5
_FEWEST_PEOPLE = 3


class _Evidence(NamedTuple):
    """Counts of words. The first two are of small, frequent ones, such as "the" and "que"."""

    english: int
    foreign: int
    known: int
    strange: int

    @property
    def is_foreign(self) -> bool:
        """Jargon is strange too, so strange words alone must be many."""
        others = self.foreign + self.strange
        if self.foreign > 1:
            return self.foreign > 2 * self.english and others > self.known
        fewest = _FEWEST_STRANGE if self.foreign else _FEWEST_WITHOUT_A_CUE
        return not self.english and others >= fewest and others > 2 * self.known


def tagged_as_foreign(block: Block) -> list[Stretch]:
    """The stretches whose `lang` names another language."""
    stretches: list[Stretch] = []
    for piece in block.pieces:
        if piece.language and re.split("[-_]", piece.language.strip().lower())[0] in _TAGS:
            start = stretches.pop()[0] if stretches and stretches[-1][1] == piece.offset else None
            stretches.append(
                (piece.offset if start is None else start, piece.offset + piece.length)
            )
    return [stretch for stretch in stretches if _LETTER.search(block.text, *stretch)]


def blanked(text: str, stretches: Sequence[Stretch]) -> str:
    """With gaps over some stretches, so that every offset stays as it is."""
    parts: list[str] = []
    done = 0
    for start, end in stretches:
        parts += text[done:start], _NOT_SPACE.sub(GAP, text[start:end])
        done = end
    return "".join(parts) + text[done:]


def judged_by_words(words: Words) -> tuple[Tongue, list[Stretch]]:
    """What a block is, and its sentences that are not English."""
    text, has_english = words.text, not _ENGLISH.isdisjoint(words.keys)
    whole = [(0, len(text))]
    script = 0 if text.isascii() else len(_OTHER_SCRIPT.findall(text))
    if script > 1 and script > 2 * sum(map(len, words.keys)) and not has_english:
        return "foreign", whole
    if script > 1 and (runs := [run.span() for run in _IN_OTHER_SCRIPT.finditer(text)]):
        sentences = _foreign_sentences(words)
        in_latin = (each for each in sentences if not _OTHER_SCRIPT.search(text, *each))
        return "english", sorted([*runs, *in_latin])
    if has_english and _FOREIGN.isdisjoint(words.keys):
        return "english", []
    evidence = _evidence(words, range(len(words)))
    if evidence.is_foreign and evidence.english <= 1:
        return "foreign", whole
    if has_english:
        return "english", list(_foreign_sentences(words))
    is_plain = evidence.known > evidence.foreign + evidence.strange and len(words) > 1
    return "looks english" if is_plain or not len(words) else "could be either", []


def _foreign_sentences(words: Words) -> Iterator[Stretch]:
    for sentence in map(words.sentences.around, words.sentences.starts):
        if _evidence(words, sentence).is_foreign:
            is_last = sentence.stop == len(words)
            end = len(words.text) if is_last else offset_of_sentence(words, sentence.stop)
            yield offset_of_sentence(words, sentence.start), end


def _evidence(words: Words, indexes: range) -> _Evidence:
    english = known = strange = 0
    foreign = set()
    for index in indexes:
        word = words.records[index]
        if word.key in _ENGLISH:
            english += 1
        elif word.key in _FOREIGN:
            # "Gilles de la Tourette" is a name, and "LA" and "UN" are abbreviations.
            is_in_a_name = word.key in _PARTICLES and any(
                map(str.istitle, words.written[index + 1 : index + 3])
            )
            if not is_in_a_name and not (word.written.isupper() and len(word.key) > 1):
                foreign.add(word.key)
        elif len(word.key) >= _SHORTEST_TELLING and word.key.isalpha():
            if not word.written.isascii():
                strange += 1
            elif word.classes or word.kind & (MEDICAL | DRUG):
                known += 1
            else:
                strange += not word.written.isupper() and (
                    bool(foreign) or not words.vocabulary.looks_medical(word.key)
                )
    if strange >= _FEWEST_STRANGE and _lists_people(words, indexes):
        return _Evidence(english, 0, known, 0)
    return _Evidence(english, len(foreign), known, strange)


def _lists_people(words: Words, indexes: range) -> bool:
    """As in "Okafor N, de Vries RD, Tamsin Wirz et al", but not "Fieber, Husten, Schwindel"."""
    lengths = [0]
    for index in indexes:
        if "," in words.gaps[index]:
            lengths.append(0)
        if words.keys[index] in _AMONG_NAMES or index in words.hyphens:
            continue
        word = words.written[index]
        if not word[0].isupper() or (word.isupper() and len(word) >= _SHORTEST_TELLING):
            return False
        lengths[-1] += 1
    return sum(length > 1 for length in lengths) >= _FEWEST_PEOPLE


def foreign_by_company(blocks: Sequence[Block], tongues: Sequence[Tongue]) -> Iterator[int]:
    """The blocks too short to tell that go with foreign text: "Fiebre" in a Spanish list.

    A heading goes with what follows it, and anything else with what comes before.
    """
    sure = ("english", "foreign")
    following: list[Tongue | None] = [None]
    for tongue in reversed(tongues):
        following.append(tongue if tongue in sure else following[-1])
    previous: Tongue | None = None
    for number, (block, tongue) in enumerate(zip(blocks, tongues, strict=True)):
        after = following[-1 - number]
        company = (after or previous) if block.role == "heading" else (previous or after)
        if tongue == "could be either" and company == "foreign":
            yield number
        previous = tongue if tongue in sure else previous
