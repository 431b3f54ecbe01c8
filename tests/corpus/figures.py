"""Score every set and record the figures: `python -m tests.corpus.figures [SET…]`.

With the names of some sets, it records nothing and lists their wrong cases.
"""

import sys
from pathlib import Path
from typing import NamedTuple

from tests.corpus.sets import SETS, outcomes_of, rows

RECORD = Path(__file__).with_name("figures.tsv")


class Figures(NamedTuple):
    cases: int
    to_find: int
    found: int
    false_alarms: int


def figures_of(outcomes):
    found = [outcome.found for outcome in outcomes if outcome.found is not None]
    return Figures(len(outcomes), len(found), sum(found), sum(o.false_alarms for o in outcomes))


def recorded():
    return {name: Figures(*map(int, numbers)) for name, *numbers in rows(RECORD)}


if __name__ == "__main__":
    lines = [("set", *Figures._fields)]
    for name in sys.argv[1:] or SETS:
        outcomes = outcomes_of(name)
        lines.append((name, *map(str, figures_of(outcomes))))
        if sys.argv[1:]:
            sys.stdout.writelines(f"{name}: {o}\n" for o in outcomes if not o.is_right)
    table = "".join("\t".join(line) + "\n" for line in lines)
    sys.stdout.write(table)
    if not sys.argv[1:]:
        RECORD.write_text(table, "utf-8")
