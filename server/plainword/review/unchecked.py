"""What plainword did not check in a page. None of it may look clean."""

from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from plainword.checking.marks import bounds_of
from plainword.review.page import Review
from plainword.review.spans import BlockSlice
from plainword.settings import DATA_FORMATS, LEVELS

_UNPROSE = {
    "picture": ("picture", "not shown"),
    "embedded": ("video or frame", "not shown"),
    "code": ("stretch of code or indented text", "shown, but not checked"),
    "formula": ("formula", "shown without layout, and not checked"),
    "markup": ("template tag", "shown as written; the site may put other text there"),
}
_PLURALS = {
    "video or frame": "videos or frames",
    "stretch of code or indented text": "stretches of code or indented text",
}


class Omitted(NamedTuple):
    """One sentence on it. If it `is_grave`, prose that patients read was not checked."""

    message: str
    is_grave: bool
    label: str = ""
    """`off` or `foreign`, if the text has that label where it applies."""


class Unchecked:
    """`off` and `foreign` are the stretches of prose that no rule looked at."""

    def __init__(self, review: Review) -> None:
        self._review, self._sight = review, review.units.sight
        document = review.survey.document
        switches, end = document.directives.switches, len(document.lines.unified)
        spans = zip_longest(switches[::2], switches[1::2], fillvalue=end)
        within = (part for span in spans for part in self._sight.slices.within(*span))
        self.off = [part for part in within if self._sight.wording(part)]
        self.foreign = [BlockSlice(*stretch) for stretch in review.survey.foreign]
        self.omissions = [*self._prose(), *self._unprose()]

    def let_pass(self) -> list[str]:
        """The hard terms that are neither marked nor explained, such as those the team allows."""
        review = self._review
        level, lines = LEVELS.index(review.settings.level), review.survey.document.lines
        told = {mark.term for mark in review.findings}
        explained = {span.quote.lower() for span, *_ in review.explanations}
        kinds = {
            "word": review.ran("complex-word"),
            "drug": review.ran("complex-word") and review.settings.mark_drug_names,
            "abbreviation": review.ran("unexplained-abbreviation"),
        }
        marked = {bounds_of(mark, lines) for mark in review.findings}
        passed: dict[str, str] = {}
        for use in review.survey.checked:
            term, words = use.term, use.analysis.words
            is_told = term.name in told or (use.offset, use.end) in marked
            if is_told or term.level > level or not kinds[term.kind]:
                continue
            written = " ".join(words.text[slice(*words.span(term.first, term.stop))].split())
            if written.lower() not in explained and not review.survey.is_explained(term.name):
                passed.setdefault(term.name, written)
        return list(passed.values())

    def _prose(self) -> Iterator[Omitted]:
        review = self._review
        for cause in review.original.unread:
            yield Omitted(f"Not everything in this file was checked: {cause}.", True)
        for doubt in review.doubts:
            yield Omitted(f"A warning as it was read: {doubt}.", True)
        if not review.survey.document.blocks and not review.original.unread:
            yield Omitted("The page has no text to check.", True)
        if review.survey.document.appearance.has_tracked_changes:
            yield Omitted(
                "The file has tracked changes, and is shown as if they were all accepted. "
                "What they delete is not shown.",
                True,
            )
        for label, parts, why in (
            ("off", self.off, "the writer switched the checks off"),
            ("foreign", self.foreign, "the text is not in English"),
        ):
            if parts:
                words = sum(len(self._sight.wording(part).split()) for part in parts)
                counted = "1 word was" if words == 1 else f"{words:,} words were"
                yield Omitted(f"{counted} not checked, because {why}.", True, label)
        for source in filter(None, review.sources.values()):
            for cause in source.unread:
                yield Omitted(f"Not everything in {source.name} was read: {cause}.", True)

    def _unprose(self) -> Iterator[Omitted]:
        sight, document = self._sight, self._review.survey.document
        kinds: Counter[str] = Counter(
            seen.kind for insets in sight.insets.values() for _, seen in insets
        )
        for block in range(len(document.blocks)):
            kinds.update(fragment.kind for fragment in sight.fragments(sight.whole(block)))
        for kind, (noun, fate) in _UNPROSE.items():
            if count := kinds[kind]:
                nouns = noun if count == 1 else _PLURALS.get(noun, f"{noun}s")
                yield Omitted(f"{count:,} {nouns}: {fate}.", False)
        if kinds["furniture"]:
            yield Omitted(
                "Menus, banners and footers were not checked. They are folded away.", False
            )
        if document.format.name in DATA_FORMATS:
            named = ", ".join(self._review.settings.fields)
            yield Omitted(f"Any field but these: {named}. The whole file is folded away.", False)
        if document.format.name == "pdf":
            yield Omitted(
                "A PDF's pictures and layout are not shown, and its reading order was worked out "
                "from where the text stands. Keep the file open beside this report.",
                False,
            )
