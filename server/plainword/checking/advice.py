"""The help for a term in a document: its meaning, and its fixes as edits of the source."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from plainword.checking.findings import Edit, Suggestion
from plainword.checking.survey import Sighting, Survey
from plainword.detection.terms import Term
from plainword.suggestions.fix import Fix
from plainword.suggestions.fixer import Fixer, Place
from plainword.text.rewriting import source_changes
from plainword.vocabulary.dialects import Dialects


class Advice:
    """Knows what only the whole document tells: its dialect, and each term's first use."""

    def __init__(self, survey: Survey, fixer: Fixer, dialects: Dialects, setting: str) -> None:
        self._survey = survey
        self._fixer = fixer
        self._dialects = dialects
        self._setting = setting
        self._explain_fixes: dict[str, tuple[Suggestion, ...]] = {}

    @cached_property
    def dialect(self) -> str:
        """The one that was set, else the one that the document spells in, else `us`."""
        if self._setting != "auto":
            return self._setting
        lead = 0
        for analysis in self._survey.analyses:
            if analysis.british_lead is None:
                analysis.british_lead = self._dialects.british_lead(analysis.words.keys)
            lead += analysis.british_lead
        return "uk" if lead > 0 else "us"

    def meaning(self, term: Term) -> str | None:
        """A phrase may mean more than its parts, so each is named beside its own meaning."""
        if term.entry:
            return self.localise(term.entry.explanation, term) or None
        meanings = ((part.name, self.meaning(part)) for part in term.parts)
        return "; ".join(f"{name}: {meaning}" for name, meaning in meanings if meaning) or None

    def localise(self, text: str, term: Term) -> str:
        """Our words about a term in the document's dialect; a team's own as they are."""
        is_house = term.entry and term.entry.register == "house"
        return text if is_house else self._dialects.localise(text, self.dialect)

    def suggestions(self, sighting: Sighting) -> tuple[Suggestion, ...]:
        """Replacements for this use, then the explain fix, which edits the first use."""
        return (*self.replacements(sighting), *self.explanations(sighting))

    def replacements(self, sighting: Sighting) -> list[Suggestion]:
        """What can stand in place of this use."""
        return list(self.as_edits(self._fixes("replace", sighting), sighting))

    def explanations(self, sighting: Sighting) -> tuple[Suggestion, ...]:
        """The fix that explains this term at its first use in running text, if there is one."""
        name = sighting.term.name
        first = self._survey.first_in_text(name)
        if not first or _sense(first.term) != _sense(sighting.term):
            return ()
        if name not in self._explain_fixes:
            self._explain_fixes[name] = tuple(self.as_edits(self._fixes("explain", first), first))
        return self._explain_fixes[name]

    def as_edits(self, fixes: Iterable[Fix], sighting: Sighting) -> Iterator[Suggestion]:
        """The fixes that can be made in the source without harm to its markup."""
        document, block = self._survey.document, sighting.block
        # New words in a heading would change its anchor.
        if block.role == "heading" and document.links_to(sighting.analysis.words):
            return
        position = document.lines.position
        for fix in fixes:
            if changes := source_changes(document, block, fix.changes):
                edits = tuple(Edit(position(a), position(b), new) for a, b, new in changes)
                yield Suggestion(fix.kind, fix.text, fix.source, fix.confidence, edits)

    def _fixes(self, kind: str, sighting: Sighting) -> list[Fix]:
        analysis, term = sighting.analysis, sighting.term
        key = (kind, term.first, self.dialect)
        if key not in analysis.fixes:
            find = self._fixer.replacements if kind == "replace" else self._fixer.explanations
            analysis.fixes[key] = find(Place(analysis.words, analysis.terms, term), self.dialect)
        return analysis.fixes[key]


def _sense(term: Term) -> object:
    return term.entry and (term.entry.pos, term.entry.cues, term.entry.unless)
