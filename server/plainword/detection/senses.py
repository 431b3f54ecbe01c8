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
        self._cue_of = memoized(self._kind_of_cue)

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
        return {*near, *self._vocabulary.bases(near), *map(self._cue_of, near)}

    def _kind_of_cue(self, key: str) -> str:
        kind = self._vocabulary.word(key).kind
        if kind & DRUG:
            return _DRUG_CUE
        return JARGON_CUE if kind & MEDICAL and self._judge.level(key) <= STANDARD else key
