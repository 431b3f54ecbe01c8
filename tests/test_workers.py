import os
import sys
import time

import pytest

from plainword import workers
from plainword.workers import Workers, map_on_cores
from tests.systems import on_windows


def test_results_come_in_order_and_an_error_in_its_turn():
    results = map_on_cores(int, [*map(str, range(100)), "x", "1"], 3)
    assert [next(results) for _ in range(96)] == list(range(96))
    with pytest.raises(ValueError, match="'x'"):
        list(results)


def test_tasks_are_read_only_as_they_are_needed():
    tasks = iter(range(100))
    with Workers(2, "spawn") as pool:
        assert next(pool.map(abs, tasks, 3)) == 0
    assert next(tasks) <= 4


@pytest.mark.skipif(os.name == "nt", reason="the next test shows it for real")
def test_no_more_are_started_than_windows_can_wait_on(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        pool = Workers(200, "fork")
    with pool:
        assert len(list(pool.map(time.sleep, [1] * 70, 70))) == 70
        assert len(pool._processes) <= 61


@on_windows
def test_more_cores_than_windows_can_wait_on():
    with Workers(200, "spawn") as pool:
        with pytest.MonkeyPatch.context() as patch:
            # No worker counts as free until all that may start have started.
            wait = workers.wait
            patch.setattr(workers, "wait", lambda on, timeout: [] if timeout == 0 else wait(on))
            assert list(pool.map(abs, range(70), 70)) == list(range(70))
        assert len(pool._processes) == 61
