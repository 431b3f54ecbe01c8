"""The one checking path under the command line, the library and the server."""

from collections.abc import Iterable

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
from plainword.checking.findings import Finding
from plainword.checking.marks import Mark, finding_of, in_order
from plainword.checking.survey import Survey
from plainword.detection.allowed import AllowedTerms
from plainword.detection.detector import Detector
from plainword.detection.judge import Judge
from plainword.detection.model import Model
from plainword.formats.parsing import FormatName, parse
from plainword.settings import LEVELS, Settings
from plainword.suggestions.fixer import Fixer
from plainword.text.document import Document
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
        self, source: str, format_name: FormatName, kept: dict[str, Analysis] | None = None
    ) -> tuple[Survey, Advice]:
        """Read a document's terms.

        Pass the same `kept` for each version of a document, and only changed blocks are analysed.
        """
        document = parse(source, format_name)
        analyses = self._analyser.analyse(document.blocks, {} if kept is None else kept)
        allowed = (self.allowed, AllowedTerms(document.directives.allowed, self.vocabulary))
        survey = Survey(document, analyses, self.detector, allowed)
        return survey, Advice(survey, self._fixer, self.vocabulary, self.settings.dialect)

    def check(
        self,
        source: str,
        format_name: FormatName,
        path: str | None = None,
        read_reference: meaning_change.ReadReference | None = None,
    ) -> list[Finding]:
        """The findings in source order. Without `read_reference`, no reference is compared."""
        _, advice = self.survey(source, format_name)
        return list(map(finding_of, self.marks(advice, path, read_reference)))

    def has_reference(self, document: Document) -> bool:
        """Whether `meaning-change` is to run on a document."""
        return bool(document.directives.references) and self.settings.runs(meaning_change.CODE)

    def marks(
        self,
        advice: Advice,
        path: str | None = None,
        read_reference: meaning_change.ReadReference | None = None,
    ) -> list[Mark]:
        """As `check`, for a surveyed document, and with the details left until they are needed."""
        survey, settings, vocabulary = advice.survey, self.settings, self.vocabulary
        document = survey.document
        # These are generators, so a rule that is off does no work.
        rules: dict[str, Iterable[Mark]] = {
            wrong_explanation.CODE: wrong_explanation.findings(survey, vocabulary, path),
            complex_word.CODE: complex_word.marks(advice, settings, path),
            unexplained_abbreviation.CODE: unexplained_abbreviation.marks(advice, settings, path),
            long_sentence.CODE: long_sentence.findings(
                survey, settings.max_sentence_length or 0, path
            ),
            complex_share.CODE: complex_share.findings(survey, settings, path),
            reading_grade.CODE: reading_grade.findings(
                survey, settings.max_reading_grade or 0, path
            ),
            unknown_directive.CODE: unknown_directive.findings(document, path),
        }
        if read_reference and self.has_reference(document):
            rules[meaning_change.CODE] = meaning_change.findings(
                document, read_reference, vocabulary, path
            )
        marks = (
            mark
            for code, found in rules.items()
            if settings.runs(code)
            for mark in found
            if mark.first_use or not settings.hide_repeats
        )
        return in_order(marks, document.lines)
