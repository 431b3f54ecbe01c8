"""A quick test of whether a fix could change what else is marked in its sentence."""

from itertools import chain

from plainword.detection.detector import Detector
from plainword.language.words import Words
from plainword.memo import memoized
from plainword.suggestions.fix import Fix
from plainword.suggestions.occurrence import Occurrence

_NEIGHBOURS = 2


class SideEffects:
    """It errs towards "could", and then the sentence is checked again."""

    def __init__(self, detector: Detector, level: int) -> None:
        self._detector = detector
        self._level = level
        self._vocabulary = detector.vocabulary
        self._gives = detector.senses.cues_of
        self._heeds = memoized(self._cues_heeded_by)
        self._alone = memoized(self._of_text, 1 << 14)

    def are_possible(self, fix: Fix, occurrence: Occurrence) -> bool:
        """New words can join their neighbours in a phrase, or point to another word's sense."""
        term, words, near = occurrence.term, occurrence.words, occurrence.surroundings
        if not (alone := self._alone(fix.changes[-1].text)):
            return True
        new, gives, heeds = alone
        before, after = words.keys[near.start : term.first], words.keys[term.stop : near.stop]
        if fix.kind == "replace":
            if len(occurrence.terms_between(term.first - _NEIGHBOURS, term.stop + 1)) > 1:
                return True
            if any(self._go_together(*pair) for pair in ((before, new), (new, after))):
                return True
        else:
            before += words.keys[term.first : term.stop]
        others = before + after
        is_heeded = not gives.isdisjoint(chain.from_iterable(map(self._heeds, others)))
        return is_heeded or bool(heeds and any(heeds & self._gives(key) for key in others))

    def _go_together(self, keys: list[str], following: list[str]) -> bool:
        """Whether the end of one run of words and the start of the next make a phrase or a cue."""
        if not (keys and following):
            return False
        vocabulary = self._vocabulary
        last, first = vocabulary.word(keys[-1]), vocabulary.word(following[0])
        if f">{first.base}" in self._heeds(last.key) or f"<{last.base}" in self._heeds(first.key):
            return True
        ends = (" ".join(keys[-length:]) for length in (1, 2, 3))
        forms = filter(None, map(vocabulary.lexicon.get, ends))
        if any(following[0] in form.followers for form in forms):
            return True
        return first.base in last.followers

    def _of_text(self, text: str) -> tuple[list[str], frozenset[str], frozenset[str]] | None:
        """Its keys, the cues that it gives and those that it heeds; None if it holds a term."""
        words = Words(text, self._vocabulary)
        if any(term.level <= self._level for term in self._detector.terms(words, self._level)):
            return None
        none: frozenset[str] = frozenset()
        keys = words.keys
        return keys, none.union(*map(self._gives, keys)), none.union(*map(self._heeds, keys))

    def _cues_heeded_by(self, key: str) -> frozenset[str]:
        """Those that can get it marked. With a default sense, it is marked whatever they are."""
        form = self._vocabulary.lexicon.get(key)
        hard = [entry for entry in form.entries if entry.mode != "leave"] if form else []
        if any(not (entry.cues or entry.unless) for entry in hard):
            return frozenset()
        return frozenset(chain.from_iterable(entry.cues for entry in hard))
