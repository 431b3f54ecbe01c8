"""The one checking path under the command line, the library and the server."""

from plainword.checking import (
    complex_share,
    complex_word,
    long_sentence,
    meaning_change,
    reading_grade,
    unexplained_abbreviation,
    unknown_directive,
    wrong_explanation,
)
from plainword.checking.advice import Advice
from plainword.checking.analysis import Analyser, Analysis
from plainword.checking.findings import Finding, in_order
from plainword.checking.survey import Survey
from plainword.detection.allowed import AllowedTerms
from plainword.detection.detector import Detector
from plainword.detection.judge import Judge
from plainword.detection.model import Model
from plainword.settings import LEVELS, Settings
from plainword.suggestions.fixer import Fixer
from plainword.text.document import Document, Language, parse
from plainword.vocabulary.lexicon import Lexicon
from plainword.vocabulary.tables import Vocabulary


class Checker:
    """Checks documents under one set of settings."""

    def __init__(
        self,
        settings: Settings,
        model: Model,
        vocabulary: Vocabulary,
        glossary: Lexicon | None = None,
    ) -> None:
        level = LEVELS.index(settings.level)
        self.glossary = glossary
        self.settings = settings
        self.vocabulary = vocabulary
        self.judge = Judge(model, vocabulary.forms)
        self.detector = Detector(self.judge, vocabulary, glossary)
        self.allowed = AllowedTerms(settings.allow, vocabulary)
        self._analyser = Analyser(self.detector, level)
        self._fixer = Fixer(self.detector, vocabulary, level)

    def survey(
        self, source: str, language: Language, kept: dict[str, Analysis] | None = None
    ) -> tuple[Survey, Advice]:
        """Read a document's terms.

        Pass the same `kept` for each version of a document, and only changed blocks are analysed.
        """
        document = parse(source, language)
        analyses = self._analyser.analyse(document.blocks, {} if kept is None else kept)
        allowed = (self.allowed, AllowedTerms(document.directives.allowed, self.vocabulary))
        survey = Survey(document, analyses, self.detector, allowed)
        return survey, Advice(survey, self._fixer, self.vocabulary.dialects, self.settings.dialect)

    def check(
        self,
        source: str,
        language: Language,
        path: str | None = None,
        read_reference: meaning_change.ReadReference | None = None,
    ) -> list[Finding]:
        """The findings in source order. Without `read_reference`, no reference is compared."""
        return self.all_findings(*self.survey(source, language), path, read_reference)

    def all_findings(
        self,
        survey: Survey,
        advice: Advice,
        path: str | None,
        read_reference: meaning_change.ReadReference | None,
    ) -> list[Finding]:
        """As `check`, for a document that is surveyed already."""
        findings = self.findings(survey, advice, path)
        if read_reference and self.has_reference(survey.document):
            findings += meaning_change.findings(
                survey.document, read_reference, self.vocabulary, path
            )
        return in_order(findings)

    def has_reference(self, document: Document) -> bool:
        """Whether `meaning-change` is to run on a document."""
        return bool(document.directives.references) and self.settings.runs(meaning_change.CODE)

    def findings(self, survey: Survey, advice: Advice, path: str | None = None) -> list[Finding]:
        """Those of every rule but `meaning-change`, which is slower, in source order."""
        settings, vocabulary = self.settings, self.vocabulary
        # These are generators, so a rule that is off does no work.
        rules = {
            wrong_explanation.CODE: wrong_explanation.findings(survey, vocabulary, path),
            complex_word.CODE: complex_word.findings(survey, advice, settings, path),
            unexplained_abbreviation.CODE: unexplained_abbreviation.findings(
                survey, advice, settings, vocabulary.abbreviations, path
            ),
            long_sentence.CODE: long_sentence.findings(
                survey, settings.max_sentence_length or 0, path
            ),
            complex_share.CODE: complex_share.findings(survey, settings, path),
            reading_grade.CODE: reading_grade.findings(
                survey, settings.max_reading_grade or 0, path
            ),
            unknown_directive.CODE: unknown_directive.findings(survey.document, path),
        }
        findings = [
            finding
            for code, found in rules.items()
            if settings.runs(code)
            for finding in found
            if finding.first_use or not settings.hide_repeats
        ]
        return in_order(findings)
