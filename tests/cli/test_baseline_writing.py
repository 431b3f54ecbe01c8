"""Budgets' figures, links, and runs that write at once."""

import json
from pathlib import Path

from plainword.cli.baselines import Baselines
from tests.systems import make_link

PLAIN = "Tell us if you are ill. " * 5
BUDGETS = ["--max-complex-share=1", "--max-reading-grade=1", "--max-smog-grade=1"]


def stored(name="b.json"):
    return json.loads(Path(name).read_text("utf-8"))["pages"]


def failing(run):
    output = run("check", *BUDGETS, "--baseline=b.json", "--output-format=json")[1]
    return {finding["code"]: finding["message"] for finding in json.loads(output)}


def test_a_page_may_stay_over_a_budget_but_not_get_worse(run, project):
    jargon = "Immediately communicate any intermittent abdominal symptomatology. "
    project("a.md", f"# Ward\n\n{PLAIN}{jargon * 2}")
    assert run("check", *BUDGETS, "--write-baseline=b.json")[0] == 0
    (entry,) = stored()["a.md"]["reading-grade"]
    assert failing(run) == {}
    project("a.md", f"# Ward\n\n{PLAIN}{jargon}")
    assert failing(run) == {}
    assert "no longer needed" not in run("check", *BUDGETS, "--baseline=b.json")[1]
    project("a.md", f"# Ward\n\n{PLAIN}{jargon * 3}")
    worse = failing(run)
    assert set(worse) == {"complex-share", "reading-grade", "smog-grade"}
    assert worse["reading-grade"].endswith(f"The baseline allows {entry.split()[-1]}.")


def test_an_entry_with_no_figure_is_unlimited_until_it_is_rewritten(run, project):
    project("a.md", "Everybody remembers important family holidays.")
    old = {"a.md": {"reading-grade": ["whole page"]}}
    head = {"plainword": "baseline", "version": 1, "model": "default", "level": "standard"}
    project("b.json", json.dumps({**head, "pages": old}))
    assert set(failing(run)) == {"smog-grade"}
    run("check", "--write-baseline=b.json")
    assert stored()["a.md"]["reading-grade"] == ["whole page"]
    run("check", *BUDGETS, "--write-baseline=b.json")
    assert stored()["a.md"]["reading-grade"][0].startswith("up to ")


def test_runs_that_write_at_once_keep_each_others_entries(run, project, monkeypatch):
    project("a.md", "Dyspnoea. An ECG.")
    project("b.md", "Pruritus.")
    finish = Baselines.finish

    def after_another_run(self):
        monkeypatch.setattr(Baselines, "finish", finish)
        run("check", "--write-baseline=b.json", "--select=unexplained-abbreviation", "a.md")
        run("check", "--write-baseline=b.json", "b.md")
        return finish(self)

    monkeypatch.setattr(Baselines, "finish", after_another_run)
    run("check", "--write-baseline=b.json", "--select=complex-word", "a.md")
    assert run("check", "--baseline=b.json")[0] == 0
    assert sorted(path.name for path in Path().iterdir()) == ["a.md", "b.json", "b.md"]


def test_what_is_written_goes_through_a_link(run, project):
    project("a.md", "Dyspnoea.")
    own = project("kept/profile", "mine")
    links = {"b.json": "kept/real.json", "r.csv": "kept/real.csv", "r.html": "kept/profile"}
    for name, target in links.items():
        make_link(name, target)
    statuses = [run("check", "a.md", "--write-baseline=b.json")[0]]
    statuses += [run("report", "a.md", "--output", name)[0] for name in ("r.csv", "r.html")]
    assert (statuses, list(stored("kept/real.json")), own.read_text()) == (
        [0, 0, 2],
        ["a.md"],
        "mine",
    )
    assert all(Path(name).is_symlink() for name in links)
