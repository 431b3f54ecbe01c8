import numpy as np
import pytest

from plainword.training import thresholds

VALUES = np.array([1.0, 2, 3, 4, 5, 6])
LABELS = np.array([True, True, False, True, False, False])


def noisy_examples():
    random = np.random.RandomState(0)
    values = random.uniform(0, 100, 2000).round(1)
    return values, random.uniform(0, 100, 2000) > values


def test_g_is_the_harmonic_mean_of_accuracy_and_recall():
    (g,) = thresholds.g_score(thresholds.outcomes_of(np.array([3.0]), VALUES, LABELS))
    assert g == pytest.approx(2 / (6 / 5 + 3 / 2))


def test_the_objective_moves_the_threshold():
    assert thresholds.fit_threshold(VALUES, LABELS, thresholds.g_score) == 5
    assert thresholds.fit_threshold(VALUES, LABELS, thresholds.gain(2)) == 3


def test_bagging_gives_ten_thresholds_that_depend_only_on_the_seed():
    first, again, other = (
        thresholds.fit_bagged(*noisy_examples(), thresholds.gain(1), seed) for seed in (1, 1, 2)
    )
    assert first == again != other
    assert len(first) == 10
    assert len(set(first)) > 1


@pytest.mark.parametrize("share", [0.1, 0.4])
def test_the_cost_is_found_that_marks_a_share(share):
    def share_with(trial):
        return thresholds.deciding_threshold(trial) / 100

    fitted, _ = thresholds.fit_to_share(*noisy_examples(), share_with, share, seed=1)
    assert thresholds.deciding_threshold(fitted) == pytest.approx(100 * share, abs=4)
