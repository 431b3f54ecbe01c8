"""Measure plainword beside its peers: `python -m scripts.benchmark.speed --data DIR [PART…]`."""

import argparse
import compileall
import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from scripts import ROOT
from scripts.benchmark import texts
from scripts.benchmark.editing import Editor, milliseconds_at_95
from scripts.benchmark.peers import Peers, installed
from scripts.benchmark.processes import PLAINWORD, Command, peak_megabytes, seconds
from scripts.commits import python_at

CHECK = [*PLAINWORD, "check"]
SERVER = [*PLAINWORD, "server"]
FLOOR = [sys.executable, str(ROOT / "scripts/benchmark/floor.py")]


def trees(data: Path, work: Path, peers: Peers) -> Iterator[str]:
    """A million words, in many pages and in few."""
    for corpus, count, words in (
        ("health", 1000, 1000),
        ("general", 1000, 1000),
        ("health", 1, 100_000),
    ):
        files = texts.written(work / f"{corpus}{count}", texts.pages(data, corpus, count, words))
        commands = {
            "one core": Command([*CHECK, *files]),
            "two cores": Command([*CHECK, *files], cores=2),
            "write-good": Command([*peers.write_good, *files]),
            "Vale": Command([*peers.vale, *files]),
            "the floor": Command([*FLOOR, *files]),
            **{name: Command([*check, *files]) for name, check in peers.earlier.items()},
        }
        yield f"{count:,} x {words:,} words of {corpus} text: {_ratios(seconds(commands, 3))}"


def cached(data: Path, work: Path, peers: Peers) -> Iterator[str]:
    """A second run with `--cache`, after ten pages of a thousand are edited."""
    files = texts.written(work / "cached", texts.pages(data, "health", 1000, 1000))
    os.environ["XDG_CACHE_HOME"] = str(work / "cache")
    command = [*CHECK, "--cache", *files]
    subprocess.run(command, capture_output=True, check=False)
    times = []
    for number in range(5):
        for file in files[number::100]:
            with Path(file).open("a") as page:
                page.write("\nTell us of any dyspnoea.\n")
        start = time.perf_counter()
        output = subprocess.run(command, capture_output=True, check=False).stdout
        times.append(time.perf_counter() - start)
    afresh = subprocess.run([*CHECK, *files], capture_output=True, check=False).stdout
    peer = seconds({"write-good": Command([*peers.write_good, *files])}, 1)
    same = "the same" if output == afresh else "NOT THE SAME"
    yield f"Ten of 1,000 pages edited: {_ratios({'cached': median(times), **peer})}; output {same}"


def cold(data: Path, work: Path, peers: Peers) -> Iterator[str]:
    """One page."""
    page = texts.written(work / "cold", texts.pages(data, "health", 1, 1000))
    commands = {
        "plainword": CHECK,
        "write-good": peers.write_good,
        "Vale": peers.vale,
        "the floor": FLOOR,
        **peers.earlier,
    }
    times = seconds({name: Command([*c, *page], cores=2) for name, c in commands.items()}, 21)
    yield f"One page, cold: {_ratios(times)}"


def formats(data: Path, work: Path, _peers: Peers) -> Iterator[str]:
    """About 20 printed pages in each format. It needs pandoc and LibreOffice."""
    (page,) = texts.written(work / "formats", texts.pages(data, "health", 1, 10_000))
    word, html, pdf = (str(Path(page).with_suffix(s)) for s in (".docx", ".html", ".pdf"))
    for command in (
        ["pandoc", page, "-o", word],
        ["pandoc", page, "-o", html],
        ["soffice", "--headless", "--convert-to", "pdf", "--outdir", str(work / "formats"), word],
    ):
        subprocess.run(command, check=True, capture_output=True)
    commands = {Path(file).suffix: Command([*CHECK, file]) for file in (page, word, html, pdf)}
    yield f"10,000 words: {_ratios(seconds(commands, 11))}"


def server(data: Path, work: Path, peers: Peers) -> Iterator[str]:
    """Typing, hovering and starting."""
    for words in (10_000, 100_000):
        (text,) = texts.pages(data, "health", 1, words)
        with Editor(SERVER, work) as editor:
            marks, before = editor.open(text), editor.cpu_seconds()
            keys = editor.keystrokes(100)
            cpu = 10 * (editor.cpu_seconds() - before)
            idle, busy = (editor.answers(marks, is_typing=typing) for typing in (False, True))
        yield (
            f"{words:,} words, 95th percentile: keystroke {milliseconds_at_95(keys):.0f} ms, with "
            f"{cpu:.0f} ms of CPU; hover and code actions {milliseconds_at_95(idle):.0f} ms, and "
            f"{milliseconds_at_95(busy):.0f} ms while typing"
        )
    with Editor(peers.retext_server, work) as editor:
        editor.open(*texts.pages(data, "health", 1, 10_000))
        editor.keystrokes(5)
        before = editor.cpu_seconds()
        editor.keystrokes(20)
        cpu = 50 * (editor.cpu_seconds() - before)
        yield f"10,000 words, retext: {cpu:.0f} ms of CPU a keystroke"
    (page,) = texts.pages(data, "health", 1, 1000)
    importing = Command(
        [sys.executable, "-c", "import os, pygls.lsp.server; print(flush=True); os._exit(0)"], 2
    )
    beyond = []
    for _ in range(11):
        start = time.perf_counter()
        with Editor(SERVER, work) as editor:
            editor.open(page)
            elapsed = time.perf_counter() - start
        beyond.append(elapsed - seconds({"": importing}, 1)[""])
    yield f"Start to first diagnostics: {median(beyond):.2f} s beyond importing pygls"


