"""Measure the style rules: passives in a treebank, and the findings on real pages."""

import re
import warnings
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import plainword
from plainword.project.reading import format_of, read_text
from scripts import datasets

AS_INIT_WRITES = plainword.Settings(style="nhs", quiet_topics=True, glossary_links=["/glossary"])

Page = tuple[str, str]
"""Its name, whose suffix gives its format, and its text."""


def documents(data: Path, *folders: str) -> Iterator[Page]:
    """The real pages in some folders."""
    for folder in folders:
        for path in sorted((data / "documents" / folder).iterdir()):
            yield path.name, read_text(path)


def medlineplus(data: Path) -> Iterator[Page]:
    """Each topic as a page. The data has lost its paragraphs, but shows where an item starts."""
    for title, _, summary, _ in datasets.rows(
        data / "lexicons/medlineplus_topics.tsv.xz", header=True
    ):
        items = re.sub(r" - (?=[A-Z0-9])", "\n- ", summary)
        yield f"{title}.md", f"# {title}\n\n{items}\n"


def findings_on(page: Page, settings: plainword.Settings) -> list[plainword.Finding]:
    """First uses only."""
    found = plainword.check(page[1], format_of(Path(page[0])), settings=settings)
    return [finding for finding in found if finding.first_use]


def passives(data: Path, split: str) -> tuple[float, float]:
    """Precision and recall, by sentence."""
    settings = plainword.Settings(select=["passive-voice"])
    outcomes = Counter(
        (bool(plainword.check(text, "plaintext", settings=settings)), is_passive)
        for text, is_passive in datasets.treebank_passives(data, split)
    )
    found = outcomes[True, True]
    return found / (found + outcomes[True, False]), found / (found + outcomes[False, True])


def _main(data: Path) -> None:
    warnings.simplefilter("ignore", plainword.PlainwordWarning)
    print(
        "Passives in the test split: precision {:.3f}, recall {:.3f}".format(
            *passives(data, "test")
        )
    )
    plain = list(documents(data, "plain"))
    words = sum(len(text.split()) for _, text in plain)
    uses = sum(
        f.code == "complex-word" for page in plain for f in findings_on(page, AS_INIT_WRITES)
    )
    print(f"First uses of complex-word in 1,000 words of plain pages: {1000 * uses / words:.1f}")


if __name__ == "__main__":
    _main(datasets.data_folder(__doc__))
