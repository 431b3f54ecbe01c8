"""Everything that one block's words tell about its terms."""

from itertools import chain, repeat
from operator import attrgetter
from typing import NamedTuple

from plainword.detection.abbreviations import AbbreviationFinder
from plainword.detection.authors import without_authors
from plainword.detection.glosses.following import glosses_after, may_follow, opening_gloss
from plainword.detection.glosses.own import has_own_gloss
from plainword.detection.glosses.preceding import glosses_before, may_precede
from plainword.detection.glosses.spelled_out import has_long_form_beside
from plainword.detection.glosses.verdicts import Verdict, Verdicts
from plainword.detection.hard_words import HardWords
from plainword.detection.house_terms import with_house_terms
from plainword.detection.judge import STANDARD, STRICT, Judge
from plainword.detection.names import without_names
from plainword.detection.phrases import Phrases, reached_by_phrases
from plainword.detection.senses import Senses
from plainword.detection.terms import Term
from plainword.language.words import Words
from plainword.vocabulary.lexicon import Lexicon
from plainword.vocabulary.tables import Vocabulary

_REACH = 12
_NOTHING = Verdict.NOTHING


class Use(NamedTuple):
    """A term in its place, and what the writer says of it there."""

    term: Term
    verdict: Verdict
    start: int
    end: int
    """Where it stands in its block's text."""


class Detector:
    """A term's extent never depends on the level."""

    def __init__(self, judge: Judge, vocabulary: Vocabulary, glossary: Lexicon | None) -> None:
        self._glossary = glossary
        self.vocabulary = vocabulary
        self.senses = Senses(judge, vocabulary)
        self._abbreviations = AbbreviationFinder(judge, self.senses, vocabulary)
        self._hard_words = HardWords(judge, self.senses, vocabulary)
        self._phrases = Phrases(vocabulary)
        # The paper's model marks a third of all words, so its "phrases" would run together.
        self._joins_phrases = judge.model.holds != "word counts"
        self._verdicts = Verdicts(vocabulary)

    def terms(self, words: Words, level: int = STRICT) -> list[Term]:
        """The hard words, phrases, drug names and abbreviations, in order.

        A word that is only hard past `level` may be left out, unless it can be in a longer term.
        """
        return self.terms_in_each([words], level)[0]

    def terms_in_each(self, blocks: list[Words], level: int) -> list[list[Term]]:
        """The same for many blocks. One step at a time for all of them is a tenth quicker."""
        abbreviations = list(map(self._abbreviations.find, blocks))
        reached = list(map(reached_by_phrases, blocks))
        found = list(map(self._hard_words.find, blocks, repeat(max(level, STANDARD)), reached))
        for words, terms, (marked, abbreviated) in zip(blocks, found, abbreviations, strict=True):
            terms[:] = without_names(words, terms)
            if abbreviated:
                terms[:] = _with_abbreviations(terms, marked, abbreviated)
            terms[:] = without_authors(words, terms)
            if self._glossary:
                terms[:] = with_house_terms(terms, self._glossary, words)
        return (
            list(map(self._phrases.join, blocks, found, reached)) if self._joins_phrases else found
        )

    def hard_parts(self, term: Term, words: Words, level: int) -> list[Term]:
        """The terms up to `level` inside a phrase: "pediatric" in "pediatric patients"."""
        is_listed = term.kind == "word" and " " in term.name and (term.entry or term.senses)
        if is_listed and not (term.entry and term.entry.register == "house"):
            return [part for part in self._hard_words.inside(words, term) if part.level <= level]
        return [part for part in term.parts if part.level <= level]

    def uses(self, words: Words, terms: list[Term], level: int) -> list[Use]:
        """The terms up to `level`, each with the weightiest verdict on the glosses around it."""
        hard: set[int] = set()
        uses = []
        for term in terms:
            if term.level > level:
                continue
            verdict = _NOTHING
            if not (may_follow(words, term) or may_precede(words, term)) or (
                len(terms) > _REACH and _is_amid_jargon(term, hard := hard or _hard_indexes(terms))
            ):
                pass
            elif has_own_gloss(term, words, self.vocabulary.dialects):
                verdict = Verdict.EXPLAINS
            else:
                for gloss in chain(glosses_before(words, term), glosses_after(words, term)):
                    hard = hard or _hard_indexes(terms)
                    verdict = max(verdict, self._verdicts.judge(term, words, gloss, hard))
            if verdict is _NOTHING and (
                has_long_form_beside(term, words)
                if term.kind == "abbreviation"
                else self._verdicts.is_restated(term, words)
            ):
                verdict = Verdict.EXPLAINS
            uses.append(Use(term, verdict, *words.span(term.first, term.stop)))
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


def _is_amid_jargon(term: Term, hard: set[int]) -> bool:
    """With only hard words on both sides, there is no explanation to look for."""
    return hard.issuperset(range(term.first - _REACH, term.stop + _REACH))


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
    return bool(term.entry or term.senses) and " " in term.name
