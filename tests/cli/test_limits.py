import pytest

from plainword.checking.checker import Checker


def test_too_much_markup_is_refused_by_name(project, run):
    project("big.md", "*a* " * 2_100_000)
    project("small.md", "Your dyspnoea.")
    status, out, err = run("check", "--jobs=1")
    assert (status, "dyspnoea" in out) == (2, True)
    assert err.startswith("error: big.md: the text has more than the limit of 4,000,000 lines")


@pytest.mark.parametrize("command", [("check", "page.md"), ("explain", "dyspnoea")])
def test_running_out_of_memory_is_one_line(project, run, monkeypatch, command):
    def exhaust(*_):
        raise MemoryError

    project("page.md", "Hello.")
    monkeypatch.setattr(Checker, "survey", exhaust)
    status, _, err = run(*command)
    assert (status, "out of memory" in err) == (2, True)
