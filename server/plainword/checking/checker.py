"""The one checking path under the command line, the library and the server."""

from plainword.checking.advice import Advice
from plainword.checking.analysis import Analyser, Analysis
from plainword.checking.findings import Finding
from plainword.checking.marks import Mark, finding_of, in_order
from plainword.checking.registry import RISKS, rule_of
from plainword.checking.rule import Draft, OpenReader, ReadReference
from plainword.checking.rules import (
    meaning_change,
)
from plainword.checking.survey import Survey
from plainword.detection.allowed import AllowedTerms
from plainword.detection.detector import Detector
from plainword.detection.judge import Judge
from plainword.detection.model import Model
from plainword.formats.parsing import FormatName, parse
from plainword.settings import ALL_RULES, LEVELS, Settings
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
        open_reader: OpenReader = lambda: None,
    ) -> None:
        level = LEVELS.index(settings.level)
        self.glossary = glossary
        self.open_reader = open_reader
        self.settings = settings
        self.vocabulary = vocabulary
        self.judge = Judge(model, vocabulary)
        self.detector = Detector(self.judge, vocabulary, glossary)
        self.allowed = AllowedTerms(settings.allow, vocabulary)
        self._analyser = Analyser(self.detector, level)
        self._fixer = Fixer(self.detector, vocabulary, level)
        # Of two findings at one place, the risk comes first.
        codes = dict.fromkeys((*RISKS, *ALL_RULES))
        self._rules = [rule_of(code) for code in codes if settings.runs(code)]

    def survey(
        self, source: str, format_name: FormatName, kept: dict[str, Analysis] | None = None
    ) -> tuple[Survey, Advice]:
        """Read a document's terms.

        Pass the same `kept` for each version of a document, and only changed blocks are analysed.
        """
        document = parse(source, format_name, self.settings.html_article, self.settings.fields)
        analysed = self._analyser.analyse(document.blocks, {} if kept is None else kept)
        allowed = (self.allowed, AllowedTerms(document.directives.allowed, self.vocabulary))
        survey = Survey(document, analysed, self.detector, allowed, self.settings)
        return survey, Advice(survey, self._fixer, self.vocabulary, self.settings.dialect)

    def check(
        self,
        source: str,
        format_name: FormatName,
        path: str | None = None,
        read_reference: ReadReference | None = None,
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
        read_reference: ReadReference | None = None,
    ) -> list[Mark]:
        """As `check`, for a surveyed document, and with the details left until they are needed."""
        settings = self.settings
        draft = Draft(advice, settings, path, read_reference, self.open_reader)
        marks = (
            mark
            for rule in self._rules
            for mark in rule.check(draft)
            if mark.first_use or not settings.hide_repeats
        )
        return in_order(marks, advice.survey.document.lines)
