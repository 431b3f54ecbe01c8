"""Find a case on each side of each threshold: `python -m tests.corpus.witnesses [THRESHOLD…]`.

A witness is a case that scores worse when its threshold is halved, or doubled. With no names, only
the witnesses that no longer hold are sought again.
"""

import sys
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from plainword import thresholds
from plainword.comparison.meanings import meanings_of
from plainword.project import indexes, models
from tests.corpus.sets import SETS, rows, trials_of

RECORD = Path(__file__).with_name("thresholds.tsv")
FACTORS = {"halved": 0.5, "doubled": 2}
SIDES = [(name, side) for name in vars(thresholds) if name.isupper() for side in FACTORS]


def forget():
    """What was worked out under another value."""
    for cached in (meanings_of, indexes._comparer, models.checker_of):
        cached.cache_clear()


@contextmanager
def moved(name, side):
    value = getattr(thresholds, name)
    forget()
    with patch.object(thresholds, name, type(value)(value * FACTORS[side])):
        yield
    forget()


def is_worse(outcome, before):
    is_lost = before.found and not outcome.found
    return is_lost or outcome.false_alarms > before.false_alarms


def holds(name, side, set_name, case):
    def outcome():
        return dict(trials_of(set_name))[case]()

    before = outcome()
    with moved(name, side):
        return is_worse(outcome(), before)


def recorded():
    return {(name, side): tuple(witness) for name, side, *witness in rows(RECORD)}


def search(name, side, outcomes):
    """The sets of short cases come first. `outcomes` keeps each set's usual outcomes."""
    for set_name in sorted(SETS, key=lambda each: ("blind" in each, "leaflets" in each)):
        if set_name not in outcomes:
            outcomes[set_name] = [trial() for _, trial in trials_of(set_name)]
        with moved(name, side):
            for (case, trial), before in zip(trials_of(set_name), outcomes[set_name], strict=True):
                if before.found is not False and is_worse(trial(), before):
                    return set_name, case
    return None


if __name__ == "__main__":
    known, usual, lines = recorded(), {}, ["threshold\tside\tset\tcase"]
    for key in SIDES:
        witness = known.get(key)
        is_there = witness and witness[1] in dict(trials_of(witness[0]))
        if key[0] in sys.argv[1:] or not (is_there and holds(*key, *witness)):
            witness = search(*key, usual)
        if witness:
            lines.append("\t".join((*key, *witness)))
        else:
            sys.stdout.write(f"No case goes wrong if {key[0]} is {key[1]}.\n")
    RECORD.write_text("".join(f"{line}\n" for line in lines), "utf-8")
