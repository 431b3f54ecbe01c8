"""Technical texts in two parts: one to choose the lexicon's terms from, and one to measure on."""

from collections import defaultdict
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple

from plainword.formats.parsing import FormatName
from plainword.project.reading import format_of, read_text
from scripts import datasets

Part = Literal["open", "set aside"]

_LABELS_SET_ASIDE = ("lipitor", "viagra")
_ONE_IN = 8


class Page(NamedTuple):
    """One text."""

    source: str
    format_name: FormatName = "plaintext"


def technical_texts(data: Path, part: Part) -> dict[str, list[Page]]:
    """The pages of each collection."""
    is_aside = part == "set aside"
    labels = [
        path
        for path in sorted((data / "similarity/labels").glob("*.professional.md"))
        if path.name.startswith(_LABELS_SET_ASIDE) == is_aside
    ]
    articles = enumerate(_medquad(data))
    texts = {
        "labels": _pages(labels),
        "PLABA": _abstracts(data, ("test",) if is_aside else ("train", "val")),
        "MedQuAD": [page for number, page in articles if (number % _ONE_IN == 0) == is_aside],
    }
    if not is_aside:
        texts["pages"] = _pages(sorted((data / "documents/technical").iterdir()))
    return texts


def _pages(paths: list[Path]) -> list[Page]:
    return [Page(read_text(path), format_of(path)) for path in paths]


def _medquad(data: Path) -> list[Page]:
    lines = (line for (line,) in datasets.rows(data / "corpus/medquad-01.txt.xz"))
    return [Page("\n\n".join(article)) for is_text, article in groupby(lines, bool) if is_text]


def _abstracts(data: Path, splits: tuple[str, ...]) -> list[Page]:
    sentences: dict[str, dict[str, None]] = defaultdict(dict)
    for split in splits:
        for name, source, _ in datasets.plaba(data, split):
            # An abstract that was adapted twice is there twice.
            sentences[name.split()[0]][source] = None
    return [Page(" ".join(abstract)) for abstract in sentences.values()]
