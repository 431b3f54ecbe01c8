"""Time the page in Chromium: a first visit, second visits, and typing into 3,000 words."""

import argparse
import time
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import BrowserContext, Page, sync_playwright

from scripts.benchmark.texts import pages
from scripts.chromium import OFFLINE, chromium_program
from scripts.web.driving import PATIENCE_MS, paste, served, wait_for_lines, wait_for_marks
from scripts.web.folder import build

_TYPED = "Take the tablets with food, and tell us about any dyspnoea. "
_KEY_SECONDS = 0.15
_VISITS = 5

# All times are the page's own, and each runs on to the frame that shows the change.
_WATCH = """
window.times = { first: 0, bytes: 0, marks: [], letters: [] };
const painted = (note) => requestAnimationFrame(() => setTimeout(() => note(performance.now())));
let waiting = [];
addEventListener("keydown", ({ timeStamp }) => {
    waiting.push(timeStamp);
    painted((now) => times.letters.push(now - timeStamp));
}, true);
new MutationObserver(() => {
    if (!times.first && document.querySelector("#draft .term")) {
        times.first = -1;
        const loaded = performance.getEntries().map((entry) => entry.decodedBodySize ?? 0);
        times.bytes = loaded.reduce((sum, bytes) => sum + bytes);
        painted((now) => (times.first = now));
    }
    if (document.querySelector("#words")?.ariaBusy !== "false" || !waiting.length) return;
    const keys = waiting;
    waiting = [];
    painted((now) => times.marks.push(...keys.map((key) => now - key)));
}).observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
"""


def first_marks(tab: Page) -> float:
    """Seconds since the visit began."""
    while (first := tab.evaluate("times.first")) <= 0:
        time.sleep(0.2)
    return float(first) / 1000


def visit(profile: BrowserContext, address: str) -> Page:
    """In a new tab."""
    profile.add_init_script(_WATCH)
    profile.set_default_timeout(PATIENCE_MS)
    (tab := profile.new_page()).goto(address)
    return tab


def typing(tab: Page) -> str:
    """Two sentences, in the middle of the text."""
    paragraphs = tab.locator("#draft p")
    paragraphs.nth(paragraphs.count() // 2).click()
    wait_for_marks(tab)
    tab.evaluate("times.marks = []; times.letters = []")
    for letter in _TYPED * 2:
        tab.keyboard.type(letter)
        time.sleep(_KEY_SECONDS)
    wait_for_marks(tab)
    times = tab.evaluate("times")
    return "; ".join(
        f"{what} after {median(times[what]):.0f} ms (95%: {quantiles(times[what], n=20)[-1]:.0f}, "
        f"worst: {max(times[what]):.0f})"
        for what in ("marks", "letters")
    )


def report(what: str, result: str) -> None:
    """With how busy the machine was."""
    print(f"{what}: {result} [load {psutil.getloadavg()[0]:.1f}]", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    [text] = pages(parser.parse_args().data, "health", 1, 3000)
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:

        def started() -> BrowserContext:
            return playwright.chromium.launch_persistent_context(
                Path(scratch, "profile"), executable_path=chromium_program(), args=OFFLINE
            )

        build(folder := Path(scratch, "page"))
        with served(folder) as address:
            with started() as profile:
                paste(tab := visit(profile, address), text)
                seconds, size = first_marks(tab), tab.evaluate("times.bytes") / 1e6
                report(
                    f"First visit, {len(text.split()):,} words", f"{seconds:.1f} s, {size:.1f} MB"
                )
                tab.get_by_label("Keep my draft").check()
                tab.evaluate("navigator.serviceWorker.ready.then(() => null)")
                # Chromium writes its storage to disk some seconds late.
                time.sleep(6)
            visits = []
            for _ in range(_VISITS):
                with started() as profile:
                    visits.append(first_marks(visit(profile, address)))
            report("Later visits", f"{median(visits):.1f} s (worst: {max(visits):.1f})")
            with started() as profile:
                first_marks(tab := visit(profile, address))
                report("Typing", typing(tab))
                tab.get_by_role("tab", name="Settings").click()
                tab.get_by_label("NHS guide").check()
                tab.get_by_role("tab", name="Source").click()
                start = time.perf_counter()
                paste(tab, text, into="#source")
                wait_for_lines(tab)
                report("First comparison", f"{time.perf_counter() - start:.1f} s")
                report("Typing with a style and a source", typing(tab))


if __name__ == "__main__":
    main()
