"""What `plainword verify` prints."""

from collections.abc import Iterator
from datetime import date
from typing import Any

from plainword.cli.terminal import Palette, count, printable
from plainword.review.changes import CAUSES, Outcome
from plainword.review.record import Answers


def in_words(answers: Answers, outcomes: list[Outcome]) -> Iterator[str]:
    """Who signed, and for each page the lines that are due again."""
    paint = Palette()
    yield paint(printable(_signing(answers)), "bold")
    for outcome in outcomes:
        changes, unticked = outcome.changes, outcome.unticked
        state = changes.in_words() if changes else "could not be read"
        rest = f" {unticked:,} {'was' if unticked == 1 else 'were'} never ticked." * bool(unticked)
        style = "green" if outcome.status == "unchanged" and not unticked else "yellow"
        # GitHub obeys a line that starts with two colons, so each starts with words of ours.
        yield f"\nPage {printable(outcome.page.name)}: {paint(f'{state}.{rest}', style)}"
        for cause, line, was in changes.due if changes else ():
            yield printable(f"  {CAUSES[cause]}, {line.place}: {line.wording}")
            if was and cause == "changed":
                yield paint(printable(f"    Was: {was.wording}"), "dim")
    statuses = [outcome.status for outcome in outcomes]
    counts = (f"{statuses.count(each):,} {each}" for each in dict.fromkeys(statuses))
    yield f"\n{count(len(outcomes), 'page')}: {', '.join(counts)}."


def as_json(answers: Answers, outcomes: list[Outcome]) -> dict[str, Any]:
    """The same, for a program."""
    pages = [
        {
            "path": outcome.page.name,
            "status": outcome.status,
            "never_ticked": outcome.unticked,
            "due": [
                {
                    "cause": cause,
                    "place": line.place,
                    "text": line.wording,
                    "was": was and was.wording,
                }
                for cause, line, was in (outcome.changes.due if outcome.changes else ())
            ],
        }
        for outcome in outcomes
    ]
    return {
        "signed": answers.signed,
        "name": answers.name,
        "role": answers.role,
        "date": answers.date,
        "next_review": answers.due or None,
        "pages": pages,
    }


def _signing(answers: Answers) -> str:
    if not answers.signed:
        return "This copy is not signed."
    if not answers.due:
        return f"Signed by {answers.signature}."
    is_overdue = answers.due < date.today().isoformat()
    return f"Signed by {answers.signature}. Next review {'was ' * is_overdue}due {answers.due}."
