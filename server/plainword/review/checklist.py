"""The evidence for the items of PEMAT-P, AHRQ's tool for printed patient materials.

The numbers are the tool's; the wording is ours. A person rates each item, so none gets a verdict.
"""

from collections.abc import Iterator
from typing import NamedTuple

from plainword.review.instructions import instructions_in, numbered_items
from plainword.review.page import Review
from plainword.review.units import TextUnit

FOR_A_PERSON = (
    ("1 and 2", "whether its purpose is plain, and nothing distracts from it"),
    ("10 to 12", "its order, its summary, and how it shows what matters most"),
    ("15 to 19", "its pictures and tables"),
    ("20 and 23 to 26", "whether it names an action, and the tools and pictures that help with it"),
)
# One rule serves items 6 and 7, and its message tells which.
_A_SUM = "leaves a sum to the reader"
_MOST_HEADINGS = _MOST_PLACES = 12


class Observation(NamedTuple):
    """`rule` names the list of findings that it counts, if there are any."""

    text: str
    rule: str = ""
    is_measured: bool = True
    units: tuple[TextUnit, ...] = ()
    """Sentences to link to, where no rule lists them."""


class ChecklistItem(NamedTuple):
    """`to_judge` is what the evidence cannot show."""

    number: int
    question: str
    evidence: list[Observation]
    to_judge: str


def checklist_of(review: Review) -> list[ChecklistItem]:
    """Items 3 to 9, 21 and 22."""
    figures, limit = review.figures, review.limits.limit

    def counted(rule: str, what: str, count: int | None = None) -> Observation:
        if not (review.ran(rule) and figures.words):
            why = "no text was checked" if review.ran(rule) else f"{rule} did not run"
            return Observation(f"{what}: not measured, as {why}.", is_measured=False)
        count = len(review.of_rules(rule)) if count is None else count
        return Observation(
            f"{what}: {f'{count:,}' if count else 'none found'}.", rule * bool(count)
        )

    numbers = review.of_rules("hard-number")
    sums = sum(_A_SUM in finding.message for finding in numbers)
    sentences, items = (limit(rule) or 0 for rule in ("long-paragraph", "long-list"))
    return [
        ChecklistItem(
            3,
            "Are its words ones that people use every day?",
            list(_everyday_words(review)),
            "Would your own patients know the words that are not marked?",
        ),
        ChecklistItem(
            4,
            "Is each medical term needed, and explained?",
            [
                counted("complex-word", "Terms not explained", figures.unexplained_terms),
                counted(
                    "unexplained-abbreviation",
                    "Abbreviations not spelled out",
                    figures.unexplained_abbreviations,
                ),
                counted("wrong-explanation", "Explanations that say the opposite"),
            ],
            "Does the reader need each term, and is its explanation right?",
        ),
        ChecklistItem(
            5,
            "Do its sentences say who does what?",
            [counted("passive-voice", "Passive verbs")],
            "Does any of them leave the reader unsure who must act?",
        ),
        ChecklistItem(
            6,
            "Are its numbers easy to grasp?",
            [
                counted("hard-number", "Chances that are hard to picture", len(numbers) - sums),
                counted("unsafe-dose", "Doses that can be misread"),
            ],
            "Does the reader learn what each number means for them?",
        ),
        ChecklistItem(
            7,
            "Is the reader spared any arithmetic?",
            [counted("hard-number", "Sums left to the reader", sums)],
            "Must a dose or a date be worked out, even though no sum is named?",
        ),
        ChecklistItem(
            8,
            "Does it come in short sections?",
            [
                *_sections(review),
                counted("long-paragraph", f"Paragraphs of over {sentences:g} sentences"),
                counted("long-list", f"Lists of over {items:g} items"),
            ],
            "Does each section keep to one subject?",
        ),
        ChecklistItem(
            9,
            "Do its headings say what follows?",
            [_headings(review)],
            "Could a reader find an answer by the headings alone?",
        ),
        ChecklistItem(
            21,
            "Do its instructions speak to the reader?",
            list(_whom_it_addresses(review)),
            "Is each thing that the reader must do said to them?",
        ),
        ChecklistItem(
            22,
            "Is each task set out in clear steps?",
            [*_steps(review), counted("vague-instruction", "Vague instructions")],
            "Could a reader do each step without having to guess?",
        ),
    ]


def _everyday_words(review: Review) -> Iterator[Observation]:
    figures = review.figures
    if not figures.words:
        yield Observation("Not measured, as no text was checked.", is_measured=False)
        return
    yield Observation(
        f"Complex words: {figures.complex_words:,} of {figures.words:,} "
        f"({figures.complex_share}%).",
        "complex-word" * bool(figures.unexplained_terms),
    )
    if figures.flesch_kincaid is not None:
        caution = ", on too little text to trust" * figures.too_short_for_flesch_kincaid
        yield Observation(f"Flesch–Kincaid grade: {figures.flesch_kincaid}{caution}.")


def _whom_it_addresses(review: Review) -> Iterator[Observation]:
    if not review.figures.words:
        yield Observation("Not measured, as no text was checked.", is_measured=False)
        return
    every = list(instructions_in(review.survey))
    if not every:
        yield Observation("Instructions: none found.")
        return
    indirect = [each.span for each in every if not each.is_direct]
    direct = len(every) - len(indirect)
    yield Observation(f"Instructions that command, or say “you”: {direct:,} of {len(every):,}.")
    if indirect:
        shown = indirect[:_MOST_PLACES]
        units = (unit for s in shown for unit in review.units.between(s.start, s.end)[:1])
        lead = "The others:" if shown == indirect else "The first of the others:"
        yield Observation(lead, units=tuple(dict.fromkeys(units)))


def _steps(review: Review) -> Iterator[Observation]:
    if review.figures.words:
        count = numbered_items(review.survey)
        yield Observation(f"Items in numbered lists: {f'{count:,}' if count else 'none found'}.")


def _sections(review: Review) -> Iterator[Observation]:
    lengths = [0]
    for block in review.survey.document.blocks:
        if block.heading_level:
            lengths.append(0)
        else:
            lengths[-1] += len(block.text.split())
    if any(lengths):
        yield Observation(f"Most words without a heading: {max(lengths):,}.")


def _headings(review: Review) -> Observation:
    document = review.survey.document
    if document.format.name == "plaintext":
        return Observation("Not measured, as plain text marks no headings.", is_measured=False)
    sight, most = review.units.sight, _MOST_HEADINGS
    headings = [
        sight.wording(sight.whole(number))
        for number, block in enumerate(document.blocks)
        if block.heading_level
    ]
    if not headings:
        return Observation("No line is set as a heading.")
    more = f"; and {len(headings) - most:,} more" * (len(headings) > most)
    listed = "; ".join(f"“{heading}”" for heading in headings[:most])
    return Observation(f"Headings ({len(headings):,}): {listed}{more}.")
