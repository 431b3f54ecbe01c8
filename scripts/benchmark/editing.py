"""Type into a language server, and time its answers."""

import json
import random
import subprocess
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from statistics import quantiles
from typing import Any

import psutil

_TYPED = "Take the tablets with food, and tell us about any dyspnoea. "
_KEY_SECONDS = 0.05
_WARNING = 2


class Editor:
    """One server, and the documents that are open in it."""

    def __init__(self, command: list[str], folder: Path) -> None:
        self._server = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=folder
        )
        self._folder = folder
        self._numbers = count(1)
        self._uri = ""
        self._place = {"line": 0, "character": 0}
        self._keys = 0
        self.process = psutil.Process(self._server.pid)
        self.request("initialize", processId=None, rootUri=folder.as_uri(), capabilities={})
        self._send(method="initialized", params={})

    def __enter__(self) -> "Editor":
        return self

    def __exit__(self, *_: object) -> None:
        self._server.kill()
        self._server.wait()

    def open(self, text: str) -> list[dict[str, Any]]:
        """Its first diagnostics. The cursor goes to the start of a paragraph in the middle."""
        version = next(self._numbers)
        self._uri = (self._folder / f"{version}.md").as_uri()
        self._place = {"line": text.count("\n") // 4 * 2, "character": 0}
        item = {"uri": self._uri, "languageId": "markdown", "version": version, "text": text}
        self._send(method="textDocument/didOpen", params={"textDocument": item})
        return self._diagnostics(version)

    def keystrokes(self, number: int) -> list[float]:
        """The seconds from each key to its diagnostics."""
        times = []
        for _ in range(number):
            time.sleep(_KEY_SECONDS)
            start = time.perf_counter()
            self._diagnostics(self._press())
            times.append(time.perf_counter() - start)
        return times

    def answers(self, marks: list[dict[str, Any]], *, is_typing: bool) -> list[float]:
        """The seconds to a hover or to code actions. While typing, each comes right after a key."""
        times = []
        for mark in random.Random(0).choices(marks, k=100):
            asked: dict[str, dict[str, Any]] = {
                "hover": {"position": mark["range"]["start"]},
                "codeAction": {"range": mark["range"], "context": {"diagnostics": []}},
            }
            for method, params in asked.items():
                if is_typing:
                    time.sleep(_KEY_SECONDS)
                    self._press()
                start = time.perf_counter()
                self.request(f"textDocument/{method}", textDocument={"uri": self._uri}, **params)
                times.append(time.perf_counter() - start)
        return times

    def cpu_seconds(self) -> float:
        """So far."""
        return sum(self.process.cpu_times()[:2])

    def request(self, method: str, **params: Any) -> Any:
        """Its result."""
        number = next(self._numbers)
        self._send(id=number, method=method, params=params)
        return self._wait(lambda m: m.get("id") == number and "method" not in m)["result"]

    def _press(self) -> int:
        version, place = next(self._numbers), dict(self._place)
        change = {"range": {"start": place, "end": place}, "text": _TYPED[self._keys % len(_TYPED)]}
        params = {
            "textDocument": {"uri": self._uri, "version": version},
            "contentChanges": [change],
        }
        self._send(method="textDocument/didChange", params=params)
        self._keys += 1
        self._place["character"] += 1
        return version

    def _diagnostics(self, version: int) -> list[dict[str, Any]]:
        message = self._wait(lambda m: m.get("params", {}).get("version") == version)
        return list(message["params"]["diagnostics"])

    def _send(self, **message: Any) -> None:
        assert self._server.stdin
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self._server.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self._server.stdin.flush()

    def _wait(self, wanted: Callable[[dict[str, Any]], bool]) -> Any:
        output = self._server.stdout
        assert output
        while True:
            length = int(output.readline().split(b":")[1])
            while output.readline().strip():
                pass
            if wanted(message := json.loads(output.read(length))):
                return message
            if (
                message.get("method") == "window/logMessage"
                and message["params"]["type"] <= _WARNING
            ):
                raise RuntimeError(message["params"]["message"])


def milliseconds_at_95(times: list[float]) -> float:
    """The 95th percentile."""
    return 1000 * quantiles(times, n=20)[-1]
