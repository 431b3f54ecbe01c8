"""Put errors into faithful leaflets, one at a time, and count those that a comparison shows."""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import plainword
from scripts import datasets


class Reading(NamedTuple):
    """The messages of the serious differences, and the texts of the lines that need a look."""

    serious: list[str]
    flagged: list[str]
    sentences: int


def read(leaflet: str, source: str, *, deep: bool) -> Reading:
    """Through the library, as a user would."""
    comparison = plainword.compare(leaflet, source, deep=deep)
    flagged = (line for line in comparison.lines if line.status in ("differs", "check"))
    return Reading(
        [difference.message for difference in comparison.differences if difference.serious],
        [(line.rewrite or line.reference[0]).text for line in flagged],
        sum(line.rewrite is not None for line in comparison.lines),
    )


def counts_in(folder: Path, *, deep: bool) -> Iterator[Counter[tuple[str, str]]]:
    """For each leaflet, by measure and kind of error. Only what an error brings counts for it."""
    errors = list(datasets.rows(folder / "errors.tsv", header=True))
    for name in dict.fromkeys(row[0] for row in errors):
        leaflet, source = (
            (folder / f"{name}.{side}.md").read_text("utf-8") for side in ("leaflet", "source")
        )
        faithful = read(leaflet, source, deep=deep)
        counts = Counter(
            {
                ("leaflets", ""): 1,
                ("false", ""): len(faithful.serious),
                ("flagged", ""): len(faithful.flagged),
                ("sentences", ""): faithful.sentences,
            }
        )
        for _, kind, right, wrong in (row for row in errors if row[0] == name):
            faulty = read(leaflet.replace(right, wrong), source, deep=deep)
            is_serious = not set(faulty.serious) <= set(faithful.serious)
            is_shown = is_serious or not set(faulty.flagged) <= set(faithful.flagged)
            for group in (kind, "all"):
                counts.update(
                    {
                        ("errors", group): 1,
                        ("serious", group): is_serious,
                        ("shown", group): is_shown,
                    }
                )
        yield counts


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+", help="as tests/corpus/cases/leaflets")
    parser.add_argument("--deep", action="store_true", help="with the second reader")
    options = parser.parse_args()
    total = sum((c for f in options.folders for c in counts_in(f, deep=options.deep)), Counter())
    for kind in sorted({kind for _, kind in total} - {""}):
        errors, serious, shown = (total[name, kind] for name in ("errors", "serious", "shown"))
        shares = f"{serious / errors:.1%}, {shown / errors:.1%}"
        print(f"{kind}: of {errors}, {serious} serious, {shown} serious or to check ({shares})")
    print(f"False serious differences a leaflet: {total['false', ''] / total['leaflets', '']:.2f}")
    print(f"Lines that differ or are to check: {total['flagged', ''] / total['sentences', '']:.1%}")
