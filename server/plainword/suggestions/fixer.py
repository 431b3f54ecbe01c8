"""The fixes for a term in its block that are safe to apply."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from plainword.detection.detector import Detector
from plainword.detection.glosses.own import has_own_gloss
from plainword.detection.judge import STANDARD
from plainword.detection.terms import Term
from plainword.language.spelled import keys_in
from plainword.language.words import Words
from plainword.suggestions.compounds import composed
from plainword.suggestions.explanations import gloss_of, plain_words_first, term_first, with_gloss
from plainword.suggestions.fix import Fix
from plainword.suggestions.general_words import GeneralWords
from plainword.suggestions.long_forms import long_form
from plainword.suggestions.occurrence import Occurrence
from plainword.suggestions.replacements import replacements
from plainword.suggestions.side_effects import SideEffects
from plainword.vocabulary.lexicon import Entry
from plainword.vocabulary.tables import Vocabulary

_ENTRIES_KEPT = 4096


class Fixer:
    """Offers no fix of ours that would bring in a term which is marked at `level`."""

    def __init__(self, detector: Detector, vocabulary: Vocabulary, level: int) -> None:
        self._detector = detector
        self._vocabulary = vocabulary
        self._level = level
        self._side_effects = SideEffects(detector, level)
        self._general = GeneralWords(vocabulary)
        self.localised = lru_cache(_ENTRIES_KEPT)(self._localised)
        """An entry in one dialect's words. A team's own words stay as they wrote them."""

    def replacements(self, occurrence: Occurrence, dialect: str) -> list[Fix]:
        """What can stand in place of the term, best first."""
        term = occurrence.term
        if term.kind == "abbreviation":
            return self._long_forms(occurrence, "replace", dialect)
        entry = self._entry(occurrence, dialect)
        if not entry or not entry.plain or _is_half_of_a_name(occurrence):
            return []
        return self.harmless(replacements(entry, occurrence.slot), occurrence)

    def explanations(self, occurrence: Occurrence, dialect: str, swaps: list[Fix]) -> list[Fix]:
        """The best way to keep the term with its meaning beside it, given its `replacements`."""
        term = occurrence.term
        if term.kind == "abbreviation":
            return self._long_forms(occurrence, "explain", dialect)
        if not (entry := self._entry(occurrence, dialect)):
            return []
        if swaps:
            # No reader needs to learn "commence".
            if entry.register == "general" and not swaps[0].is_wider:
                return []
            if way := plain_words_first(swaps[0], entry, occurrence.slot):
                return [way]
        way = term_first(entry, occurrence.slot)
        return self.harmless([way], occurrence) if way else []

    def gloss(self, occurrence: Occurrence, dialect: str) -> str | None:
        """What an explain fix would put in brackets, for a listed term with no replacement."""
        entry = occurrence.term.entry
        return entry and gloss_of(self.localised(entry, dialect), occurrence.slot)

    def _entry(self, occurrence: Occurrence, dialect: str) -> Entry | None:
        term = occurrence.term
        if term.entry:
            return self.localised(term.entry, dialect)
        return composed(occurrence, lambda entry: self.localised(entry, dialect))

    def sure_synonyms(self, occurrence: Occurrence, dialect: str) -> list[Fix]:
        """What the thesaurus offers as an edit."""
        sure = self._general.sure(occurrence, dialect)
        return [] if sure and _is_half_of_a_name(occurrence) else self.harmless(sure, occurrence)

    def synonyms(self, occurrence: Occurrence, dialect: str) -> list[Fix]:
        """All that the thesaurus has for a general word, safe or not."""
        return self._general.candidates(occurrence, dialect)

    def _localised(self, entry: Entry, dialect: str) -> Entry:
        if entry.register == "house":
            return entry
        localise = self._vocabulary.dialects.localise
        return entry._replace(
            plain=tuple(
                plain._replace(text=localise(plain.text, dialect))
                for plain in entry.plain
                if plain.dialect in ("", dialect)
            ),
            explanation=localise(entry.explanation, dialect),
            gloss=entry.gloss and localise(entry.gloss, dialect),
        )

    def harmless(self, fixes: Iterable[Fix], occurrence: Occurrence) -> list[Fix]:
        """The fixes after which the sentence has no new mark."""
        return [
            f for f in fixes if f.source == "glossary" or not self._brings_in_term(f, occurrence)
        ]

    def _long_forms(self, occurrence: Occurrence, kind: str, dialect: str) -> list[Fix]:
        term, vocabulary = occurrence.term, self._vocabulary
        if len(term.readings) != 1 or not (listed := vocabulary.abbreviations.get(term.name)):
            return []
        (reading,) = term.readings
        # A reading that the writer is choosing among others comes without its cues.
        is_sure = len(listed.readings) == 1 or bool(reading.cues)
        text = vocabulary.dialects.localise(reading.text, dialect)
        fix = long_form(listed, text, occurrence.slot, is_sure=is_sure)
        if not fix or fix.kind != kind:
            return []
        return self.harmless([fix], occurrence) or self._glossed(fix, occurrence, dialect)

    def _glossed(self, fix: Fix, occurrence: Occurrence, dialect: str) -> list[Fix]:
        """A long form that is itself jargon needs its explanation too."""
        long_keys = keys_in(fix.text.rpartition("(")[0])
        form = self._vocabulary.lexicon.get(" ".join(long_keys))
        senses = [entry for entry in form.entries if entry.bracketed] if form else []
        usual = [entry for entry in senses if not entry.cues] or senses
        if len(usual) != 1 or fix.kind != "explain":
            return []
        entry = self.localised(usual[0], dialect)
        slot = occurrence.slot
        return self.harmless([with_gloss(fix, entry, slot)], occurrence)

    def _brings_in_term(self, fix: Fix, occurrence: Occurrence) -> bool:
        if not self._side_effects.are_possible(fix, occurrence):
            return False
        words, near = occurrence.words, occurrence.surroundings
        start, end = words.span(near.start, near.stop)
        text = words.text[start : end + len(words.gaps[near.stop])]
        for change in reversed(fix.changes):
            text = text[: change.start - start] + change.text + text[change.end - start :]
        before = self._marked(occurrence.terms_between(near.start, near.stop))
        if fix.kind == "replace":
            before[occurrence.term.name] -= 1
        changed, dialects = Words(text, self._vocabulary), self._vocabulary.dialects
        after = self._marked(
            term
            for term in self._detector.terms(changed, self._level)
            if not has_own_gloss(term, changed, dialects)
        )
        return any(count > before[name] for name, count in after.items())

    def _marked(self, terms: Iterable[Term]) -> Counter[str]:
        return Counter(t.name for t in terms if t.level <= self._level and t.kind != "drug")


def _is_half_of_a_name(occurrence: Occurrence) -> bool:
    """Two hard terms side by side are often one name: "junctional tachycardia"."""
    term, words = occurrence.term, occurrence.words
    if not _can_be_in_a_name(term):
        return False
    return any(
        other.level <= STANDARD
        and other.kind == "word"
        and _can_be_in_a_name(other)
        and (
            (other.stop == term.first and words.spaced(term.first))
            or (other.first == term.stop and words.spaced(term.stop))
        )
        for other in occurrence.terms_between(occurrence.surroundings.start, term.stop + 1)
    )


def _can_be_in_a_name(term: Term) -> bool:
    entry = term.entry
    return not entry or (
        entry.pos in ("noun", "plural", "adjective") and entry.register != "general"
    )
