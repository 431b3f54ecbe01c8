"""Real text, in which no paragraph occurs twice."""

import lzma
from collections.abc import Iterator
from pathlib import Path

CORPORA = {"health": "medquad-01.txt.xz", "general": "simplewiki-02.txt.xz"}


def pages(data: Path, corpus: str, count: int, words: int) -> list[str]:
    """So many pages, each of about so many words."""
    paragraphs = _paragraphs(data / "corpus" / CORPORA[corpus])
    result, total = [], 0
    for number in range(1, count + 1):
        page = []
        while total < number * words:
            page.append(next(paragraphs))
            total += len(page[-1].split())
        result.append("\n\n".join(page) + "\n")
    return result


def written(folder: Path, texts: list[str]) -> list[str]:
    """The paths of these texts, saved as Markdown pages."""
    folder.mkdir(parents=True, exist_ok=True)
    paths = [folder / f"{number:04}.md" for number in range(len(texts))]
    for path, text in zip(paths, texts, strict=True):
        path.write_text(text, "utf-8")
    return list(map(str, paths))


def _paragraphs(file: Path) -> Iterator[str]:
    with lzma.open(file, "rt", encoding="utf-8") as lines:
        yield from filter(None, map(str.strip, lines))
