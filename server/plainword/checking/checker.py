"""The one checking path under the command line, the library and the server."""

from plainword.checking import (
    complex_word,
    long_sentence,
    unexplained_abbreviation,
    unknown_directive,
    wrong_explanation,
)
from plainword.checking.analysis import Analyser, Analysis
from plainword.checking.findings import Finding
from plainword.checking.survey import Survey
from plainword.detection.allowed import AllowedTerms
from plainword.detection.detector import Detector
from plainword.detection.judge import Judge
from plainword.detection.model import Model
from plainword.settings import LEVELS, Settings
from plainword.text.document import Language, parse
from plainword.vocabulary.tables import Vocabulary


class Checker:
    """Checks documents under one set of settings."""

    def __init__(self, settings: Settings, model: Model, vocabulary: Vocabulary) -> None:
        self.settings = settings
        self.vocabulary = vocabulary
        self.judge = Judge(model, vocabulary.forms)
        self.detector = Detector(self.judge, vocabulary)
        self.allowed = AllowedTerms(settings.allow, vocabulary)
        self._analyser = Analyser(self.detector, vocabulary.forms, LEVELS.index(settings.level))

    def check(
        self,
        source: str,
        language: Language,
        path: str | None = None,
        kept: dict[str, Analysis] | None = None,
    ) -> list[Finding]:
        """The findings in source order.

        Pass the same `kept` for each version of a document, and only changed blocks are analysed.
        """
        settings, vocabulary = self.settings, self.vocabulary
        document = parse(source, language)
        analyses = self._analyser.analyse(document.blocks, {} if kept is None else kept)
        allowed = (self.allowed, AllowedTerms(document.directives.allowed, vocabulary))
        survey = Survey(document, analyses, self.detector, allowed)
        # These are generators, so a rule that is off does no work.
        rules = {
            wrong_explanation.CODE: wrong_explanation.findings(survey, vocabulary, path),
            complex_word.CODE: complex_word.findings(survey, settings, path),
            unexplained_abbreviation.CODE: unexplained_abbreviation.findings(
                survey, settings, vocabulary.abbreviations, path
            ),
            long_sentence.CODE: long_sentence.findings(
                survey, settings.max_sentence_length or 0, path
            ),
            unknown_directive.CODE: unknown_directive.findings(document, path),
        }
        findings = [
            finding
            for code, found in rules.items()
            if settings.runs(code)
            for finding in found
            if finding.first_use or not settings.hide_repeats
        ]
        return sorted(findings, key=lambda finding: finding.start.offset)
