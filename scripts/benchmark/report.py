"""Time a report of 1,000 pages: writing it, and opening it and one of its pages in Chromium."""

import subprocess
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from scripts import datasets
from scripts.benchmark import texts
from scripts.benchmark.processes import PLAINWORD
from scripts.chromium import chromium

PAGES, WORDS, ROUNDS = 1000, 1000, 3
_PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def seconds_in(browser: Browser, report: Path) -> dict[str, float]:
    """Each step ends when its result has been painted."""
    tab = browser.new_page()
    times, start = {}, time.perf_counter()

    def lap(step: str) -> None:
        nonlocal start
        tab.evaluate(_PAINTED)
        times[step], start = time.perf_counter() - start, time.perf_counter()

    tab.goto(report.as_uri())
    lap("open the report")
    tab.evaluate("document.querySelector('.sortable tbody tr:last-child a').click()")
    lap("open a page")
    tab.evaluate("document.querySelector('.sheet:not([hidden]) .tick input').click()")
    lap("tick a line")
    with tab.expect_download() as download:
        tab.evaluate("document.getElementById('save').click()")
    download.value.path()
    lap("save a copy")
    tab.close()
    return times


def main(data: Path) -> None:
    """Print the median of each step."""
    with TemporaryDirectory() as scratch, chromium() as browser:
        report = Path(scratch, "report.html")
        texts.written(Path(scratch), texts.pages(data, "health", PAGES, WORDS))
        start = time.perf_counter()
        command = [*PLAINWORD, "report", "--isolated", "--output", report.name]
        subprocess.run(command, cwd=scratch, check=True)
        print(f"write {report.stat().st_size / 1e6:.0f} MB: {time.perf_counter() - start:.1f} s")
        rounds = [seconds_in(browser, report) for _ in range(ROUNDS)]
        for step in rounds[0]:
            print(f"{step}: {median(each[step] for each in rounds):.2f} s")


if __name__ == "__main__":
    main(datasets.data_folder(__doc__))
