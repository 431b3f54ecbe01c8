import pytest

from tests.corpus.figures import figures_of, recorded
from tests.corpus.sets import SETS, outcomes_of


def test_every_set_has_a_recorded_figure():
    assert list(recorded()) == SETS


@pytest.mark.parametrize("name", SETS)
def test_a_set_scores_no_worse_than_its_record(name):
    now, before = figures_of(outcomes_of(name)), recorded()[name]
    hint = f"`python -m tests.corpus.figures {name}` lists the wrong cases"
    assert now.cases == before.cases, "record the new cases: `python -m tests.corpus.figures`"
    assert now.found >= before.found, hint
    assert now.false_alarms <= before.false_alarms, hint
