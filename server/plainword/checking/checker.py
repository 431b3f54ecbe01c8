"""The one checking path under the command line, the library and the server."""

from plainword.checking import complex_word, unknown_directive
from plainword.checking.analysis import Analyser, Analysis
from plainword.checking.findings import Finding
from plainword.checking.knowledge import Knowledge
from plainword.detection.allowed import AllowedTerms
from plainword.detection.terms import Detector
from plainword.settings import Settings
from plainword.text.document import Language, parse


class Checker:
    """Checks documents under one set of settings."""

    def __init__(self, settings: Settings, knowledge: Knowledge) -> None:
        self.settings = settings
        self.knowledge = knowledge
        self._detector = Detector(
            knowledge.model, settings.level, knowledge.lexicon, knowledge.forms
        )
        self._analyser = Analyser(self._detector, knowledge.forms)
        self._allowed = AllowedTerms(settings.allow, self._detector, knowledge.forms)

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
        document = parse(source, language)
        findings: list[Finding] = []
        if self.settings.runs(complex_word.CODE):
            analyses = self._analyser.analyse(document.blocks, {} if kept is None else kept)
            inline = AllowedTerms(document.directives.allowed, self._detector, self.knowledge.forms)
            findings += complex_word.findings(document, analyses, (self._allowed, inline), path)
        if self.settings.runs(unknown_directive.CODE):
            findings += unknown_directive.findings(document, path)
        return sorted(findings, key=lambda finding: finding.start.offset)
