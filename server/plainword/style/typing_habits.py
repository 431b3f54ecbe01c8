"""Two things that the NHS guide bans because they are misread: "don't", and BLOCK CAPITALS."""

import re
from collections.abc import Iterator
from itertools import groupby

from plainword.language.classes import AUXILIARIES, SUBJECTS
from plainword.language.words import Words
from plainword.memo import memoized
from plainword.style.fault import StyleFault
from plainword.style.mentions import is_in_quotation
from plainword.vocabulary.keys import as_spoken
from plainword.vocabulary.kinds import WORD

_IRREGULAR = {"ca": "cannot", "wo": "will not", "sha": "shall not"}
_CONTRACTION = re.compile(r"([a-z]+)n't")
_SHORTEST_SHOUT = 5


@memoized
def _contracted(written: str) -> re.Match[str] | None:
    return _CONTRACTION.fullmatch(as_spoken(written))


def negative_contractions(words: Words) -> Iterator[StyleFault]:
    """A hurried reader takes "don't" for "do". The guide allows it as the heading of a list."""
    for index in words.where(_contracted) if len(words) > 1 else ():
        written, match = words.written[index], _contracted(words.written[index])
        start = words.span(index, index + 1)[0]
        if not match or is_in_quotation(words, start):
            continue
        if full := _IRREGULAR.get(match[1], f"{match[1]} not" * (match[1] in AUXILIARIES)):
            advice = f'can be misread as its opposite. Write "{full}".'
            fix = full.upper() if written.isupper() else written[0] + full[1:]
            # "Why don't you" would need its words in another order.
            is_question = "?" in words.gaps[words.sentences.around(index).stop]
            is_inverted = not SUBJECTS.isdisjoint(words.keys[index + 1 : index + 2])
            yield StyleFault(
                start, start + len(written), advice, None if is_question or is_inverted else fix
            )


def block_capitals(words: Words) -> Iterator[StyleFault]:
    """ "DO NOT DRIVE" and "NEVER", but not "NHS GP" or a name such as "FAST"."""
    indexes = list(words.where(str.isupper))
    for _, pairs in groupby(enumerate(indexes), key=lambda pair: pair[1] - pair[0]):
        run = [index for _, index in pairs]
        shouted = [index for index in run if _is_an_ordinary_word(words, index)]
        first = words.records[shouted[0]] if shouted else None
        is_stressed = first and (first.word_class == "function" or len(first.key) > _SHORTEST_SHOUT)
        is_in_brackets = words.gaps[run[0]].endswith("(")
        if len(shouted) > 1 or (is_stressed and not is_in_brackets):
            advice = "is in block capitals, which are slow to read. Use lower case, or bold."
            yield StyleFault(*words.span(run[0], run[-1] + 1), advice)


def _is_an_ordinary_word(words: Words, index: int) -> bool:
    word = words.records[index]
    if word.key in ("do", "no", "not"):
        return True
    is_listed = words.vocabulary.abbreviations.get(word.written) is not None
    return bool(word.key[2:] and word.kind & WORD and word.key.isalpha()) and not is_listed
