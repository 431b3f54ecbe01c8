"""A page's findings as the report lists them, each with its highlight in the text."""

import re
from typing import NamedTuple

from plainword.checking.marks import Mark, TermMark, own_name
from plainword.checking.registry import RISKS, rule_of
from plainword.review.page import Review
from plainword.review.recording import place_of
from plainword.review.rendering.typesetting import LABELS, Highlight
from plainword.review.spans import BlockSlice
from plainword.settings import ALL_RULES
from plainword.text.lines import Position

TITLES = {
    "complex-word": "Unexplained terms",
    "unexplained-abbreviation": "Unexplained abbreviations",
    "long-sentence": "Long sentences",
    "hard-number": "Hard numbers",
    "vague-instruction": "Vague instructions",
    "passive-voice": "Passive verbs",
    "inclusive-language": "Words that label or blame",
    "long-paragraph": "Long paragraphs",
    "long-list": "Long lists",
    "dose-style": "Doses outside the style",
    "negative-contraction": "Negative contractions",
    "block-capitals": "Block capitals",
}
_URGENT = (*RISKS, "unsafe-dose")
_KINDS = {
    "complex-word": "term",
    "unexplained-abbreviation": "abbreviation",
    **{code: code for code in ("long-sentence", "long-paragraph", "long-list")},
    **dict.fromkeys(_URGENT, "risk"),
}
_ABOUT_THE_PAGE = ("complex-share", "reading-grade", "smog-grade")
# The lines tell of this rule.
_COMPARING = "meaning-change"
_ALWAYS_LISTED = ("complex-word", "unexplained-abbreviation", "long-sentence")
_CLOSING_SIGNS = re.compile(r"""[.!?:;,%)\]"'”’⁰¹²³⁴-⁹⁻]*""")


class Whereabouts(NamedTuple):
    """A link to a place in the text."""

    id: str
    place: str


class Remark(NamedTuple):
    """What is said of a term in one sense, or of one finding. Its marks show it as their help."""

    id: str
    uses: list[Mark]
    places: list[Whereabouts]

    @property
    def plainer(self) -> list[str]:
        """The words that could replace its first use."""
        return _plainer(self.uses[0])

    @property
    def plainer_fits_all(self) -> bool:
        """Whether they could replace the others too."""
        plainer = self.plainer
        return all(_plainer(use) == plainer for use in self.uses[1:])

    @property
    def opening(self) -> str:
        """The start of a long sentence, in whole words."""
        quote = self.uses[0].term
        return f"{quote.rpartition(' ')[0]} …" if quote.endswith("...") else f"{quote}."

    @property
    def remedy(self) -> str:
        """The message, less the sentence that names the term."""
        return self.uses[0].message.partition('" ')[2].partition(". ")[2]


class ListedTerm(NamedTuple):
    """A term is listed once, however many senses it has on the page."""

    name: str
    senses: list[Remark]

    @property
    def as_written(self) -> str:
        """Its name is "qd", where the page has "QD"."""
        written = self.senses[0].uses[0].text
        return written if written.isupper() and written.lower() == self.name else self.name


class Listing(NamedTuple):
    """The findings of a rule."""

    code: str
    title: str
    ran: bool
    terms: list[ListedTerm]
    remarks: list[Remark]


class ListedFindings:
    """Every id starts with `anchor`."""

    def __init__(self, review: Review, anchor: str) -> None:
        self._review, self._anchor = review, anchor
        self._count = 0
        self.highlights: list[Highlight] = []
        self.risks = self._remarks(*(code for code in _URGENT if code != _COMPARING))
        self.warnings = self.highlights.copy()
        """The highlights of those risks."""
        self.budgets = [finding.message for finding in review.of_rules(*_ABOUT_THE_PAGE)]
        self.explained = [
            self.highlight("explained", span.start, span.end, f"{anchor}-e{number}-help")
            for number, (span, *_) in enumerate(review.explanations)
        ]
        others = (code for code in ALL_RULES if code not in (*_URGENT, *_ABOUT_THE_PAGE))
        self.listings = [
            self._listing(code)
            for code in dict.fromkeys((*TITLES, *others))
            if code in _ALWAYS_LISTED or review.of_rules(code)
        ]

    def highlight(self, kind: str, start: Position, end: Position, note: str) -> Whereabouts:
        """What stands in no block, such as a comment, links to the top of the text."""
        parts = self._review.units.sight.slices.between(start, end)
        if kind in LABELS and parts:
            parts[-1] = self._with_its_stop(parts[-1])
        own = self._new_id("m") if parts else f"{self._anchor}-text"
        self.highlights += (Highlight(kind, part, own * (part is parts[0]), note) for part in parts)
        return Whereabouts(own, place_of(start))

    def meanings(self) -> list[tuple[str, str]]:
        """Each term with what it means; twice if it has two senses."""
        terms = (term for listing in self.listings for term in listing.terms)
        pairs = ((term.name, sense.uses[0].explanation) for term in terms for sense in term.senses)
        return [(name, meaning) for name, meaning in pairs if meaning]

    def _with_its_stop(self, part: BlockSlice) -> BlockSlice:
        """So that the label stands after the full stop."""
        signs = _CLOSING_SIGNS.match(self._review.survey.document.blocks[part.block].text, part.end)
        return part._replace(end=signs.end()) if signs else part

    def _new_id(self, letter: str) -> str:
        self._count += 1
        return f"{self._anchor}-{letter}{self._count}"

    def _listing(self, code: str) -> Listing:
        title = TITLES.get(code) or rule_of(code).description.rstrip(".")
        if code == "long-sentence":
            title = f"Sentences over {self._review.limits.limit(code):g} words"
        is_of_terms = _KINDS.get(code) in ("term", "abbreviation")
        terms = list(map(self._term, self._review.by_term(code))) if is_of_terms else []
        remarks = [] if is_of_terms else self._remarks(code)
        return Listing(code, title, self._review.ran(code), terms, remarks)

    def _term(self, uses: list[Mark]) -> ListedTerm:
        senses: dict[str | None, list[Mark]] = {}
        for use in uses:
            senses.setdefault(_sense_of(use), []).append(use)
        return ListedTerm(own_name(uses[0]), list(map(self._remark, senses.values())))

    def _remarks(self, *codes: str) -> list[Remark]:
        same: dict[tuple[str, str], list[Mark]] = {}
        for finding in self._review.of_rules(*codes):
            same.setdefault((finding.message, finding.term), []).append(finding)
        return list(map(self._remark, same.values()))

    def _remark(self, uses: list[Mark]) -> Remark:
        own, kind = self._new_id("n"), _KINDS.get(uses[0].code, "wording")
        return Remark(own, uses, [self.highlight(kind, use.start, use.end, own) for use in uses])


def _sense_of(use: Mark) -> str | None:
    """ "Facilitators" has an explanation in the plural, and that is no other sense."""
    if not isinstance(use, TermMark) or (term := use.sighting.term).kind == "abbreviation":
        return use.explanation
    return "; ".join(entry.sense or "" for entry in ([term.entry] if term.entry else term.senses))


def _plainer(use: Mark) -> list[str]:
    swaps = (f for f in use.suggestions if f.kind == "replace" and f.source != "thesaurus")
    return [fix.text + fix.caution for fix in swaps]
