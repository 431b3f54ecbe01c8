"""Which of a term's senses its sentence points to."""

from collections.abc import Iterable

from plainword.detection.judge import STANDARD, Judge
from plainword.language.words import Words
from plainword.memo import memoized
from plainword.vocabulary.kinds import DRUG, MEDICAL
from plainword.vocabulary.lexicon import JARGON_CUE, Entry
from plainword.vocabulary.tables import Vocabulary

# A "sentence" can be a whole table dumped as text; cues further off than this say nothing.
_REACH = 25
_DRUG_CUE = "medicine"


class Senses:
    """Matches entries' cues against the other words of a sentence."""

    def __init__(self, judge: Judge, vocabulary: Vocabulary) -> None:
        self._judge = judge
        self._vocabulary = vocabulary
        self._cues_of = memoized(self._cues_given_by)

    def fitting(self, entries: Iterable[Entry], words: Words, first: int, stop: int) -> list[Entry]:
        """The entries that can apply to the words from `first` to before `stop`."""
        fitting = []
        context: set[str] | None = None
        for entry in entries:
            if entry.cues or entry.unless:
                context = self._context(words, first, stop) if context is None else context
                if not context.isdisjoint(entry.unless):
                    continue
                if entry.cues and context.isdisjoint(entry.cues):
                    continue
            fitting.append(entry)
        return fitting

    def _context(self, words: Words, first: int, stop: int) -> set[str]:
        sentence = words.sentences.around(first)
        near = words.keys[max(sentence.start, first - _REACH) : first]
        near += words.keys[stop : min(sentence.stop, stop + _REACH)]
        return set().union(*map(self._cues_of, near))

    def _cues_given_by(self, key: str) -> tuple[str, ...]:
        word = self._vocabulary.word(key)
        if word.kind & DRUG:
            return key, word.base, _DRUG_CUE
        is_jargon = word.kind & MEDICAL and self._judge.level(key) <= STANDARD
        return (key, word.base, JARGON_CUE) if is_jargon else (key, word.base)
