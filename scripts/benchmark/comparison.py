"""The time that a comparison takes, and the memory of a server that has made some."""

import json
import subprocess
import sys
from pathlib import Path
from statistics import median
from time import perf_counter

import plainword
from scripts import ROOT, datasets

RUNS = {200: 40, 5000: 3}
"""How many passages of each length are timed."""
LEAFLET = ROOT / "tests/corpus/cases/more-leaflets/polymyalgia"

_TIMED = """
import pathlib, resource, sys, time, plainword
leaflet, source = (pathlib.Path(name).read_text("utf-8") for name in sys.argv[2:])
for text in (leaflet, leaflet.replace("3 weeks", "3 days", 1)):
    start = time.perf_counter()
    plainword.compare(text, source, deep=bool(sys.argv[1]))
    print(time.perf_counter() - start)
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""


def passages(data: Path) -> dict[int, list[tuple[str, str]]]:
    """Rewrites and their references from PLABA, cut to each length. No sentence is used twice."""
    pairs = iter(datasets.plaba(data, "train"))

    def passage(length: int) -> tuple[str, str]:
        rewrite: list[str] = []
        reference: list[str] = []
        while min(len(rewrite), len(reference)) < length:
            pair = next(pairs)
            rewrite += pair.rewrite.split()
            reference += pair.source.split()
        return " ".join(rewrite[:length]), " ".join(reference[:length])

    return {length: [passage(length) for _ in range(runs)] for length, runs in RUNS.items()}


def seconds(rewrite: str, reference: str) -> float:
    """For one comparison."""
    start = perf_counter()
    plainword.compare(rewrite, reference)
    return perf_counter() - start


def server_megabytes(rewrite: str, reference: str) -> float:
    """The peak of a real server that opens a rewrite and compares it. Linux only."""
    document = {"uri": "untitled:page", "languageId": "markdown", "version": 1, "text": rewrite}
    argument = {"uri": document["uri"], "reference": {"text": reference}}
    messages = (
        {"id": 1, "method": "initialize", "params": {"capabilities": {}}},
        {"method": "textDocument/didOpen", "params": {"textDocument": document}},
        {
            "id": 2,
            "method": "workspace/executeCommand",
            "params": {"command": "plainword.compare", "arguments": [argument]},
        },
    )
    command = [sys.executable, "-m", "plainword", "server"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        assert server.stdin
        assert server.stdout
        for message in messages:
            body = json.dumps({"jsonrpc": "2.0", **message}).encode()
            server.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        server.stdin.flush()
        answer: dict[str, object] = {}
        while answer.get("id") != messages[-1]["id"]:
            length = int(server.stdout.readline().split(b":")[1])
            while server.stdout.readline().strip():
                pass
            answer = json.loads(server.stdout.read(length))
        assert answer["result"]
        status = Path(f"/proc/{server.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) / 1024


def print_leaflet_costs() -> None:
    """In a new process each, so the first time includes loading the models. Linux only."""
    texts = [str(LEAFLET.with_suffix(f".{side}.md")) for side in ("leaflet", "source")]
    for deep in ("", "deep"):
        output = subprocess.check_output([sys.executable, "-c", _TIMED, deep, *texts], text=True)
        first, again, kilobytes = map(float, output.split())
        times = f"{first:.2f} s, {again:.2f} s after an edit"
        print(f"A leaflet of 500 words, {deep or 'rules'}: {times}, {kilobytes / 1024:.0f} MB")


def print_costs(data: Path) -> None:
    """A word is looked up once in a process, so a passage is timed when new and then again."""
    plainword.compare("Load the index.", "Open the index.")
    texts = passages(data)
    for length, pairs in texts.items():
        new, again = (median(seconds(*pair) for pair in pairs) for _ in range(2))
        print(f"{length:,} words each: {1000 * new:.0f} ms new, {1000 * again:.0f} ms again")
    print(f"The server's peak after 5,000 words each: {server_megabytes(*texts[5000][0]):.0f} MB")


if __name__ == "__main__":
    folder = datasets.data_folder(__doc__)
    print_leaflet_costs()
    print_costs(folder)
