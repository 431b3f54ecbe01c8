"""Everything that one block's words tell about its terms."""

from operator import attrgetter
from typing import NamedTuple

from plainword.detection.abbreviations import AbbreviationFinder
from plainword.detection.glosses.following import glosses_after, opening_gloss
from plainword.detection.glosses.own import has_own_gloss
from plainword.detection.glosses.preceding import glosses_before
from plainword.detection.glosses.spelled_out import LongForms
from plainword.detection.glosses.verdicts import Verdict, Verdicts
from plainword.detection.hard_words import HardWords
from plainword.detection.house_terms import with_house_terms
from plainword.detection.judge import STANDARD, Judge
from plainword.detection.names import Names
from plainword.detection.phrases import Phrases
from plainword.detection.terms import Term
from plainword.language.words import Words
from plainword.vocabulary.lexicon import Lexicon
from plainword.vocabulary.tables import Vocabulary


class Use(NamedTuple):
    """A term in its place, and what the writer says of it there."""

    term: Term
    verdict: Verdict
    start: int
    end: int
    """Where it stands in its block's text."""


class Detector:
    """Finds terms of every level; the caller keeps those of its own."""

    def __init__(self, judge: Judge, vocabulary: Vocabulary, glossary: Lexicon | None) -> None:
        self._glossary = glossary
        self.vocabulary = vocabulary
        self._abbreviations = AbbreviationFinder(judge, vocabulary)
        self._hard_words = HardWords(judge, vocabulary)
        self._names = Names()
        self._phrases = Phrases(vocabulary, self._names)
        # The paper's model marks a third of all words, so its "phrases" would run together.
        self._joins_phrases = judge.model.holds != "word counts"
        self._verdicts = Verdicts(vocabulary)

    def terms(self, words: Words) -> list[Term]:
        """The hard words, phrases, drug names and abbreviations, in order."""
        abbreviations, abbreviated = self._abbreviations.find(words)
        is_name = self._names.is_name
        terms = [
            t for t in self._hard_words.find(words) if t.kind == "drug" or not is_name(words, t)
        ]
        if abbreviated:
            terms = _with_abbreviations(terms, abbreviations, abbreviated)
        if self._glossary:
            terms = with_house_terms(terms, self._glossary, words)
        return self._phrases.join(words, terms) if self._joins_phrases else terms

    def uses(self, words: Words, terms: list[Term], level: int) -> list[Use]:
        """The terms up to `level`, each with the weightiest verdict on the glosses around it."""
        hard: set[int] = set()
        long_forms = None
        uses = []
        for term in terms:
            if term.level > level:
                continue
            span = words.span(term.first, term.stop)
            if has_own_gloss(term, words, self.vocabulary.dialects):
                uses.append(Use(term, Verdict.EXPLAINS, *span))
                continue
            verdict = Verdict.NOTHING
            for gloss in (*glosses_before(words, term), *glosses_after(words, term)):
                hard = hard or _hard_indexes(terms)
                verdict = max(verdict, self._verdicts.judge(term, words, gloss, hard))
            if term.kind == "abbreviation" and verdict is Verdict.NOTHING:
                long_forms = long_forms or LongForms(words)
                if long_forms.has(term.name, self.vocabulary.abbreviations.get(term.name)):
                    verdict = Verdict.EXPLAINS
            uses.append(Use(term, verdict, *span))
        return uses

    def judge_opening(
        self, term: Term, words: Words, terms: list[Term], *, in_table: bool
    ) -> Verdict:
        """What a block says of a term that stands alone before it, as in a glossary."""
        if not (gloss := opening_gloss(words, in_table=in_table)):
            return Verdict.NOTHING
        return self._verdicts.judge(term._replace(first=-1), words, gloss, _hard_indexes(terms))


def _with_abbreviations(terms: list[Term], marked: list[Term], abbreviated: set[int]) -> list[Term]:
    kept = [
        t for t in terms if abbreviated.isdisjoint(range(t.first, t.stop)) or _is_listed_phrase(t)
    ]
    covered = {index for t in kept if _is_listed_phrase(t) for index in range(t.first, t.stop)}
    kept += (term for term in marked if covered.isdisjoint(range(term.first, term.stop)))
    return sorted(kept, key=attrgetter("first"))


def _hard_indexes(terms: list[Term]) -> set[int]:
    """The words that a gloss should do without. They are the same at every level."""
    return {
        index
        for term in terms
        for part in term.parts or (term,)
        if part.level <= STANDARD and part.kind != "drug"
        for index in range(part.first, part.stop)
    }


def _is_listed_phrase(term: Term) -> bool:
    """As "ACE inhibitor" is, which has more help to give than its abbreviation."""
    return term.entry is not None and " " in term.name
