"""Which of a term's senses the words around it point to."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple, TypeVar

from plainword import thresholds
from plainword.detection.judge import STANDARD, Judge
from plainword.language.words import Words
from plainword.memo import memoized
from plainword.vocabulary.abbreviations import Abbreviation, LongForm
from plainword.vocabulary.kinds import DRUG, MEDICAL
from plainword.vocabulary.lexicon import JARGON_CUE, Entry
from plainword.vocabulary.tables import Vocabulary

Sense = TypeVar("Sense", Entry, LongForm)
Evidence = Counter[str]
"""How many different words give each cue."""

# A "sentence" can be a whole table dumped as text; cues further off than this say nothing.
_REACH = 25
_DRUG_CUE = "medicine"
# A neighbour outweighs all the rest of a sentence. In "give IV fluids" the next word decides.
_PREVIOUS, _NEXT = 100, 1000


class Choice(NamedTuple):
    """What a sentence makes of some entries."""

    entries: Sequence[Entry] = ()
    is_settled: bool = False
    is_listed: bool = False
    """Whether the lexicon has a say here. If not, the entries only help a word that is hard."""


def narrowed(senses: Sequence[Sense], evidence: Evidence, fewest: int = 1) -> list[Sense]:
    """The one sense with a clear lead and the `fewest` cues or more; else all, likeliest first."""
    ranked = sorted(senses, key=lambda sense: -support(sense, evidence))
    best, second = ([support(sense, evidence) for sense in ranked] + [0])[:2]
    return ranked[:1] if best >= max(fewest, thresholds.CLEAR_LEAD * second) else ranked


def support(sense: Entry | LongForm, evidence: Evidence) -> int:
    """How many of its cues are there."""
    return sum(filter(None, map(evidence.get, sense.cues)))


class Senses:
    """Matches cues against the other words of a sentence."""

    def __init__(self, judge: Judge, vocabulary: Vocabulary) -> None:
        self._judge = judge
        self._vocabulary = vocabulary
        self.cues_of = memoized(self._cues_given_by)
        """Those that a word gives to its neighbours."""

    def choose(self, entries: Sequence[Entry], words: Words, first: int, stop: int) -> Choice:
        """Among the entries for the words from `first` to before `stop`."""
        present: set[str] = set()
        if any(entry.cues or entry.unless for entry in entries):
            present.update(self._beside(words, first, stop), *self._near(words, first, stop))
        possible = [entry for entry in entries if present.isdisjoint(entry.unless)]
        fitting = [e for e in possible if not e.cues or not present.isdisjoint(e.cues)]
        # The lexicon cannot spare a word that a team's own readers find hard.
        spared = [e for e in fitting if e.mode == "leave" and self._judge.follows_lexicon]
        hard = _of_its_class([e for e in possible if e.mode != "leave"], words, first, stop)
        if cued := [entry for entry in hard if entry.cues and entry in fitting]:
            chosen = narrowed(cued, self._around(words, first, stop)) if cued[1:] else cued
        elif any(entry.cues for entry in spared):
            chosen = spared
        else:
            chosen = [entry for entry in hard if entry in fitting]
        if not chosen and spared:
            # The tagger is not sure enough to unmark a word whose cue is there.
            chosen = [entry for entry in fitting if entry.mode != "leave"] or spared
        if chosen:
            return Choice(chosen, len(chosen) == 1, is_listed=True)
        has_senses = sum(bool(entry.sense) for entry in entries) > 1
        return Choice(hard, is_listed=bool(hard) and (has_senses or bool(fitting)))

    def readings(self, listed: Abbreviation, words: Words, first: int, stop: int) -> list[LongForm]:
        """Those that an abbreviation may have in its sentence."""
        readings = [LongForm(*p) for p in zip_longest(listed.readings, listed.cues, fillvalue=())]  # type: ignore[arg-type]
        return narrowed(readings, self._around(words, first, stop)) if listed.cues else readings

    def evidence_in(self, keys: Iterable[str]) -> Evidence:
        """The cues that some words give."""
        return Counter(chain.from_iterable(map(self.cues_of, set(keys))))

    def _near(self, words: Words, first: int, stop: int) -> list[frozenset[str]]:
        """The cues of each other word of the sentence."""
        sentence = words.sentences.around(first)
        near = words.keys[max(sentence.start, first - _REACH) : first]
        near += words.keys[stop : min(sentence.stop, stop + _REACH)]
        return list(map(self.cues_of, set(near)))

    def _beside(self, words: Words, first: int, stop: int) -> dict[str, int]:
        cues = {}
        for sign, gap, index, weight in (
            ("<", first, first - 1, _PREVIOUS),
            (">", stop, stop, _NEXT),
        ):
            if words.joined(gap):
                word = words.records[index]
                cues[sign + word.key] = cues[sign + word.base] = weight
        return cues

    def _around(self, words: Words, first: int, stop: int) -> Evidence:
        evidence = Counter(chain.from_iterable(self._near(words, first, stop)))
        evidence.update(self._beside(words, first, stop))
        return evidence

    def _cues_given_by(self, key: str) -> frozenset[str]:
        word = self._vocabulary.word(key)
        cues = {key, word.base}
        if word.kind & DRUG:
            cues.add(_DRUG_CUE)
        groups = [group for cue in cues for group in self._vocabulary.cue_groups.get(cue) or ()]
        if word.kind & (MEDICAL | DRUG) == MEDICAL and self._judge.level(key) <= STANDARD:
            cues.add(JARGON_CUE)
        return frozenset(cues.union(groups))


def _of_its_class(entries: list[Entry], words: Words, first: int, stop: int) -> list[Entry]:
    """ "Inpatient" is an adjective in "inpatient care", and a noun in "an inpatient"."""
    classes = {entry.pos for entry in entries}
    if len(classes) <= 1:
        return entries
    wanted = words.word_class(first if "verb" in classes else stop - 1)
    if not words.written[stop - 1].isalnum():
        wanted = "noun"
    elif "adjective" in classes and wanted != "verb":
        before = words.records[first - 1] if words.spaced(first) else None
        is_stated = before and (before.base == "be" or before.word_class == "adverb")
        describes = words.joined(stop) and words.word_class(stop) in ("noun", "adjective")
        is_listed_first = wanted == "adjective" and words.keys[stop : stop + 1] in (["and"], ["or"])
        wanted = "adjective" if describes or is_stated or is_listed_first else "noun"
    return [e for e in entries if e.pos.replace("plural", "noun") == wanted] or entries
