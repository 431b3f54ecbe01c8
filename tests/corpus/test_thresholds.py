import pytest

from tests.corpus.witnesses import SIDES, holds, recorded


@pytest.mark.parametrize(("name", "side"), SIDES)
def test_a_case_goes_wrong_if_a_threshold_moves(name, side):
    witness = recorded().get((name, side))
    assert witness, "add a case, or delete the threshold: `python -m tests.corpus.witnesses`"
    assert holds(name, side, *witness), "find another: `python -m tests.corpus.witnesses`"