def style(data: Path, work: Path, _peers: Peers) -> Iterator[str]:
    """What the rules of a style add."""
    files = texts.written(work / "style", texts.pages(data, "health", 200, 1000))
    flags = {"no style": [], "nhs": ["--style=nhs"], "us": ["--style=us"]}
    commands = {name: Command([*CHECK, *more, *files]) for name, more in flags.items()}
    yield f"200 x 1,000 words: {_ratios(seconds(commands, 3))}"
    (work / "style/plainword.toml").write_text('style = "nhs"\nquiet-topics = true\n')
    with Editor(SERVER, work / "style") as editor:
        editor.open(*texts.pages(data, "health", 1, 10_000))
        keystroke = milliseconds_at_95(editor.keystrokes(100))
    yield f"10,000 words with a style, 95th percentile: keystroke {keystroke:.0f} ms"


def sizes(data: Path, work: Path, _peers: Peers) -> Iterator[str]:
    """Memory, and the wheel."""
    for count in (100, 1):
        files = texts.written(
            work / f"size{count}", texts.pages(data, "health", count, 100_000 // count)
        )
        yield f"Peak, 100,000 words in {count} pages: {peak_megabytes([*CHECK, *files]):.0f} MB"
    with Editor(SERVER, work) as editor:
        for page in texts.pages(data, "health", 20, 1000):
            editor.open(page)
        status = Path(f"/proc/{editor.process.pid}/status").read_text()
    peak = int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6
    yield f"Peak memory, the server with 20 pages: {peak:.0f} MB"
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", str(work)]
    subprocess.run([*build, str(ROOT)], check=True, capture_output=True)
    yield f"The wheel: {next(work.glob('*.whl')).stat().st_size / 1e6:.1f} MB"


def growth(data: Path, work: Path, _peers: Peers) -> Iterator[str]:
    """Ten times as much of each input."""
    (text,) = texts.pages(data, "health", 1, 500_000)
    phrases = list(dict.fromkeys(map(" ".join, pairwise(re.findall("[a-z]{4,}", text)))))
    commands: dict[str, dict[str, Command]] = {}
    for times in (1, 10):
        folder, terms = work / f"times{times}", phrases[: 2000 * times]
        page, allowing = (
            texts.written(folder / name, [text[:60_000]]) for name in ("page", "allowing")
        )
        (folder / "allowing/.plainword-dictionary.txt").write_text("\n".join(terms))
        glossary = folder / "glossary.csv"
        glossary.write_text("term,plain words\n" + "".join(f"{term},our word\n" for term in terms))
        for name, arguments in {
            "words": texts.written(folder / "long", texts.pages(data, "health", 1, 50_000 * times)),
            "files": texts.written(folder / "many", texts.pages(data, "health", 500 * times, 200)),
            "dictionary": allowing,
            "glossary": [*page, f"--glossary={glossary}"],
        }.items():
            commands.setdefault(name, {})[f"{times} x"] = Command([*CHECK, *arguments])
    for name, pair in commands.items():
        yield f"The {name}: {_ratios(seconds(pair, 3))}"


def _ratios(times: dict[str, float]) -> str:
    first = next(iter(times.values()))
    return ", ".join(f"{name} {time:.3f} s ({time / first:.2f})" for name, time in times.items())


if __name__ == "__main__":
    parts = {
        part.__name__: part for part in (trees, cached, cold, formats, server, style, sizes, growth)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of public data")
    parser.add_argument("parts", nargs="*", help=f"some of {', '.join(parts)}; by default all")
    parser.add_argument("--against", metavar="COMMIT", help="also time `check` at that commit")
    options = parser.parse_args()
    peers = installed(ROOT / ".cache/peers")
    if commit := options.against:
        peers.earlier[commit] = [python_at(commit), "-m", "plainword", "check"]
    # As an install does.
    compileall.compile_dir(ROOT / "server", quiet=1)
    print("In brackets is each time divided by the first.")
    with TemporaryDirectory() as work:
        for name in options.parts or parts:
            for line in parts[name](options.data, Path(work), peers):
                print(line, flush=True)
