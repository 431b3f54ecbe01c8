"""The help for a term in a document: its meaning, and its fixes as edits of the source."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import chain
from operator import attrgetter

from plainword.checking.findings import Suggestion, edit_of
from plainword.checking.survey import Sighting, Survey
from plainword.detection.terms import Term
from plainword.suggestions.fix import Fix
from plainword.suggestions.fixer import Fixer
from plainword.suggestions.occurrence import Occurrence
from plainword.vocabulary.abbreviations import LongForm
from plainword.vocabulary.lexicon import Entry
from plainword.vocabulary.tables import Vocabulary

_Finder = Callable[[Occurrence, str], list[Fix]]
_MOST_SHOWN = 3
_WORTH_SHOWING = 0.2


class Advice:
    """Knows what only the whole document tells: its dialect, and each term's first use."""

    def __init__(self, survey: Survey, fixer: Fixer, vocabulary: Vocabulary, setting: str) -> None:
        self.survey = survey
        self._fixer = fixer
        self.vocabulary = vocabulary
        self._dialects = vocabulary.dialects
        self._setting = setting
        self._explain_fixes: dict[object, tuple[Suggestion, ...]] = {}

    @cached_property
    def dialect(self) -> str:
        """The one that was set, else the one that the document spells in, else `us`."""
        if self._setting != "auto":
            return self._setting
        lead = 0
        for analysis in self.survey.analyses:
            if analysis.british_lead is None:
                analysis.british_lead = sum(map(attrgetter("dialect"), analysis.words.records))
            lead += analysis.british_lead
        return "uk" if lead > 0 else "us"

    def meaning(self, term: Term) -> str | None:
        """A phrase may mean more than its parts, so each is named beside its own meaning."""
        if term.entry:
            return self.localise(term.entry.explanation, term) or None
        meanings = [(part.name, self.meaning(part)) for part in term.parts]
        meanings += ((e.sense, self.meaning(term.in_sense(e))) for e in term.senses if e.sense)
        return "; ".join(f"{name}: {meaning}" for name, meaning in meanings if meaning) or None

    def localise(self, text: str, term: Term) -> str:
        """Our words about a term in the document's dialect; a team's own as they are."""
        is_house = term.entry and term.entry.register == "house"
        return text if is_house else self._dialects.localise(text, self.dialect)

    def localised(self, entry: Entry) -> Entry:
        """An entry in the document's dialect."""
        return self._fixer.localised(entry, self.dialect)

    def suggestions(
        self, sighting: Sighting, needless: str | None = None
    ) -> tuple[Suggestion, ...]:
        """What is safe as an edit: replacements, the explain fix, and last a sure synonym.

        An explain fix that would only put `needless` in brackets may be left out.
        """
        term = sighting.term
        if term.senses or len(term.readings) > 1:
            return self._one_for_each_sense(sighting)
        if term.kind == "word" and not (term.entry or term.parts):
            return self._suggest(self._fixer.sure_synonyms, sighting)
        return (
            *self._suggest(self._fixer.replacements, sighting),
            *self._explanations(sighting, needless),
        )

    def _one_for_each_sense(self, sighting: Sighting) -> tuple[Suggestion, ...]:
        """None if the likeliest sense has no fix. A lone fix would look like the answer, too."""
        term = sighting.term
        choices = [(entry.sense, term.in_sense(entry)) for entry in term.senses if entry.sense]
        choices += ((r.text, term._replace(readings=(LongForm(r.text),))) for r in term.readings)
        best = [
            [
                replace(fix, sense=self.localise(label, chosen))
                for fix in self.suggestions(sighting._replace(term=chosen))[:1]
            ]
            for label, chosen in choices
        ]
        fixes = tuple(chain.from_iterable(best))
        return fixes if len(fixes) > 1 and best[0] else ()

    def best_swap(self, sighting: Sighting) -> Suggestion | None:
        """The first of a word's `suggestions`, if that replaces it."""
        return (
            next(self._as_edits(swaps, sighting), None)
            if (swaps := self._swaps(sighting))
            else None
        )

    def has_swap(self, sighting: Sighting) -> bool:
        """Whether any words could replace a term in its sentence, markup aside."""
        return bool(self._swaps(sighting))

    def _swaps(self, sighting: Sighting) -> list[Fix]:
        term = sighting.term
        if term.senses or (term.entry and not term.entry.plain):
            return []
        is_known = term.entry or term.parts or term.readings
        find = self._fixer.replacements if is_known else self._fixer.sure_synonyms
        return self._fixes(find, sighting)

    def candidates(self, sighting: Sighting) -> list[Suggestion]:
        """All there is, best first: replacements, every synonym, and last the explain fix."""
        by_text: dict[str, Suggestion] = {}
        is_open = sighting.term.senses or len(sighting.term.readings) > 1
        for suggestion in (
            *(self._one_for_each_sense(sighting) if is_open else ()),
            *self._suggest(self._fixer.replacements, sighting),
            *self._suggest(self._fixer.synonyms, sighting),
            *self._explanations(sighting),
        ):
            by_text.setdefault(suggestion.text, suggestion)
        return list(by_text.values())

    def less_certain(self, sighting: Sighting) -> list[str]:
        """The best synonyms that would not be marked, for a word that the lexicon lacks."""
        if sighting.term.entry or sighting.term.senses:
            return []
        occurrence = _occurrence(sighting)
        synonyms = self._fixer.harmless(self._fixer.synonyms(occurrence, self.dialect), occurrence)
        return [fix.text for fix in synonyms if fix.confidence >= _WORTH_SHOWING][:_MOST_SHOWN]

    def _explanations(
        self, sighting: Sighting, needless: str | None = None
    ) -> tuple[Suggestion, ...]:
        """The fix that explains this term at its first use in running text, if there is one."""
        first = self.survey.first_in_text(sighting.term.name)
        # This use may be the first, in a sense that the writer is choosing.
        first = sighting if first and first.offset == sighting.offset else first
        if not first or _sense(first.term) != _sense(sighting.term):
            return ()
        key = (first.offset, _sense(first.term))
        if key not in self._explain_fixes:
            swaps, occurrence = self._fixes(self._fixer.replacements, first), _occurrence(first)
            if needless and not swaps and self._fixer.gloss(occurrence, self.dialect) == needless:
                return ()
            fixes = self._fixer.explanations(occurrence, self.dialect, swaps)
            self._explain_fixes[key] = tuple(self._as_edits(fixes, first))
        return self._explain_fixes[key]

    def _suggest(self, find: _Finder, sighting: Sighting) -> tuple[Suggestion, ...]:
        fixes = self._fixes(find, sighting)
        return tuple(self._as_edits(fixes, sighting)) if fixes else ()

    def _fixes(self, find: _Finder, sighting: Sighting) -> list[Fix]:
        kept = sighting.analysis.fixes
        key = (find.__name__, sighting.term.first, _sense(sighting.term), self.dialect)
        if key not in kept:
            occurrence = _occurrence(sighting)
            kept[key] = [] if occurrence.is_crowded else find(occurrence, self.dialect)
        return kept[key]

    def _as_edits(self, fixes: Iterable[Fix], sighting: Sighting) -> Iterator[Suggestion]:
        """The fixes that can be made in the source without harm to its markup."""
        document, block = self.survey.document, sighting.block
        for fix in fixes:
            if changes := document.format.changes(document, block, fix.changes):
                edits = tuple(edit_of(change, document.lines) for change in changes)
                yield Suggestion(
                    fix.kind, fix.text, fix.source, fix.confidence, edits, wider=fix.is_wider
                )


def _occurrence(sighting: Sighting) -> Occurrence:
    return Occurrence(sighting.analysis.words, sighting.analysis.terms, sighting.term)


def _sense(term: Term) -> object:
    return (term.entry.pos, term.entry.sense, term.entry.cues) if term.entry else term.readings
